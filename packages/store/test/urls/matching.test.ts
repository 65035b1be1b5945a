import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, resolveSettings } from '@nextread/shared';
import { inspect, readArticles, WHOLE_ARTICLE } from '@nextread/store/files';
import { archive, FileLog } from '@nextread/store/log';
import {
  findArticles,
  findByUrls,
  idList,
  ingestArticles,
  ingestClicks,
  ingestEmbeddings,
  resolveArticleIds,
  storedClicks,
  Workspace,
} from '@nextread/store/workspace';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { clicksIn, jsonLines, save } from '../files/samples.ts';

const at = (hour) => Date.UTC(2026, 2, 14) + hour * HOUR;
const file = (...rows) => [save(jsonLines(...rows))];
const clicksOn = (...names) => names.map((article_id, hour) => ({ timestamp: at(hour), session_id: 's', article_id }));
const open = () => Workspace.open(scratchFolder(), { create: true });
const storedIds = async (workspace) =>
  (await workspace.database.all(`FROM ${storedClicks(workspace)} ORDER BY timestamp`)).map((row) => row.article_id);

const FIRST = [
  { article_id: '1', url: 'https://www.news.example/old-slug/' },
  { article_id: '17', url: 'https://news.example/?p=17' },
  { article_id: '2', url: '/bridge', earlier_urls: ['/brigde'] },
  { article_id: 'monday', url: 'https://news.example/live', published_at: at(10) },
  { article_id: 'https://www.news.example/own-id/' },
];
const SECOND = [
  { article_id: '1', url: 'https://www.news.example/new-slug/' },
  { article_id: 'tuesday', url: 'https://news.example/live', published_at: at(11) },
];
const EXPECTED = [
  ['http://news.example/old-slug?utm_source=x', '1'],
  ['/new-slug/amp?from=front', '1'],
  ['1', '1'],
  ['https://news.example/?p=17&replytocom=3#c', '17'],
  ['https://news.example/?p=18', 'https://news.example/?p=18'],
  ['https://www.news.example/', '/'],
  ['https://news.example/bridge/', '2'],
  ['/brigde', '2'],
  ['https://other.example/new-slug', 'https://other.example/new-slug'],
  ['/live', 'monday'],
  ['/live', 'monday'],
  ['/live', 'tuesday'],
  ['/own-id', 'https://www.news.example/own-id/'],
  ['https://www.news.example/own-id/', 'https://www.news.example/own-id/'],
  ['https://news.example/?fbclid=1', '/'],
];
const CLICKS = clicksOn(...EXPECTED.map(([name]) => name));
const IDS = EXPECTED.map(([, id]) => id);
const REPORT = {
  matchRate: 11 / 15,
  unmatchedPages: [
    { page: '/', clicks: 2 },
    { page: 'https://news.example/?p=18', clicks: 1 },
    { page: 'https://other.example/new-slug', clicks: 1 },
  ],
};

test.each([0, 1, 2])('clicks that are ingested after %i of 2 article files get the same ids', async (position) => {
  using workspace = await open();
  const steps = [FIRST, SECOND].map((rows) => () => ingestArticles(workspace, file(...rows)));
  for (const step of steps.toSpliced(position, 0, () => ingestClicks(workspace, file(...CLICKS)))) await step();
  expect(await storedIds(workspace)).toEqual(IDS);
  expect(await ingestClicks(workspace, file(...CLICKS))).toMatchObject({ kept: 0, ...REPORT });
  await workspace.sweep();
  expect(readdirSync(join(workspace.dir, 'store/clicks'))).toHaveLength(2);
});

test('a study and inspect match as a workspace does', async () => {
  const [articles, clicks, settings] = [[...file(...FIRST), ...file(...SECOND)], file(...CLICKS), resolveSettings()];
  const described = await readArticles(articles, settings);
  const matched = await clicksIn(clicks, {}, { catalogue: described.articles.map(({ id }) => id), described });
  expect(matched.map(({ articleId }) => articleId)).toEqual(IDS);
  expect((await inspect([...clicks, ...articles], settings)).clicks).toMatchObject(REPORT);
});

test('the first articles report how the stored clicks match', async () => {
  using workspace = await open();
  await ingestClicks(workspace, file(...CLICKS));
  expect(await ingestArticles(workspace, file(...FIRST, ...SECOND))).toMatchObject(REPORT);
});

test('with no catalogue the normal form is the id, and two spellings at one time are one click', async () => {
  const [first] = clicksOn('http://www.news.example/a/?utm_source=x');
  const clicks = await clicksIn(file(first, { ...first, article_id: 'https://news.example/a#top' }));
  expect(clicks.map(({ articleId }) => articleId)).toEqual(['https://news.example/a']);
});

test('clicks keep the ids of vectors that are keyed by URL', async () => {
  using workspace = await open();
  await ingestClicks(workspace, file(...clicksOn('https://www.news.example/a/')));
  await ingestEmbeddings(workspace, file({ article_id: 'https://www.news.example/a/', embedding: [1, 2] }));
  expect(await storedIds(workspace)).toEqual(['https://www.news.example/a/']);
});

test('posted clicks match posted articles, which keep every column', async () => {
  using workspace = await open();
  const log = new FileLog(workspace.dir);
  const article = {
    id: '5',
    url: '/five',
    image: '/five.jpg',
    teaser: 'Five',
    language: 'nb',
    category: 'a',
    categories: ['a', 'b'],
    fields: { paid: true, words: 300, author: "O'Neil" },
  };
  await log.append({
    type: 'clicks',
    clicks: [{ time: at(0), articleId: '/five/?ref=x', sessionId: 's', context: {} }],
  });
  await archive(workspace, log);
  await log.append({ type: 'put', at: at(1), article, vectors: [] });
  await archive(workspace, log);
  await log.close();
  expect(await storedIds(workspace)).toEqual(['5']);
  expect(await findArticles(workspace, idList(['5']), WHOLE_ARTICLE)).toEqual([
    { ...article, publishedAt: at(1), updatedAt: at(1) },
  ]);
});

test('a server finds an article by any of its URLs', async () => {
  using workspace = await open();
  await ingestArticles(workspace, file(...FIRST, ...SECOND));
  const names = ['/old-slug', 'https://news.example/live/', "/it's-gone/", 'plain id'];
  expect(Object.fromEntries(await findByUrls(workspace, names))).toEqual({ [names[0]]: '1', [names[1]]: 'tuesday' });
  expect(await resolveArticleIds(workspace, names)).toEqual(['1', 'tuesday', "/it's-gone", 'plain id']);
});

test('a stored version gains further columns only while it is the current one', async () => {
  using workspace = await open();
  const [draft, final] = ['Draft', 'Final'].map((title) => ({ article_id: 'a', title }));
  const kept = [];
  for (const row of [draft, final, { ...draft, image: '/1' }, { ...final, image: '/2' }, { ...final, image: '/2' }])
    kept.push((await ingestArticles(workspace, file(row))).kept);
  expect(kept).toEqual([1, 1, 0, 1, 0]);
  expect(await findArticles(workspace, idList(['a']), WHOLE_ARTICLE)).toEqual([
    { id: 'a', title: 'Final', image: '/2' },
  ]);
});
