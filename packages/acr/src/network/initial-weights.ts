import { type Random, scaleRows, type WordVectors } from '@nextread/shared';
import { glorotWeight, normalWeight, type Weight, type Weights, zeroWeight } from '@nextread/shared/tensor';
import { rowOf } from '../algebra/rows.ts';
import { HEADS } from '../examples.ts';
import type { AcrModel } from '../model.ts';
import { BLANK } from '../text/vocabulary.ts';

/** Words that share articles share topics. This much of a random vector lets the filters tell them apart. */
const WORD_NOISE = 1;

type Outline = Omit<AcrModel, 'weights'>;

export function initialWeights(outline: Outline, random: Random, pretrained?: WordVectors): Weights {
  const { settings, labels, vocabulary } = outline;
  const { dimension, filters, keywordDimension } = settings;
  const words = wordVectors(outline, random, pretrained);
  const weights: Weights = { words, mix: mixingWeight(outline, random), mixBias: zeroWeight(dimension) };
  settings.widths.forEach((width, at) => {
    weights[`filters${at}`] = normalWeight(random, 0.1 / Math.sqrt(width), width, filters, words.shape[1]!);
  });
  if (keywordDimension > 0) weights.keywords = normalWeight(random, 0.01, vocabulary.words.length, keywordDimension);
  if (labels.publisher.length > 0) weights.publishers = zeroWeight(labels.publisher.length, dimension);
  for (const head of HEADS) {
    const count = labels[head].length;
    if (count === 0) continue;
    weights[head] = normalWeight(random, 0.05, dimension, count);
    weights[`${head}Bias`] = zeroWeight(count);
    // An article has about one of the tags, not half of them, and need not spend its first steps learning that.
    if (head !== 'category') weights[`${head}Bias`]!.values.fill(-Math.log(count));
  }
  return weights;
}

/** With a topic vector, the dense layer starts by passing that through and nothing else. */
function mixingWeight({ settings, topicBasis }: Outline, random: Random): Weight {
  const { dimension, widths, filters, keywordDimension } = settings;
  const features = widths.length * filters + keywordDimension;
  if (!topicBasis) return glorotWeight(random, features, dimension);
  const weight = zeroWeight(dimension + features, dimension);
  for (let at = 0; at < dimension; at++) weight.values[at * dimension + at] = 1;
  return weight;
}

/** Pre-trained vectors, else the leading topics of each word, else random ones. All have length 1. */
function wordVectors({ settings, vocabulary, topicBasis }: Outline, random: Random, pretrained?: WordVectors): Weight {
  const size = pretrained?.dimension ?? settings.wordDimension;
  const table = normalWeight(random, WORD_NOISE / Math.sqrt(size), vocabulary.words.length, size);
  vocabulary.words.forEach((word, row) => {
    const vector = rowOf(table.values, size, row);
    if (pretrained) vector.set(pretrained.vectors.get(word) ?? []);
    else if (topicBasis) {
      const topics = scaleRows(
        rowOf(topicBasis.values, settings.dimension, row).slice(0, size),
        Math.min(size, settings.dimension),
      );
      for (let at = 0; at < topics.length; at++) vector[at]! += topics[at]!;
    }
  });
  rowOf(table.values, size, BLANK).fill(0);
  scaleRows(table.values, size);
  return table;
}
