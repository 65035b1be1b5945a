/**
 * What DAINN (section 3.2.4, equations 10 and 22) needs to know of an article: its mix of dynamic
 * topics and its distribution over words. The topic model is Greene and Cross's (2017): NMF in each
 * time window, then NMF over the topics of all windows.
 */
import { type Article, DAY, Random, type Settings } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import type { Weight } from '@nextread/shared/tensor';
import { coefficientsOf, factorize } from './algebra/nmf.ts';
import { chunks, rowOf } from './algebra/rows.ts';
import { type SparseRow, stackRows, stackUsedColumns } from './algebra/sparse.ts';
import { selectArticles } from './selection.ts';
import { ArticleEncoder, fitVocabulary, type Vocabulary } from './text/vocabulary.ts';

const VOCABULARY_SIZE = 10_000;
/** A time window is extended until it has this many articles per topic. */
const ARTICLES_PER_TOPIC = 5;
/** A window's topic is cut to this many top words before the second factorisation. */
const WINDOW_TOPIC_WORDS = 50;
const TOP_WORDS = 10;
const BATCH_SIZE = 4096;

/** Plain data, which `encodeSnapshot` can save. */
export interface TopicModel {
  readonly vocabulary: Vocabulary;
  /** [words, topics] */
  readonly topics: Weight;
  /** The vocabulary indices of the words that distributions cover, by descending TF-IDF weight. */
  readonly keywords: Int32Array;
}

export interface TopicDescription {
  /** Each article's mix of topics. It sums to 1, or to 0 where the article touches none. */
  readonly topics: EmbeddingTable;
  /** Each article's distribution over `wordList`. It sums to 1, or to 0 where the article uses none of them. */
  readonly words: EmbeddingTable;
  /** Each topic's top words. */
  readonly topWords: readonly (readonly string[])[];
  readonly wordList: readonly string[];
}

/** Fits topics and keywords. To avoid leaking the future, pass only articles published before the time of use. */
export function fitTopics(articles: readonly Article[], settings: Settings): TopicModel {
  const { count, windowDays, words } = settings.acr.topics;
  const random = new Random(settings.seed, 'topics');
  const selected = selectArticles(articles, settings);
  const vocabulary = fitVocabulary(selected, VOCABULARY_SIZE, settings.acr.maxWords);
  const size = vocabulary.words.length;
  const encoder = new ArticleEncoder(vocabulary);
  const windows = timeWindows(selected, windowDays * DAY, count * ARTICLES_PER_TOPIC).map((window) =>
    window.map((article) => encoder.encode(article).tfidf),
  );

  const windowTopics = (window: readonly SparseRow[]): SparseRow[] => {
    const matrix = stackUsedColumns(window, size);
    return topWordsOf(factorize(matrix, count, random), WINDOW_TOPIC_WORDS).map(({ columns, values }) => ({
      columns: columns.map((column) => matrix.used[column]!),
      values,
    }));
  };
  // One window's topics are the dynamic topics already.
  const rows = windows.length > 1 ? windows.flatMap(windowTopics) : windows[0]!;
  const topics = factorize(stackRows(rows, size), count, random);
  return { vocabulary, topics, keywords: selectKeywords(windows.flat(), size, words) };
}

/** Computes topic and word distributions. Articles need not be from the training set, and do not affect each other. */
export function applyTopics(model: TopicModel, articles: readonly Article[]): TopicDescription {
  const { vocabulary, topics, keywords } = model;
  const count = topics.shape[1]!;
  const encoder = new ArticleEncoder(vocabulary);
  const keywordIndex = new Int32Array(vocabulary.words.length).fill(-1);
  for (const [index, word] of keywords.entries()) keywordIndex[word] = index;

  const mixtures = new Float32Array(articles.length * count);
  const distributions = new Float32Array(articles.length * keywords.length);
  let done = 0;
  for (const chunk of chunks(articles, BATCH_SIZE)) {
    const rows = chunk.map((article) => encoder.encode(article).tfidf);
    mixtures.set(coefficientsOf(stackRows(rows, vocabulary.words.length), topics), done * count);
    for (const { columns, values } of rows) {
      const distribution = rowOf(distributions, keywords.length, done);
      columns.forEach((word, i) => {
        if (keywordIndex[word]! >= 0) distribution[keywordIndex[word]!] = values[i]!;
      });
      normalizeSum(distribution);
      normalizeSum(rowOf(mixtures, count, done++));
    }
  }

  const ids = articles.map((article) => article.id);
  const wordsAt = (words: Int32Array) => Array.from(words, (word) => vocabulary.words[word]!);
  return {
    topics: embeddingTable(ids, mixtures, count),
    words: embeddingTable(ids, distributions, keywords.length),
    topWords: topWordsOf(topics, TOP_WORDS).map(({ columns }) => wordsAt(columns)),
    wordList: wordsAt(keywords),
  };
}

/** Cuts articles, by date, into windows of at least `span` and `minArticles` articles. Undated ones come first. */
export function timeWindows(articles: readonly Article[], span: number, minArticles: number): Article[][] {
  const timeOf = (article: Article) => article.publishedAt ?? Number.MIN_SAFE_INTEGER;
  const windows: Article[][] = [];
  for (const [i, article] of articles.toSorted((a, b) => timeOf(a) - timeOf(b)).entries()) {
    const open = windows.at(-1);
    const full = open && open.length >= minArticles && timeOf(article) - timeOf(open[0]!) >= span;
    if (!open || (full && articles.length - i >= minArticles)) windows.push([article]);
    else open.push(article);
  }
  return windows;
}

/** The indices of the `limit` largest positive `weights`, largest first. */
const topIndices = (weights: Float32Array, limit: number): Int32Array =>
  Int32Array.from(weights.keys())
    .filter((i) => weights[i]! > 0)
    .sort((a, b) => weights[b]! - weights[a]! || a - b)
    .slice(0, limit);

function topWordsOf({ shape, values }: Weight, limit: number): SparseRow[] {
  const [words, count] = shape as [number, number];
  return Array.from({ length: count }, (_, topic) => {
    const weights = new Float32Array(words).map((_, word) => values[word * count + topic]!);
    const columns = topIndices(weights, limit);
    return { columns, values: Float32Array.from(columns, (word) => weights[word]!) };
  });
}

/** The words with the largest sum of squared TF-IDF. Squaring favours words that are prominent where they occur. */
function selectKeywords(rows: readonly SparseRow[], size: number, limit: number): Int32Array {
  const squares = new Float32Array(size);
  for (const { columns, values } of rows) {
    for (let i = 0; i < columns.length; i++) squares[columns[i]!]! += values[i]! ** 2;
  }
  return topIndices(squares, limit);
}

function normalizeSum(values: Float32Array): void {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  if (total > 0) for (let i = 0; i < values.length; i++) values[i]! /= total;
}
