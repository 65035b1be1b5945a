import { type Article, InputError, type Progress, Random, type Settings, type WordVectors } from '@nextread/shared';
import { kernel, whole } from '@nextread/shared/tensor';
import { stackRows } from './algebra/sparse.ts';
import { singularVectors } from './algebra/svd.ts';
import { fitLabels, HEADS, InputReader, withLabels } from './examples.ts';
import { fit, inferInBatches } from './fit.ts';
import type { AcrModel } from './model.ts';
import { initialWeights } from './network/initial-weights.ts';
import { logits } from './network/network.ts';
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

  // The test split stands in for future articles, so it is left out of the vocabulary too.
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
  const architecture = { settings: acr, vocabulary, labels, topicBasis };
  const start = { ...architecture, weights: initialWeights(architecture, random, pretrained) };

  const examples = withLabels(new InputReader(start).read(seen, texts), seen, labels);
  const splits = { train: examples.slice(0, train.length), validation: examples.slice(train.length) };
  const { model, epochs } = await fit(start, splits, random, progress);
  const counts = { train: train.length, validation: validation.length, test: test.length };
  return { model, report: { articles: counts, epochs, ...scoreCategories(predictCategories(model, test)) } };
}

/** The true and the predicted category of each article that has one. */
function predictCategories(model: AcrModel, articles: readonly Article[]): { category: string; predicted: string }[] {
  const { labels } = model;
  const known = labels.category.length > 0 ? articles.filter((article) => article.category) : [];
  const examples = withLabels(new InputReader(model).read(known), known, labels);
  const predictions = inferInBatches(model, examples, (weights, embeddings) =>
    kernel('ArgMax', [logits(weights, 'category', embeddings), whole(1)], { output_type: 'int32' }),
  );
  return predictions.map((predicted, i) => ({ category: known[i]!.category!, predicted: labels.category[predicted]! }));
}
