/** The speed of DAINN's training step alone, on batches already in memory: no sampling and no signals. */
import { EmbeddingStore, LiveContext, type Query, sessionQuery } from '@nextread/nar';
import { dainn, Engine, ExampleStore, encodeBatch, initialModel } from '@nextread/nar/networks';
import { Random, resolveSettings, type Settings } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { normalWeight } from '@nextread/shared/tensor';
import { bestRate } from './rate.ts';

const ARTICLES = 1500;
const DIMENSION = 250;
const SESSIONS = 128;
const HISTORY = 20;
const CANDIDATES = 33;
const BATCHES = 16;
/** The share of G1's sessions that have 1, 2, … 10 predictions. */
const SESSION_SHARES = [0.595, 0.215, 0.088, 0.042, 0.022, 0.013, 0.008, 0.006, 0.005, 0.006];

/** The PyTorch yardstick's network. Ours also has a vector for each category, and weighs signals by the session's trust. */
const PEER_SHAPES = {
  size: 100,
  units: 100,
  hidden: [32],
  publicBehaviour: true,
  currentClick: false,
  signals: ['popularity', 'transitions'],
  averaging: 0,
  maxVectors: 0,
};

export interface NarRates {
  readonly nar_train_predictions_per_s: number;
}

export function benchmarkNar(seconds = 8): { peerShapes: NarRates; defaults: NarRates } {
  return {
    peerShapes: rateOf(resolveSettings({ rankers: { dainn: PEER_SHAPES } }), seconds),
    defaults: rateOf(resolveSettings(), seconds),
  };
}

function rateOf(settings: Settings, seconds: number): NarRates {
  const random = new Random(settings.seed, 'bench');
  const ids = Array.from({ length: ARTICLES }, (_, article) => String(article));
  const content = EmbeddingStore.of(
    embeddingTable(ids, normalWeight(random, 1, ARTICLES, DIMENSION).values, DIMENSION),
  );
  const network = dainn(settings);
  const serving = initialModel(network.initialWeights(random, { content }), network.options.size);
  const engine = new Engine(network, { serving });
  const context = new LiveContext(settings);
  const store = new ExampleStore(network.signals, content);

  const batches = Array.from({ length: BATCHES }, (_, number) => {
    const examples = randomQueries(context, number, random).map((query) =>
      store.capture(
        query,
        Array.from({ length: CANDIDATES }, () => context.article(String(random.below(ARTICLES)))),
      ),
    );
    return encodeBatch(network, examples, { content }, true, (length) => new Float32Array(length));
  });
  const step = (n: number) => {
    const batch = batches[n % BATCHES]!;
    engine.step(batch, new Float32Array(batch.layout.candidates.length));
    return batch.layout.current.length;
  };
  return { nar_train_predictions_per_s: bestRate(step, seconds) };
}

/** One batch's readers each make an earlier visit, and then a session of G1's usual length. */
function randomQueries(context: LiveContext, batch: number, random: Random): Query[] {
  const read = (reader: number, sessionId: string, clicks: number) =>
    Array.from({ length: clicks }).flatMap(() => {
      const where = { device: `${reader % 3}`, region: `${reader % 27}` };
      const click = {
        time: 0,
        userId: `${batch}/${reader}`,
        sessionId,
        articleId: String(random.below(ARTICLES)),
        context: where,
      };
      const session = context.observe(click);
      return typeof session === 'string' ? [] : [sessionQuery(context, session)];
    });
  const readers = Array.from({ length: SESSIONS }, (_, reader) => reader);
  for (const reader of readers) read(reader, 'earlier', HISTORY);
  return readers.flatMap((reader) => {
    let [length, left] = [0, random.uniform()];
    while (left > 0 && length < SESSION_SHARES.length) left -= SESSION_SHARES[length++]!;
    return read(reader, 'now', length);
  });
}
