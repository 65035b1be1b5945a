/** The speed of ACR's network alone: random word indices already in memory, with no reading or tokenising. */
import { type AcrModel, EMBEDDED_AT_ONCE, Embedder, type Example, initialWeights, Trainer } from '@nextread/acr';
import { Random, resolveSettings, type Settings } from '@nextread/shared';
import { normalWeight } from '@nextread/shared/tensor';
import { networkThread } from '../src/networks/thread.ts';
import { bestRate } from './rate.ts';

const WORDS = 30_000;
const WORDS_PER_ARTICLE = 300;
const CATEGORIES = 50;

/** The shapes of the PyTorch reference: the plain CNN, with trainable word vectors. */
const PEER_SHAPES = {
  dimension: 250,
  wordDimension: 100,
  convolvedWords: WORDS_PER_ARTICLE,
  widths: [3, 4, 5],
  filters: 128,
  batchSize: 32,
  trainWordVectors: true,
  topicVector: false,
  keywordDimension: 0,
  dropout: 0,
};

export interface AcrRates {
  readonly acr_train_articles_per_s: number;
  readonly acr_embed_articles_per_s: number;
}

/** Each of the four rates is the best of four rounds that together take about `seconds`. */
export async function benchmarkAcr(seconds = 8): Promise<{ peerShapes: AcrRates; defaults: AcrRates }> {
  return {
    peerShapes: await ratesOf(resolveSettings({ acr: PEER_SHAPES }), seconds),
    defaults: await ratesOf(resolveSettings(), seconds),
  };
}

async function ratesOf({ seed, acr }: Settings, seconds: number): Promise<AcrRates> {
  const random = new Random(seed, 'bench');
  const model = untrainedModel(acr, random);
  const examples = randomExamples(acr, random);
  const trainer = new Trainer(model, random);
  const train = (step: number) => {
    const start = (step * acr.batchSize) % examples.length;
    const batch = examples.slice(start, start + acr.batchSize);
    // Fresh labels each time. Learned ones would leave no gradient to pass back.
    trainer.step(batch.map((example) => ({ ...example, category: [random.below(CATEGORIES)] })));
    return batch.length;
  };
  // As in `acr embed`, each of two threads takes half of a batch.
  const [here, there] = [new Embedder(model), (await networkThread()).open('Embedder', model)];
  const [first, second] = [examples.slice(0, examples.length / 2), examples.slice(examples.length / 2)];
  const embed = () => {
    const elsewhere = there.call('runNetwork', second);
    return (here.runNetwork(first).length + elsewhere().length) / acr.dimension;
  };
  return {
    acr_train_articles_per_s: bestRate(train, seconds),
    acr_embed_articles_per_s: bestRate(embed, seconds),
  };
}

function untrainedModel(settings: Settings['acr'], random: Random): AcrModel {
  const names = (count: number) => Array.from({ length: count }, (_, at) => String(at));
  const outline = {
    settings,
    vocabulary: { words: names(WORDS), rarity: new Float32Array(WORDS), maxWords: settings.maxWords },
    labels: { category: names(CATEGORIES), tags: [], entities: [], publisher: [] },
    topicBasis: settings.topicVector ? normalWeight(random, 1, WORDS, settings.dimension) : undefined,
  };
  return { ...outline, weights: initialWeights(outline, random) };
}

/** Words are drawn by Zipf's law, as in the PyTorch reference. */
function randomExamples({ convolvedWords, dimension }: Settings['acr'], random: Random): Example[] {
  let total = 0;
  const cumulative = Float64Array.from({ length: WORDS }, (_, rank) => {
    total += 1 / (rank + 1);
    return total;
  });
  const drawWord = () => {
    const target = total * random.uniform();
    // The harmonic numbers grow as log n + 0.577, which gives the word's rank to within one or two.
    let word = Math.max(0, Math.floor(Math.exp(target - 0.5773)) - 2);
    while (cumulative[word]! < target) word++;
    return word;
  };
  return Array.from({ length: EMBEDDED_AT_ONCE }, () => {
    const sequence = Int32Array.from({ length: WORDS_PER_ARTICLE }, drawWord);
    const columns = Int32Array.from(new Set(sequence));
    return {
      sequence: sequence.subarray(0, convolvedWords),
      tfidf: { columns, values: new Float32Array(columns.length).fill(columns.length ** -0.5) },
      topic: normalWeight(random, dimension ** -0.5, dimension).values,
      category: [],
      tags: [],
      entities: [],
    };
  });
}
