import { closeSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { ensureCapacity } from '@nextread/nar/serving';
import { NextreadError, scaleRows } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import {
  type Neighbour,
  rowsIn,
  type Space,
  sampleVectors,
  vectorOffsets,
  type Workspace,
} from '@nextread/store/workspace';
import { RecordFile } from './record-file.ts';
import { Sketches } from './sketches.ts';

/** This many vectors are compared exactly, and this many more for each neighbour wanted. */
const COMPARED = { least: 1000, perNeighbour: 2 };
/** A search lets the event loop run after reading this many vectors. */
const READ_AT_ONCE = 2000;
/** The mean is that of this many vectors. */
const SAMPLE = 1000;
/** A space that has grown this many times over may have another mean. */
const MOST_GROWTH = 4;

/**
 * Finds neighbours among all the vectors of one space. Sketches in memory pick the likely ones, and only those are read
 * from the space's files. It keeps those open, so it needs no manifest.
 */
export class VectorIndex implements Disposable {
  /** It holds the batches before this one. */
  private batches = 0;
  private readonly ids: RecordFile;
  private readonly sketches: Sketches;
  /** By the part's file name. */
  private readonly files = new Map<string, number>();
  /** For each row: the descriptor of its file, and its vector's offset there. */
  private descriptors = new Int32Array(0);
  private offsets = new Float64Array(0);

  private constructor(
    private readonly first: Space,
    mean: Float32Array,
  ) {
    this.ids = new RecordFile(rowsIn(first.parts));
    this.sketches = new Sketches(mean, rowsIn(first.parts));
  }

  static async build(workspace: Workspace, space: Space): Promise<VectorIndex> {
    const sample = await sampleVectors(workspace, space, SAMPLE);
    const mean = new Float32Array(space.dimension);
    for (const [, vector] of embeddingRows(sample))
      for (const [at, value] of scaleRows(vector, vector.length).entries()) mean[at]! += value / sample.numRows;
    const index = new VectorIndex(space, mean);
    try {
      await index.update(workspace, space);
      return index;
    } catch (error) {
      index[Symbol.dispose]();
      throw error;
    }
  }

  /** Whether `update` can bring it to `space`. */
  suits({ name, parts }: Space): boolean {
    return name === this.first.name && rowsIn(parts) <= MOST_GROWTH * rowsIn(this.first.parts);
  }

  covers({ name, batches }: Space): boolean {
    return name === this.first.name && this.batches >= batches;
  }

  /** Takes in the new parts. One that merges others is new too, so no row is left in a file that has gone. */
  async update(workspace: Workspace, space: Space): Promise<void> {
    for (const part of space.parts.filter(({ batch }) => batch >= this.batches)) {
      const descriptor = this.files.get(part.file) ?? openSync(workspace.pathOf(part), 'r');
      this.files.set(part.file, descriptor);
      for await (const located of vectorOffsets(workspace, space, part)) this.add(descriptor, located);
    }
    this.closeFiles((file) => !space.parts.some((part) => part.file === file));
    this.batches = space.batches;
  }

  has(id: string): boolean {
    return this.ids.numberOf(id) >= 0;
  }

  /** The `count` nearest to an article that it has, the nearest first. */
  async nearest(id: string, count: number): Promise<Neighbour[]> {
    const own = this.ids.numberOf(id);
    const { dimension } = this.first;
    const wanted = scaleRows(this.read(own, new Float32Array(dimension)), dimension);
    const other = new Float32Array(dimension);
    const compared: { row: number; cosine: number }[] = [];
    for (const row of this.sketches.nearest(own, COMPARED.least + COMPARED.perNeighbour * count)) {
      if (compared.length % READ_AT_ONCE === READ_AT_ONCE - 1) await setImmediate();
      compared.push({ row, cosine: cosineWithUnit(this.read(row, other), wanted) });
    }
    compared.sort((a, b) => b.cosine - a.cosine);
    // All that tie with the last are named, so that the order of the rows makes no difference.
    const least = compared[count - 1]?.cosine ?? -Infinity;
    return compared
      .filter(({ cosine }) => cosine >= least)
      .map(({ row, cosine }) => ({ id: this.ids.textAt(row), cosine }))
      .sort((a, b) => b.cosine - a.cosine || (a.id < b.id ? -1 : 1))
      .slice(0, count);
  }

  /** Reads neighbouring vectors of one file at once. */
  private add(descriptor: number, located: readonly { id: string; offset: number }[]): void {
    const vector = new Float32Array(this.first.dimension);
    const vectorBytes = Buffer.from(vector.buffer);
    const start = located[0]!.offset;
    const bytes = Buffer.alloc(located.at(-1)!.offset + vector.byteLength - start);
    readSync(descriptor, bytes, 0, bytes.length, start);
    for (const [index, row] of this.ids.put(located.map(({ id }) => [id, id])).entries()) {
      const { offset } = located[index]!;
      this.descriptors = ensureCapacity(this.descriptors, row + 1);
      this.offsets = ensureCapacity(this.offsets, row + 1);
      this.descriptors[row] = descriptor;
      this.offsets[row] = offset;
      bytes.copy(vectorBytes, 0, offset - start);
      this.sketches.set(row, vector);
    }
  }

  private read(row: number, vector: Float32Array): Float32Array {
    if (this.files.size === 0) throw new NextreadError('The vectors were replaced during the search. Ask again.');
    readSync(this.descriptors[row]!, vector, 0, vector.byteLength, this.offsets[row]!);
    return vector;
  }

  private closeFiles(isUnused: (file: string) => boolean): void {
    for (const [file, descriptor] of this.files) if (isUnused(file) && this.files.delete(file)) closeSync(descriptor);
  }

  [Symbol.dispose](): void {
    this.closeFiles(() => true);
    this.ids[Symbol.dispose]();
  }
}

/** A vector of zeros comes last, as in `scanNearest`. */
function cosineWithUnit(vector: Float32Array, unit: Float32Array): number {
  let product = 0;
  let squares = 0;
  for (let i = 0; i < vector.length; i++) {
    product += vector[i]! * unit[i]!;
    squares += vector[i]! * vector[i]!;
  }
  return squares === 0 ? -1 : Math.min(1, product / Math.sqrt(squares));
}
