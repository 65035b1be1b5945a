import { hasText } from '@nextread/shared';
import * as fc from 'fast-check';
import { findWords, toStrings } from '../src/text/tokens.ts';
import { ArticleEncoder, fitVocabulary } from '../src/text/vocabulary.ts';
import { WordIndex } from '../src/text/word-index.ts';

const tokenize = (text, limit = Infinity) => toStrings(findWords(text, limit));

test.each([
  ['Portuguese', 'Não há AÇÃO em São Paulo, terça-feira!', 'não há ação em são paulo terça feira'],
  ['accents typed apart', 'ac\u0327a\u0303o', 'ação'],
  ['Norwegian', '«Blåbær» på Røros i 2017: fylkes\u00adkommunen', 'blåbær på røros i 2017 fylkeskommunen'],
  ['Arabic', 'ذَهَبَ الولد إلى المـــدرسة، اليوم؟', 'ذهب الولد إلى المدرسة اليوم'],
  ['Chinese', '我们今天去北京。ＧＤＰ增长', '我们 今天 去 北京 gdp 增长'],
  ['Hindi, whose vowels are marks', 'भारत की राजधानी।', 'भारत की राजधानी'],
  ['emoji, and letters beyond 16 bits', 'win❤️🎉ner 𐐀𐐨', 'win ner 𐐨𐐨'],
  ['HTML', '<p class="a>b"><b>O</b>ne</p><p>two<br>caf&eacute;&nbsp;&#51;</p><!-- no -->', 'one two café 3'],
  ['scripts and styles', '<style>p{top:0}</style>seen<script>if (a<b) hide()</script>too', 'seen too'],
  ['signs that are no markup', 'AT&T says x<y holds', 'at t says x y holds'],
])('%s', (_, text, words) => expect(tokenize(text)).toEqual(words.split(' ')));

test('the limit counts words, not markup or indentation', () => {
  const padding = `<div style="${'x'.repeat(1000)}">${' '.repeat(1000)}`;
  expect(tokenize(`${padding}one${padding}two three`, 2)).toEqual(['one', 'two']);
});

test('blank fields are no text', () => {
  expect([{}, { title: ' ', body: '\n' }, { body: 'a' }].map(hasText)).toEqual([false, false, true]);
});

test('TF-IDF weighs a word by its log count and its rarity', () => {
  const vocabulary = fitVocabulary([{ body: 'a b' }, { body: 'a' }, { body: 'a' }], 10, 100);
  const { sequence, tfidf } = new ArticleEncoder(vocabulary).encode({ body: 'b unknown a a' });
  expect([...sequence]).toEqual([2, 0, 1, 1]);
  const [b, a] = [Math.log(4), (1 + Math.log(2)) * Math.log(4 / 3)];
  expect([...tfidf.values]).toEqual([b, a].map((value) => expect.closeTo(value / Math.hypot(a, b), 5)));
});

test('the word index agrees with a search of the list', async () => {
  const words = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', 'b', 'ж'), minLength: 1, maxLength: 4 }));
  const agrees = fc.property(words, words, (known, asked) => {
    const indices = new Int32Array(asked.length);
    new WordIndex(['', ...known]).lookUp(findWords(asked.join(' '), 100), indices);
    expect([...indices]).toEqual(asked.map((word) => known.indexOf(word) + 1));
  });
  await fc.assert(agrees, { seed: 1 });
});
