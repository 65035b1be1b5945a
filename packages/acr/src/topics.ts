/**
 * What DAINN (section 3.2.4, equations 10 and 22) needs to know of an article: its mix of dynamic
 * topics and its distribution over words. The topic model is Greene and Cross's (2017): NMF in each
 * time window, then NMF over the topics of all windows.
 */
import { type Article, DAY, Random, type Settings } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import type { Weight } from '@nextread/shared/tensor';
import { factorize, mixesOf } from './algebra/nmf.ts';
import { rowOf, runsOf } from './algebra/rows.ts';
import { type SparseRow, stackRows, stackUsedColumns } from './algebra/sparse.ts';
import { selectArticles } from './selection.ts';
import { ArticleEncoder, fitVocabulary, type Vocabulary } from './text/vocabulary.ts';

const VOCABULARY_SIZE = 10_000;
/** A window stays open until it has this many articles for each topic. */
const ARTICLES_PER_TOPIC = 5;
/** A window's topic enters the second factorisation as this many of its words. */
const WINDOW_TOPIC_WORDS = 50;
const TOP_WORDS = 10;
const DESCRIBED_AT_ONCE = 4096;

/** Plain data, which `encodeSnapshot` can save. */
export interface TopicModel {
  readonly vocabulary: Vocabulary;
  /** [words, topics] */
  readonly topics: Weight;
  /** The numbers of the words that distributions are over, most telling first. */
  readonly telling: Int32Array;
}

export interface TopicDescription {
  /** Each article's mix of topics. It sums to 1, or to 0 where the article touches none. */
  readonly topics: EmbeddingTable;
  /** Each article's distribution over `wordList`. It sums to 1, or to 0 where the article uses none of them. */
  readonly words: EmbeddingTable;
  /** Each topic's heaviest words. */
  readonly topWords: readonly (readonly string[])[];
  readonly wordList: readonly string[];
}

/** Learns topics and telling words. Give it only the articles known by the time that it stands for. */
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
    return heaviestWords(factorize(matrix, count, random), WINDOW_TOPIC_WORDS).map(({ columns, values }) => ({
      columns: columns.map((column) => matrix.used[column]!),
      values,
    }));
  };
  // One window's topics are the dynamic topics already.
  const rows = windows.length > 1 ? windows.flatMap(windowTopics) : windows[0]!;
  const topics = factorize(stackRows(rows, size), count, random);
  return { vocabulary, topics, telling: tellingWords(windows.flat(), size, words) };
}

/** Describes any articles, old or new, each by itself. */
export function applyTopics(model: TopicModel, articles: readonly Article[]): TopicDescription {
  const { vocabulary, topics, telling } = model;
  const count = topics.shape[1]!;
  const encoder = new ArticleEncoder(vocabulary);
  const placeOf = new Int32Array(vocabulary.words.length).fill(-1);
  for (const [place, word] of telling.entries()) placeOf[word] = place;

  const mixes = new Float32Array(articles.length * count);
  const distributions = new Float32Array(articles.length * telling.length);
  let done = 0;
  for (const run of runsOf(articles, DESCRIBED_AT_ONCE)) {
    const rows = run.map((article) => encoder.encode(article).tfidf);
    mixes.set(mixesOf(stackRows(rows, vocabulary.words.length), topics), done * count);
    for (const { columns, values } of rows) {
      const distribution = rowOf(distributions, telling.length, done);
      columns.forEach((word, at) => {
        if (placeOf[word]! >= 0) distribution[placeOf[word]!] = values[at]!;
      });
      toShares(distribution);
      toShares(rowOf(mixes, count, done++));
    }
  }

  const ids = articles.map((article) => article.id);
  const spell = (words: Int32Array) => Array.from(words, (word) => vocabulary.words[word]!);
  return {
    topics: embeddingTable(ids, mixes, count),
    words: embeddingTable(ids, distributions, telling.length),
    topWords: heaviestWords(topics, TOP_WORDS).map(({ columns }) => spell(columns)),
    wordList: spell(telling),
  };
}

/** Cuts articles, by date, into windows of at least `span` and `least` articles. Undated ones come first. */
export function timeWindows(articles: readonly Article[], span: number, least: number): Article[][] {
  const timeOf = (article: Article) => article.publishedAt ?? Number.MIN_SAFE_INTEGER;
  const windows: Article[][] = [];
  for (const [at, article] of articles.toSorted((a, b) => timeOf(a) - timeOf(b)).entries()) {
    const open = windows.at(-1);
    const full = open && open.length >= least && timeOf(article) - timeOf(open[0]!) >= span;
    if (!open || (full && articles.length - at >= least)) windows.push([article]);
    else open.push(article);
  }
  return windows;
}

/** The places of the `limit` greatest of `weights` that are above zero, greatest first. */
const heaviest = (weights: Float32Array, limit: number): Int32Array =>
  Int32Array.from(weights.keys())
    .filter((at) => weights[at]! > 0)
    .sort((a, b) => weights[b]! - weights[a]! || a - b)
    .slice(0, limit);

function heaviestWords({ shape, values }: Weight, limit: number): SparseRow[] {
  const [words, count] = shape as [number, number];
  return Array.from({ length: count }, (_, topic) => {
    const weights = new Float32Array(words).map((_, word) => values[word * count + topic]!);
    const columns = heaviest(weights, limit);
    return { columns, values: Float32Array.from(columns, (word) => weights[word]!) };
  });
}

/** The words that carry most of the articles' TF-IDF. Squaring favours a word that matters where it appears. */
function tellingWords(rows: readonly SparseRow[], size: number, limit: number): Int32Array {
  const squares = new Float32Array(size);
  for (const { columns, values } of rows) {
    for (let at = 0; at < columns.length; at++) squares[columns[at]!]! += values[at]! ** 2;
  }
  return heaviest(squares, limit);
}

function toShares(values: Float32Array): void {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at]!;
  if (total > 0) for (let at = 0; at < values.length; at++) values[at]! /= total;
}
