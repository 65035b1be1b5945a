import { setImmediate } from 'node:timers/promises';
import { type Article, InputError, NextreadError, type Progress, Random, type Settings } from '@nextread/shared';
import type { WordVectors } from '@nextread/shared/files';
import { infer, mapWeights, type Tensor, type Tensors, tf } from '@nextread/shared/tensor';
import { runsOf } from './algebra/rows.ts';
import { stackRows } from './algebra/sparse.ts';
import { singularVectors } from './algebra/svd.ts';
import { type Example, fitLabels, HEADS, InputReader, withLabels } from './examples.ts';
import type { AcrModel } from './model.ts';
import { batchOf } from './network/batch.ts';
import { initialWeights } from './network/initial-weights.ts';
import { embed, labelLoss, logits } from './network/network.ts';
import { Trainer } from './network/trainer.ts';
import { type AcrReport, scoreCategories } from './report.ts';
import { selectArticles, splitArticles } from './selection.ts';
import { ArticleEncoder, fitVocabulary } from './text/vocabulary.ts';

export interface TrainingOptions {
  readonly progress?: Progress;
  /** Fetches pre-trained vectors for as many of the `wanted` words as it has. */
  readonly wordVectors?: (wanted: ReadonlySet<string>) => Promise<WordVectors>;
}

/** Learns to embed articles. The result depends on the set of `articles` and the settings, not on their order. */
export async function trainAcr(
  articles: readonly Article[],
  settings: Settings,
  { progress, wordVectors }: TrainingOptions = {},
): Promise<{ model: AcrModel; report: AcrReport }> {
  const { acr } = settings;
  const random = new Random(settings.seed, 'acr');
  const { train, validation, test } = splitArticles(selectArticles(articles, settings), acr.heldOut);
  const labels = fitLabels(train, acr.maxLabels);
  if (!acr.topicVector && HEADS.every((head) => labels[head].length === 0)) {
    throw new InputError(
      'The articles have no categories, tags or entities to tell apart, which the plain CNN learns from. ' +
        'Set acr.topicVector=true to embed them from their text alone.',
    );
  }

  // The test split stands for articles yet to be written, so not even its words are learned from.
  const seen = [...train, ...validation];
  const vocabulary = fitVocabulary(seen, acr.vocabulary, acr.maxWords);
  const pretrained = await wordVectors?.(new Set(vocabulary.words.slice(1)));
  const encoder = new ArticleEncoder(vocabulary);
  const texts = seen.map((article) => encoder.encode(article));
  const tfidf = stackRows(
    texts.map((text) => text.tfidf),
    vocabulary.words.length,
  );
  const topicBasis = acr.topicVector ? singularVectors(tfidf, acr.dimension, random) : undefined;
  const outline = { settings: acr, vocabulary, labels, topicBasis };
  const start = { ...outline, weights: initialWeights(outline, random, pretrained) };

  const reader = new InputReader(start);
  const examples = withLabels(reader.read(seen, texts), seen, labels);
  const { model, epochs } = await fit(
    start,
    examples.slice(0, train.length),
    examples.slice(train.length),
    random,
    progress,
  );

  const tested = labels.category.length > 0 ? test.filter((article) => article.category) : [];
  const guesses = measure(model, withLabels(reader.read(tested), tested, labels), (weights, embeddings) =>
    tf.argMax(logits(weights, 'category', embeddings), 1),
  );
  const scores = scoreCategories(
    tested.map(({ category }, at) => ({ category: category!, guess: labels.category[guesses[at]!]! })),
  );
  const counts = { train: train.length, validation: validation.length, test: test.length };
  return { model, report: { articles: counts, epochs, ...scores } };
}

const isLabelled = (example: Example): boolean => HEADS.some((head) => example[head].length > 0);

/** Trains until the validation loss stops falling, and returns the model as it was at its best. */
async function fit(
  model: AcrModel,
  train: Example[],
  validation: readonly Example[],
  random: Random,
  progress?: Progress,
): Promise<{ model: AcrModel; epochs: number }> {
  const { epochs, patience, batchSize } = model.settings;
  const trainer = new Trainer(model, random);
  const judged = validation.filter(isLabelled);
  let best = { model, epochs: 0, loss: Number.POSITIVE_INFINITY };
  if (!train.some(isLabelled)) return best;

  for (let epoch = 1; epoch <= epochs && epoch <= best.epochs + patience; epoch++) {
    let done = 0;
    for (const examples of runsOf(random.shuffle(train), batchSize)) {
      if (model.topicBasis || examples.some(isLabelled)) trainer.step(examples);
      done += examples.length;
      progress?.({ task: `Training ACR, epoch ${epoch}`, done, total: train.length, unit: 'articles' });
      // Lets signals and timers through.
      await setImmediate();
    }
    const loss = measure(model, judged, (weights, embeddings, examples) =>
      tf.mul(labelLoss(weights, embeddings, examples), examples.length),
    ).reduce((sum, part) => sum + part, 0);
    if (Number.isNaN(loss)) throw new NextreadError('ACR training diverged. Lower acr.learningRate.');
    if (loss > best.loss) continue;
    const weights = mapWeights(model.weights, ({ shape, values }) => ({ shape, values: values.slice() }));
    best = { model: { ...model, weights }, epochs: epoch, loss };
  }
  return best;
}

const MEASURED_AT_ONCE = 512;

/** Embeds `examples` a batch at a time, and joins what `read` makes of each batch. */
function measure(
  model: AcrModel,
  examples: readonly Example[],
  read: (weights: Tensors, embeddings: Tensor, examples: readonly Example[]) => Tensor,
): number[] {
  return [...runsOf(examples, MEASURED_AT_ONCE)].flatMap((run) => {
    const batch = batchOf(model, run);
    return [...infer(batch.weights, (weights) => read(weights, embed(weights, batch, model.settings), run))];
  });
}
