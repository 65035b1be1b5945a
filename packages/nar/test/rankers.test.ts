/** The contract that every ranker keeps. */
import { createRanker, EmbeddingStore, LiveArticle, listQuery, RANKER_NAMES } from '@nextread/nar';
import { Random } from '@nextread/shared';
import { decodeSnapshot, embeddingTable, encodeSnapshot } from '@nextread/shared/arrow';
import { Tensor } from '@nextread/shared/tensor';
import { expectClose } from '../../shared/test/close.ts';
import { atRandom, contextAfter, hitRate, run, SMALL_RANKERS, syntheticHours, withinTens } from './site.ts';

const CHANCE = 5 / 51;
const small = SMALL_RANKERS.dainn;
const settings = {
  rankers: SMALL_RANKERS,
  variants: {
    'dainn-paper': { ranker: 'dainn', preset: 'paper', ...small },
    'dainn-no-vectors': { ranker: 'dainn', ...small, maxVectors: 0 },
    'dainn-no-signals': { ranker: 'dainn', ...small, signals: [], attention: false, longTermInterest: false },
  },
};

const articleIds = Array.from({ length: 100 }, (_, article) => `a${article}`);
/** Ten numbers for each article, of which the one for its ten stands out. */
function vectorsByTens(seed) {
  const random = new Random(seed);
  const values = new Float32Array(1000).map(
    (_, at) => Number(at % 10 === Math.floor(at / 100)) + 0.1 * random.uniform(),
  );
  return EmbeddingStore.of(embeddingTable(articleIds, values, 10));
}
const text = { topics: vectorsByTens(2), words: vectorsByTens(3) };
/** These cannot find a pattern that depends on the session. */
const IGNORES_SESSION = ['popular', 'most-read', 'recently-popular'];
/** These cannot learn from clicks alone, so they get embeddings that hold the pattern. */
const NEED_CONTENT = ['content-based', 'dainn-paper'];

describe.each([...RANKER_NAMES, ...Object.keys(settings.variants)])('%s', (name) => {
  // Where a ranker can learn from clicks alone, it gets nothing else.
  const content = NEED_CONTENT.includes(name) ? vectorsByTens(1) : EmbeddingStore.of();
  const replayed = (hours, warmupHours, next) =>
    run(syntheticHours({ hours, sessions: 400, next }), [name], {
      settings: { ...settings, replay: { warmupHours } },
      content,
      text,
    });
  let trained;
  const scoresOf = ({ ranker }, query, candidates = trained.context.pool.articles) =>
    Array.from(ranker.score(query, candidates)());

  beforeAll(async () => {
    const before = Tensor.alive;
    trained = await replayed(8, 7, withinTens);
    trained.leaked = Tensor.alive - before;
  });

  if (!IGNORES_SESSION.includes(name))
    test('recovers a planted pattern', () => expect(hitRate(trained.outcomes)).toBeGreaterThan(0.8));

  test('earns chance on uniformly random clicks', async () => {
    const { outcomes } = await replayed(4, 2, atRandom);
    expect(outcomes.length).toBeGreaterThan(1500);
    expect(Math.abs(hitRate(outcomes) - CHANCE)).toBeLessThan(0.025);
  });

  test('leaks no tensors in training or scoring', () => expect(trained.leaked).toBe(0));

  test('scores unknown articles, for an unknown reader in an unknown place, in a very long session', () => {
    const session = ['never seen', ...articleIds.slice(0, 40)];
    const query = listQuery(trained.context, session, 'stranger', { region: 'Atlantis' });
    const candidates = [new LiveArticle('new'), trained.context.find('a50')];
    expect(scoresOf(trained.rankers[0], query, candidates).map(Number.isFinite)).toEqual([true, true]);
    expect(scoresOf(trained.rankers[0], query, [])).toEqual([]);
  });

  test('scores for a returning reader who has no session', () => {
    const query = listQuery(trained.context, [], 'u1');
    expect(query.history.articles.length).toBeGreaterThan(0);
    expect(scoresOf(trained.rankers[0], query).filter(Number.isFinite)).toHaveLength(100);
  });

  test('scores on a site that has had no click', () => {
    const query = listQuery(contextAfter([]), ['a1']);
    expect(scoresOf(trained.rankers[0], query, [new LiveArticle('a2')]).map(Number.isFinite)).toEqual([true]);
  });

  test('gives a query the same scores alone as in a batch', () => {
    const { context, rankers } = trained;
    const queries = [['a1'], ['a20', 'a21', 'a22'], ['a35', 'a36']].map((session, i) =>
      listQuery(context, session, `u${i}`),
    );
    const together = queries
      .map((query) => rankers[0].ranker.score(query, context.pool.articles))
      .map((scores) => scores());
    for (const [i, query] of queries.entries()) expectClose(scoresOf(rankers[0], query), together[i]);
  });

  test('scores the same once saved and loaded', async () => {
    const [original] = trained.rankers;
    const state = original.ranker.learner?.save();
    const saved = state && decodeSnapshot(encodeSnapshot(state).toUint8Array(true));
    const loaded = await createRanker(name, { settings: trained.settings, content, text, saved });
    const query = listQuery(trained.context, ['a20', 'a21'], 'u1');
    expect(scoresOf(loaded, query)).toEqual(scoresOf(original, query));
  });
});
