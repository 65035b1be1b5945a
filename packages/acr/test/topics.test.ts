import { applyTopics, fitTopics } from '@nextread/acr';
import { DAY } from '@nextread/shared';
import { decodeSnapshot, encodeSnapshot } from '@nextread/shared/arrow';
import { timeWindows } from '../src/topics.ts';
import { plantedArticles, SECTIONS, small, vectorsOf } from './articles.ts';

const settings = small({ topics: { count: 3, words: 20 } });
const undated = plantedArticles(300);
const dated = undated.map((article, at) => ({ ...article, publishedAt: (at * DAY) / 10 }));
const sum = (values) => values.reduce((total, value) => total + value);

test.each([
  ['one window', undated],
  ['five windows', dated],
])('%s: each planted section becomes a topic, which new articles take up', (_, articles) => {
  const model = decodeSnapshot(encodeSnapshot(fitTopics(articles, settings)).toUint8Array(true));
  const fresh = plantedArticles(30, 2);
  const { topics, topWords } = applyTopics(model, fresh);
  const names = topWords.map((words) => [...new Set(words.map((word) => word.replace(/\d+/, '')))].join());
  expect(names.toSorted()).toEqual(SECTIONS.toSorted());
  const mixes = vectorsOf(topics);
  expect(mixes.map((mix) => names[mix.indexOf(Math.max(...mix))])).toEqual(fresh.map(({ category }) => category));
  expect(mixes.map(sum)).toEqual(mixes.map(() => expect.closeTo(1, 5)));
});

const describeTopics = (articles, settings) => applyTopics(fitTopics(articles, settings), articles);

test('word distributions are over the keywords, and empty without them', () => {
  const model = fitTopics(undated, settings);
  const best = model.vocabulary.words[model.keywords[0]];
  const { words, topics, wordList } = applyTopics(model, [{ id: 'a', body: `${best} any1` }, { id: 'b' }]);
  expect(wordList.filter((word) => word.startsWith('any'))).toEqual([]);
  expect(vectorsOf(words)).toEqual([wordList.map((word) => Number(word === best)), Array(20).fill(0)]);
  expect(vectorsOf(topics)[1]).toEqual([0, 0, 0]);
});

test('the order of articles does not matter', () => {
  const mixes = (articles) => vectorsOf(describeTopics(articles, settings).topics);
  expect(mixes(dated.toReversed()).reverse()).toEqual(mixes(dated));
});

test('more topics than articles leaves some empty', () => {
  const mixes = vectorsOf(describeTopics(undated.slice(0, 2), small()).topics);
  expect(mixes.map(sum)).toEqual([expect.closeTo(1, 5), expect.closeTo(1, 5)]);
});

test('a window waits for its span and for enough articles, and a short tail joins the last', () => {
  const articles = [50, 0, 1, 2, 10, 30, 31, 32].map((publishedAt) => ({ publishedAt }));
  const windows = timeWindows(articles, 10, 2).map((window) => window.map(({ publishedAt }) => publishedAt));
  expect(windows).toEqual([
    [0, 1, 2],
    [10, 30],
    [31, 32, 50],
  ]);
});
