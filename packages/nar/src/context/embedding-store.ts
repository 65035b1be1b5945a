import { InputError, keyOf, scaleRows } from '@nextread/shared';
import { type EmbeddingTable, embeddingDimension, embeddingRows } from '@nextread/shared/arrow';
import type { Weight } from '@nextread/shared/tensor';
import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { PairCache } from '../collections/pair-cache.ts';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from './articles.ts';
import type { LiveContext } from './live-context.ts';

/** Neighbours are sought among this many of the pool, the latest to join, and this many are remembered. */
const SEARCHED = 2000;
const NEIGHBOURS = 40;

/** What `nearest` has found, and the keys that it has met without a vector. */
const noSearches = () => ({
  found: new WeakMap<readonly LiveArticle[], Map<number, LiveArticle[]>>(),
  lacking: new Set<number>(),
});

export interface SavedEmbeddings {
  readonly dimension: number;
  readonly keys: Float64Array;
  readonly values: Float32Array;
}

/**
 * Frozen article embeddings from one vector space, scaled to unit length. They belong with a model
 * and not with the live context, so that two models on two spaces can share one context.
 */
export class EmbeddingStore {
  readonly dimension: number;
  private rows: KeyIndex;
  private values: Float32Array;
  private searches = noSearches();
  /** By rows. Most are asked for again and again, since most readers are on the same few articles. */
  private cosines: PairCache | undefined;

  /** A dimension of 0 stands for a site with no embeddings. */
  constructor({
    dimension,
    keys = new Float64Array(0),
    values = new Float32Array(0),
  }: Pick<SavedEmbeddings, 'dimension'> & Partial<SavedEmbeddings>) {
    this.dimension = dimension;
    this.rows = new KeyIndex(keys);
    this.values = values;
  }

  static of(table?: EmbeddingTable): EmbeddingStore {
    const content = new EmbeddingStore({ dimension: table ? embeddingDimension(table) : 0 });
    if (table) content.add(table);
    return content;
  }

  /** Adds vectors, or replaces them. */
  add(table: EmbeddingTable): void {
    const { dimension } = this;
    for (const [id, vector] of embeddingRows(table)) {
      if (vector.length !== dimension) {
        throw new InputError(
          `The embedding of article ${id} has ${vector.length} numbers, but the model's have ${dimension}.`,
        );
      }
      const key = keyOf(id);
      const isReplaced = this.rows.find(key) >= 0;
      // A new article's vector, the usual case, changes no search that has been made.
      if (isReplaced || this.searches.lacking.has(key)) this.searches = noSearches();
      if (isReplaced) this.cosines = undefined;
      const at = this.rows.add(key) * dimension;
      this.values = ensureCapacity(this.values, at + dimension);
      this.values.set(vector, at);
      scaleRows(this.values.subarray(at, at + dimension), dimension);
    }
  }

  has({ key }: LiveArticle): boolean {
    return this.rows.find(key) >= 0;
  }

  /** The cosine of two articles, or 0 where either has no vector. */
  cosine(a: LiveArticle, b: LiveArticle): number {
    const [i, j] = [this.rows.find(a.key), this.rows.find(b.key)];
    if (i < 0 || j < 0) return 0;
    this.cosines ??= new PairCache();
    return this.cosines.get(i, j) ?? this.cosines.set(i, j, dotOfRows(this.values, this.dimension, i, j));
  }

  /** From 0 to 1: (1 - cosine) / 2, or on a site without embeddings, whether the categories differ. Undefined if unknown. */
  distance(a: LiveArticle, b: LiveArticle): number | undefined {
    if (this.dimension === 0) return a.category && b.category ? Number(a.categories[0] !== b.categories[0]) : undefined;
    return this.has(a) && this.has(b) ? (1 - this.cosine(a, b)) / 2 : undefined;
  }

  /** The articles' vectors, a row each, in `values` if given. An article without one gets zeros. */
  matrix(
    articles: readonly Pick<LiveArticle, 'key'>[],
    values: Float32Array = new Float32Array(articles.length * this.dimension),
  ): Weight {
    const { dimension } = this;
    for (let i = 0; dimension > 0 && i < articles.length; i++) {
      const row = this.rows.find(articles[i]!.key);
      if (row < 0) values.fill(0, i * dimension, (i + 1) * dimension);
      else values.set(this.values.subarray(row * dimension, (row + 1) * dimension), i * dimension);
    }
    return { shape: [articles.length, dimension], values };
  }

  /** The articles of `among` that are most like `article`, the nearest first. Remembered until a vector changes. */
  nearest(article: LiveArticle, among: readonly LiveArticle[]): readonly LiveArticle[] {
    if (!this.has(article)) return [];
    const { found, lacking } = this.searches;
    const known = found.get(among) ?? new Map<number, LiveArticle[]>();
    found.set(among, known);
    if (!known.has(article.key)) {
      const others = among.slice(-SEARCHED);
      const cosines = others.map((other) => (this.has(other) ? this.cosine(article, other) : -Infinity));
      for (const [index, { key }] of others.entries()) if (cosines[index] === -Infinity) lacking.add(key);
      const indices = highest(cosines, NEIGHBOURS).sort((a, b) => cosines[b]! - cosines[a]!);
      known.set(
        article.key,
        indices.map((index) => others[index]!),
      );
    }
    return known.get(article.key)!;
  }

  /** Drops the vectors that `save` would leave out. */
  prune(context: LiveContext): void {
    const { keys, values } = this.save(context);
    this.rows = new KeyIndex(keys);
    this.values = values;
    this.searches = noSearches();
    this.cosines = undefined;
  }

  /** The vectors of the articles that `context` still knows. */
  save(context: LiveContext): SavedEmbeddings {
    const keys = this.rows.save().filter((key) => context.articles.has(key));
    return { dimension: this.dimension, keys, values: this.matrix(Array.from(keys, (key) => ({ key }))).values };
  }
}

function dotOfRows(values: Float32Array, width: number, a: number, b: number): number {
  let i = a * width;
  let j = b * width;
  const end = i + width;
  // Four sums that do not wait for each other run about three times as fast as one.
  let w = 0;
  let x = 0;
  let y = 0;
  let z = 0;
  for (; i + 4 <= end; i += 4, j += 4) {
    w += values[i]! * values[j]!;
    x += values[i + 1]! * values[j + 1]!;
    y += values[i + 2]! * values[j + 2]!;
    z += values[i + 3]! * values[j + 3]!;
  }
  for (; i < end; i++, j++) w += values[i]! * values[j]!;
  return w + x + y + z;
}
