/** An approximate nearest-neighbour index: USearch's HNSW graph (Malkov and Yashunin, 2018) over 8-bit vectors. */
import type { Index } from 'usearch';

/** Links for each vector, and the candidates kept while adding and while searching. */
const GRAPH = { connectivity: 16, expansion_add: 64, expansion_search: 128 };
/** With more threads, the graph would differ from run to run. */
const THREADS = 1;

/** Keys are those of `keyOf`. */
export class AnnIndex {
  private constructor(private readonly index: Index) {}

  /** An empty index, or the one that was saved to `path`. */
  static async open(dimensions: number, path?: string): Promise<AnnIndex> {
    const { Index, MetricKind, ScalarKind } = await import('usearch');
    const index = new Index({
      dimensions,
      metric: MetricKind.Cos,
      quantization: ScalarKind.I8,
      multi: false,
      ...GRAPH,
    });
    if (path !== undefined) index.load(path);
    return new AnnIndex(index);
  }

  get size(): number {
    return this.index.size();
  }

  has(key: number): boolean {
    return this.index.contains(BigInt(key)) === true;
  }

  /** Adds a vector, or replaces it. */
  set(key: number, vector: Float32Array): void {
    if (this.has(key)) this.index.remove(BigInt(key));
    this.index.add(BigInt(key), vector, THREADS);
  }

  search(vector: Float32Array, count: number): number[] {
    return Array.from(this.index.search(vector, count, THREADS).keys, Number);
  }

  save(path: string): void {
    this.index.save(path);
  }
}
