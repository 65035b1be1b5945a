/** The whole network's gradient, and patterns that each need one of its parts. */
import { EmbeddingStore, listQuery, sessionQuery } from '@nextread/nar';
import { dainn, ExampleStore, encodeBatch } from '@nextread/nar/networks';
import { HOUR, Random, resolveSettings } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { differentiate, infer, mapWeights, normalWeight } from '@nextread/shared/tensor';
import { sampledSoftmax } from '../src/training/losses.ts';
import { click, contextAfter, run, START } from './site.ts';

test("every weight's gradient matches a central difference", () => {
  const random = new Random(3);
  const ids = [...'abcde'];
  const context = contextAfter(['a b c', 'b d', 'e a d'], {
    articles: ids.map((id, i) => ({ id, category: `c${i % 2}` })),
  });
  context.observe(click(9, 'earlier', 'e', { userId: 'u' }));
  const content = EmbeddingStore.of(embeddingTable(ids, normalWeight(random, 1, 5, 3).values, 3));
  const options = { size: 4, units: 3, hidden: [4, 3], publicBehaviour: true, contextTransform: 'sigmoid' };
  const network = dainn(resolveSettings({ rankers: { dainn: options } }));
  const store = new ExampleStore(network.signals, content);
  const candidates = ['c', 'd', 'e'].map((id) => context.find(id));
  const examples = [['a', 'b'], ['b']].map((session) => store.capture(listQuery(context, session, 'u'), candidates));
  const { inputs, layout, keys } = encodeBatch(
    network,
    examples,
    { content },
    true,
    (length) => new Float32Array(length),
  );
  const weights = {
    ...mapWeights(network.initialWeights(random, { content }), ({ shape }) => normalWeight(random, 0.4, ...shape)),
    ...mapWeights(keys, ({ length }) => normalWeight(random, 0.4, length, options.size)),
  };
  const loss = (w) => sampledSoftmax(network.forward(w, inputs, layout, true).scores, new Float32Array(6), 2);
  const { gradients } = differentiate(weights, loss);

  const STEP = 0.003;
  const errors = mapWeights(weights, ({ shape, values }, name) => {
    // Along the gradient, the loss changes at the rate of the gradient's length.
    const length = Math.hypot(...gradients[name]);
    const [above, below] = [STEP, -STEP].map((step) => {
      const moved = values.map((value, i) => value + (step * gradients[name][i]) / length);
      return infer({ ...weights, [name]: { shape, values: moved } }, loss)[0];
    });
    return Math.abs((above - below) / (2 * STEP) - length) / (length + 0.01);
  });
  expect(Object.entries(errors).filter(([, error]) => !(error < 0.03))).toEqual([]);
});

/** The targets. Which of them a session ends on depends on its `kind` alone, which only one input reveals. */
const KINDS = 8;

/** How often the last click of `session` is ranked first, with no live signals. */
async function accuracy(session, change = {}) {
  const random = new Random(5);
  const hours = Array.from({ length: 6 }, (_, hour) => ({
    start: START + hour * HOUR,
    clicks: Array.from({ length: 250 }, (_, number) => {
      const id = `${hour}-${number}`;
      const minute = 60 * hour + number / 5;
      const noise = () => `noise${random.below(60)}`;
      return session({ kind: random.below(KINDS), id, noise, random }).map(([sessionId, article, more], step) =>
        click(minute + step / 1000, sessionId, article, more),
      );
    }).flat(),
  }));
  const options = { size: 16, units: 16, batch: 64, learningRate: 0.01, vectorRate: 0.03, signals: [], ...change };
  const settings = { replay: { warmupHours: 5 }, rankers: { dainn: options } };
  const { context, rankers } = await run(hours, ['dainn'], { settings });

  const targets = Array.from({ length: KINDS }, (_, kind) => context.find(`target${kind}`));
  let hits = 0;
  for (let trial = 0; trial < 200; trial++) {
    const kind = trial % KINDS;
    const clicks = session({ kind, id: `test${trial}`, noise: () => `noise${random.below(60)}`, random }).slice(0, -1);
    const sessions = clicks.map(([sessionId, article, more]) => context.observe(click(360, sessionId, article, more)));
    const query = sessionQuery(context, sessions.at(-1));
    const scores = [...rankers[0].ranker.score(query, targets)()];
    hits += Number(scores.indexOf(Math.max(...scores)) === kind);
  }
  return hits / 200;
}

test('the context: a reader goes on to the article for their device', async () => {
  const session =
    (deviceOf) =>
    ({ kind, id, noise }) => {
      const more = { context: { device: deviceOf(kind) } };
      return [
        [id, noise(), more],
        [id, `target${kind}`, more],
      ];
    };
  expect(await accuracy(session((kind) => `device${kind}`))).toBeGreaterThan(0.9);
  expect(await accuracy(session(() => 'same'))).toBeLessThan(0.3);
});

test('the long-term interest: a reader goes on to the article that their earlier visit points to', async () => {
  const session = ({ kind, id, noise }) => {
    const more = { userId: id };
    return [
      [`before ${id}`, `cue${kind}`, more],
      [id, noise(), more],
      [id, `target${kind}`, more],
    ];
  };
  expect(await accuracy(session)).toBeGreaterThan(0.9);
  expect(await accuracy(session, { longTermInterest: false })).toBeLessThan(0.3);
});

test('the attention: of three clicks, only the one from a newsletter says where the session ends', async () => {
  const session = ({ kind, id, random }) => {
    const others = random.shuffle([...Array(KINDS).keys()].filter((other) => other !== kind));
    const cues = random.shuffle([kind, ...others.slice(0, 2)]);
    const from = (cue) => ({ context: { referrer: cue === kind ? 'newsletter' : 'home' } });
    return [...cues.map((cue) => [id, `cue${cue}`, from(cue)]), [id, `target${kind}`]];
  };
  const attended = await accuracy(session, { currentClick: false });
  const averaged = await accuracy(session, { currentClick: false, attention: false });
  expect(attended).toBeGreaterThan(0.9);
  expect(averaged).toBeLessThan(0.7);
});
