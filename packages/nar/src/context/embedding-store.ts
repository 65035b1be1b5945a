import { InputError, keyOf, scaleRows } from '@nextread/shared';
import { type EmbeddingTable, embeddingDimension, embeddingRows } from '@nextread/shared/arrow';
import type { Weight } from '@nextread/shared/tensor';
import { ensureCapacity } from '../collections/capacity.ts';
import { dotProducts } from '../collections/dot-products.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { PairCache } from '../collections/pair-cache.ts';
import { slabAllocator } from '../collections/slab.ts';
import type { LiveArticle } from './articles.ts';
import type { LiveContext } from './live-context.ts';
import { type VectorRows, VectorSearch } from './vector-search.ts';

export interface SavedEmbeddings {
  readonly dimension: number;
  readonly keys: Float64Array;
  readonly values: Float32Array;
}

/** No two stores, and no two states of one store's rows, have the same version. */
let lastVersion = 0;
const newRows = slabAllocator(Int32Array);

/**
 * Frozen article embeddings from one vector space, scaled to unit length. They belong with a model
 * and not with the live context, so that two models on two spaces can share one context.
 */
export class EmbeddingStore implements VectorRows {
  readonly dimension: number;
  readonly search: VectorSearch = new VectorSearch(this);
  private rows: KeyIndex;
  private version = ++lastVersion;
  private values: Float32Array;
  /** Cosines, by rows. Most are asked for again and again, since most readers are on the same few articles. */
  private cache: PairCache | undefined;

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

  get size(): number {
    return this.rows.size;
  }

  rowOf(key: number): number {
    return this.rows.find(key);
  }

  keyAt(row: number): number {
    return this.rows.keys[row]!;
  }

  vectorAt(row: number): Float32Array {
    return this.values.subarray(row * this.dimension, (row + 1) * this.dimension);
  }

  dots(own: number, rows: Int32Array, products: Float64Array): void {
    dotProducts(this.values, this.dimension, own, rows, products);
  }

  /** Adds vectors, or replaces them. Set `areUnchanged` where a saved index that holds them is known to be right. */
  add(table: EmbeddingTable, { areUnchanged = false } = {}): void {
    const { dimension } = this;
    const keys: number[] = [];
    for (const [id, vector] of embeddingRows(table)) {
      if (vector.length !== dimension) {
        throw new InputError(
          `The embedding of article ${id} has ${vector.length} numbers, but the model's have ${dimension}.`,
        );
      }
      const key = keyOf(id);
      keys.push(key);
      if (this.rows.find(key) >= 0) this.cache = undefined;
      const at = this.rows.add(key) * dimension;
      this.version = ++lastVersion;
      this.values = ensureCapacity(this.values, at + dimension);
      this.values.set(vector, at);
      scaleRows(this.values.subarray(at, at + dimension), dimension);
    }
    if (keys.length > 0) this.search.invalidate(areUnchanged ? [] : keys);
  }

  /** `rowOf` its key. The article remembers the answer, since one list asks for it many times. */
  rowOfArticle(article: LiveArticle): number {
    if (article.vectorsVersion !== this.version) {
      article.vectorRow = this.rows.find(article.key);
      article.vectorsVersion = this.version;
    }
    return article.vectorRow;
  }

  rowsOf(articles: readonly LiveArticle[]): Int32Array {
    const rows = newRows(articles.length);
    for (let i = 0; i < rows.length; i++) rows[i] = this.rowOfArticle(articles[i]!);
    return rows;
  }

  has(article: LiveArticle): boolean {
    return this.rowOfArticle(article) >= 0;
  }

  /** The cosine of two articles, or 0 where either has no vector. With many to compare, keep `a` the same. */
  cosine(a: LiveArticle, b: LiveArticle): number {
    return this.has(a) && this.has(b) ? this.cached.get(this.rowOfArticle(a), this.rowOfArticle(b)) : 0;
  }

  /** Writes the cosine of the row `own` with each of `rows`, or 0 where either is -1. */
  cosines(own: number, rows: Int32Array, cosines: Float32Array): void {
    if (own < 0) cosines.fill(0, 0, rows.length);
    else this.cached.getAll(own, rows, cosines);
  }

  private get cached(): PairCache {
    this.cache ??= new PairCache((own, rows, products) => this.dots(own, rows, products));
    return this.cache;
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
      else values.set(this.vectorAt(row), i * dimension);
    }
    return { shape: [articles.length, dimension], values };
  }

  /** Drops the vectors of the articles that `context` no longer knows, and that are not in its archive. */
  prune(context: LiveContext): void {
    const { keys, values } = this.subset((key) => context.articles.has(key) || context.archive.has(key));
    this.rows = new KeyIndex(keys);
    this.version = ++lastVersion;
    this.values = values;
    this.search.rowsMoved();
    this.cache = undefined;
  }

  /** The vectors of the articles that `context` still knows. */
  save(context: LiveContext): SavedEmbeddings {
    return this.subset((key) => context.articles.has(key));
  }

  private subset(keeps: (key: number) => boolean): SavedEmbeddings {
    const keys = this.rows.save().filter(keeps);
    return { dimension: this.dimension, keys, values: this.matrix(Array.from(keys, (key) => ({ key }))).values };
  }
}
