import { createRanker, EmbeddingStore, LiveContext, listQuery, recommend } from '@nextread/nar';
import { MINUTE, resolveSettings } from '@nextread/shared';
import { click, START } from './site.ts';

/** 100 articles are read `times` each, `hit` far more often, and `sequel` once after `story`. */
function siteWith(times, retrieval = {}) {
  const context = new LiveContext(resolveSettings({ retrieval: { shortlist: 5, ...retrieval } }));
  context.describe([{ id: 'just-out', publishedAt: START + MINUTE }]);
  const others = Array.from({ length: 100 * times }, (_, i) => `other${i % 100}`);
  for (const [i, id] of [...others, ...new Array(10 * times).fill('hit')].entries())
    context.observe(click(0, `s${i}`, id));
  for (const id of ['story', 'sequel']) context.observe(click(0, 'reader', id));
  context.advance(START + MINUTE);
  return context;
}

async function rankedFor(session, controls, context = siteWith(10)) {
  const named = await createRanker('popular', { settings: context.settings, content: EmbeddingStore.of() });
  let ranked;
  const score = (query, candidates) => {
    ranked = candidates.map(({ id }) => id);
    return named.ranker.score(query, candidates);
  };
  const ranker = { ...named, ranker: { reach: 'retrieved', score } };
  recommend(listQuery(context, session), ranker, { count: 1, ...controls })();
  return ranked;
}

test('a network ranks a shortlist, with what follows the article, what is trending and what is new', async () => {
  const ranked = await rankedFor(['story']);
  expect(ranked).toHaveLength(5);
  expect(ranked).toEqual(expect.arrayContaining(['sequel', 'hit', 'just-out']));
});

test('a boost brings an article into it', async () => {
  expect(await rankedFor(['story'])).not.toContain('other50');
  const boost = { factorOf: ({ id }) => (id === 'other50' ? 100 : 1), greatest: 100 };
  expect(await rankedFor(['story'], { boost })).toContain('other50');
});

test('a filter leaves it full, also where it admits none of the most read', async () => {
  const context = siteWith(10, { candidates: 20 });
  const ranked = await rankedFor(['story'], { filter: ({ id }) => /^other1\d$/.test(id) }, context);
  expect(ranked).toEqual(new Array(5).fill(expect.stringMatching(/^other1\d$/)));
  expect(await rankedFor(['story'], { exclude: ['hit'] })).toEqual(
    new Array(5).fill(expect.not.stringMatching(/hit|story/)),
  );
});

test.each([
  [{ count: 10 }, 50],
  [{ maxPerCategory: 1 }, 103],
  [{ diversity: 0.5 }, 103],
])('with %j it holds %i', async (controls, size) => expect(await rankedFor(['story'], controls)).toHaveLength(size));

test('with 112 clicks in the hour and not 1,000, it holds nine times as many', async () =>
  expect(await rankedFor(['story'], {}, siteWith(1))).toHaveLength(45));
