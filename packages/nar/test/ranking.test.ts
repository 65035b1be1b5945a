import * as fc from 'fast-check';
import { LiveArticle } from '../src/context/articles.ts';
import { Ranking } from '../src/recommend/ranking.ts';

const articles = (count) => Array.from({ length: count }, (_, index) => new LiveArticle(`a${index}`));

test('an excluded candidate has no rank, and those below it move up', () => {
  const candidates = articles(3);
  const ranking = new Ranking({ hash: 1 }, candidates, [2, 3, 1]).exclude([1]);
  expect(candidates.map((article) => ranking.rankOf(article))).toEqual([1, null, 2]);
  expect([ranking.best(5), ranking.size]).toEqual([[0, 2], 2]);
});

test('the best and the ranks agree with a sort, at any depth and whatever was asked before', async () => {
  const candidate = fc.record({ score: fc.constantFrom(-Infinity, -1, 0, 0, 0, 2), isExcluded: fc.boolean() });
  const agree = fc.property(fc.array(candidate, { maxLength: 40 }), fc.array(fc.nat(45)), (rows, depths) => {
    const candidates = articles(rows.length);
    const scores = rows.map(({ score }) => score);
    const tieBreaks = Int32Array.from(candidates, ({ hash }) => hash);
    const sorted = [...rows.keys()]
      .filter((index) => !rows[index].isExcluded)
      .sort((a, b) => scores[b] - scores[a] || tieBreaks[b] - tieBreaks[a]);
    const excluded = [...rows.keys()].filter((index) => rows[index].isExcluded);
    const ranking = new Ranking({ hash: 1 }, candidates, scores, tieBreaks).exclude(excluded);
    for (const depth of depths) expect(ranking.best(depth)).toEqual(sorted.slice(0, depth));
    expect(candidates.map((article) => ranking.rankOf(article))).toEqual(
      rows.map((_, index) => sorted.indexOf(index) + 1 || null),
    );
  });
  await fc.assert(agree, { seed: 1 });
});
