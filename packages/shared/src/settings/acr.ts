import { z } from 'zod';

const whole = (least: number, most: number) => z.int().min(least).max(most);

const topicSettings = z.strictObject({
  count: whole(1, 500).default(32).describe('The number of dynamic topics, and of topics in each time window.'),
  windowDays: z.number().min(0.01).max(3660).default(7).describe('The shortest span of a time window, in days.'),
  words: whole(1, 10_000).default(1000).describe("The number of words in an article's word distribution."),
});

export const acrSettings = z.strictObject({
  dimension: whole(2, 2048).default(250).describe('The length of an article embedding.'),
  maxArticles: whole(1, 200_000)
    .default(20_000)
    .describe('The most articles to learn from. The newest are taken, and the rest are only embedded.'),
  vocabulary: whole(10, 200_000).default(30_000).describe('The most words to know. The commonest are kept.'),
  maxWords: whole(1, 10_000).default(1000).describe('How many words of an article are read, title first.'),
  convolvedWords: whole(1, 10_000).default(100).describe('How many of those words the convolutions read.'),
  wordDimension: whole(2, 1024).default(100).describe('The length of a word vector, unless pre-trained ones set it.'),
  wordVectors: z
    .string()
    .min(1)
    .optional()
    .describe('A file of pre-trained word vectors: GloVe, word2vec or fastText .vec.'),
  trainWordVectors: z.boolean().default(true).describe('Whether training moves the word vectors.'),
  widths: z
    .array(whole(1, 9))
    .min(1)
    .max(9)
    .default([3, 4, 5])
    .describe('How many neighbouring words each convolution sees at once.'),
  filters: whole(1, 512).default(128).describe('The number of filters in each convolution.'),
  topicVector: z
    .boolean()
    .default(true)
    .describe(
      'Whether the embedding starts from, and is held near, the SVD of TF-IDF. Off, word vectors start random.',
    ),
  topicWeight: z.number().min(0).max(1000).default(3).describe('How hard the embedding is held to the topic vector.'),
  keywordDimension: whole(0, 512)
    .default(32)
    .describe("The length of the learned summary of an article's TF-IDF that the dense layer reads. 0 leaves it out."),
  maxLabels: whole(1, 20_000)
    .default(1000)
    .describe('The most categories, tags, entities and publishers to learn, of each. The commonest are kept.'),
  dropout: z
    .number()
    .min(0)
    .max(0.9)
    .default(0.5)
    .describe("The share of the dense layer's inputs hidden in training."),
  learningRate: z.number().positive().max(1).default(0.001).describe("Adam's learning rate."),
  batchSize: whole(1, 1024).default(32).describe('The number of articles in a training step.'),
  epochs: whole(0, 1000).default(10).describe('The most passes over the training split.'),
  patience: whole(1, 1000).default(2).describe('Training stops after this many passes with no better validation loss.'),
  heldOut: z
    .number()
    .min(0)
    .max(0.4)
    .default(0.1)
    .describe('The share of articles in the validation split, and again in the test split.'),
  topics: topicSettings.prefault({}),
});
