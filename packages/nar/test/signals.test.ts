import { Content, listQuery } from '@nextread/nar';
import { HOUR, SIGNAL_FAMILIES } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { Batch } from '../src/neural/batch.ts';
import { publicShares } from '../src/neural/inputs.ts';
import { chooseSignals } from '../src/signals/index.ts';
import { logScale } from '../src/signals/scales.ts';
import { SignalWriter } from '../src/signals/writer.ts';
import { click, contextAfter, START } from './site.ts';

const articles = [
  { id: 'a', category: 'news' },
  { id: 'near', category: 'news', publishedAt: START - HOUR },
  { id: 'far', category: 'sport', publishedAt: START - 40 * HOUR },
];
const context = contextAfter(['a near', 'a near', 'far'], { articles });
context.observe(click(9, 'earlier', 'near', { userId: 'u' }));
const content = Content.of(embeddingTable(['a', 'near', 'far'], Float32Array.of(1, 0, 1, 1, 0, 1), 2));

test('the log scale is exact at powers of two, and straight between them', () => {
  expect([1, 16, 1 / 16, 3].map(logScale)).toEqual([0, 1, -1, 1.5 / 4]);
});

test.each(SIGNAL_FAMILIES)('the %s family fills exactly its cells, and tells two candidates apart', (name) => {
  const family = chooseSignals([name]);
  const { perCandidate, perQuery } = family;
  const values = new Float32Array(2 * perCandidate + perQuery + 1).fill(Number.NaN);
  const writer = new SignalWriter(perCandidate);
  const query = listQuery(context, ['a'], 'u');
  writer.begin(query, [context.find('near'), context.find('far')], values);
  family.write(writer, query, content);

  expect(values.at(-1)).toBeNaN();
  expect(values.slice(0, -1).every((value) => Math.abs(value) < 6)).toBe(true);
  expect(values.slice(0, perCandidate)).not.toEqual(values.slice(perCandidate, 2 * perCandidate));
});

test("public behaviour is other readers' clicks only", () => {
  const batch = new Batch([{ query: listQuery(context, ['a'], 'u'), candidates: [] }]);
  const { articles: rows, shares } = publicShares(batch);
  const byId = Object.fromEntries([...rows].map((row, i) => [batch.articles[row].id, shares.values[i]]));
  expect(byId).toEqual({ a: expect.closeTo(0.4), near: expect.closeTo(0.4), far: expect.closeTo(0.2) });
});
