import { createRanker, EmbeddingStore, LiveContext, replay } from '@nextread/nar';
import { HOUR, MINUTE, Random, resolveSettings } from '@nextread/shared';

export const START = Date.UTC(2025, 0, 6);

const SMALL = { size: 16, batch: 64, learningRate: 0.01, vectorRate: 0.03 };
const small = { ...SMALL, units: 16 };
/** Every network, small and quick to learn. */
export const SMALL_RANKERS = {
  dainn: small,
  chameleon: { ...small, learningRate: 0.003 },
  gru4rec: small,
  narm: small,
  'narm-e': small,
  hrnn: small,
  'bpr-mf': SMALL,
};

export const click = (minute, sessionId, articleId, more = {}) => ({
  time: START + minute * MINUTE,
  sessionId,
  articleId,
  context: {},
  ...more,
});

/** A context that has seen `sessions`, such as ['a b', 'b c'], one click a minute. */
export function contextAfter(sessions, { articles = [], settings = {} } = {}) {
  const context = new LiveContext(resolveSettings(settings));
  context.advance(START);
  context.describe(articles);
  let minute = 0;
  for (const [session, ids] of sessions.entries()) {
    for (const id of ids.split(' ')) context.observe(click(minute++, `s${session}`, id));
  }
  return context;
}

/** Hours of three-click sessions on 100 articles. `next` chooses each click after the first. */
export function syntheticHours({ hours, sessions, next, seed = 1 }) {
  const random = new Random(seed);
  return Array.from({ length: hours }, (_, hour) => ({
    start: START + hour * HOUR,
    clicks: Array.from({ length: sessions }, (_, session) => {
      const minute = 60 * hour + (59 * session) / sessions;
      const reader = { userId: `u${random.below(300)}` };
      const read = [random.below(100)];
      while (read.length < 3) read.push(next(read.at(-1), random));
      return read.map((article, step) => click(minute + step / 1000, `${hour}-${session}`, `a${article}`, reader));
    }).flat(),
  }));
}

export const atRandom = (_, random) => random.below(100);
/** Articles come in tens, and a reader moves on within the ten. Only a ranker that reads the session can tell. */
export const withinTens = (article, random) => article - (article % 10) + ((article + 1 + random.below(2)) % 10);

/** Replays `hours`. A ranker is a name, or a ready-made one. */
export async function run(
  hours,
  rankers,
  { articles = [], settings: given = {}, content = EmbeddingStore.of(), text } = {},
) {
  const settings = resolveSettings({ replay: { protocols: ['sampled'] } }, given);
  const context = new LiveContext(settings);
  const scored = [];
  for (const ranker of rankers) {
    scored.push(typeof ranker === 'string' ? await createRanker(ranker, { settings, content, text }) : ranker);
  }
  const [outcomes, records] = [[], []];
  const onOutcome = (outcome) => outcomes.push(outcome);
  for await (const record of replay(context, hours, articles, { scored, onOutcome })) records.push(record);
  return { outcomes, records, context, rankers: scored, settings };
}

export const hitRate = (outcomes) => outcomes.filter(({ rank }) => rank !== null && rank <= 5).length / outcomes.length;
export const ids = (articles) => articles.map(({ id }) => id);
