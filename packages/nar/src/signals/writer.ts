import { ensureCapacity } from '../collections/capacity.ts';
import type { LiveArticle } from '../context/articles.ts';
import { type CandidateIds, idsOf } from '../context/candidate-ids.ts';
import type { CountColumns } from '../context/counters.ts';
import type { Counts } from '../context/decayed-counts.ts';
import type { Query } from '../context/query.ts';
import type { SignalDeclarations } from './family.ts';
import { logScale } from './scales.ts';

/** Shares are multiplied by this before the log, so a share far below its inverse reads as 0. */
const SHARE_UNIT = 1024;

/** Added to a source's total, so that a share of two events counts for less than the same share of thousands. */
const PRIOR = 10;

/** Declares a signal `name.column` for each column of a counter, for `SignalWriter.shares` to write. */
export const declareShares = (declare: SignalDeclarations, name: string, counter: CountColumns, meaning: string) =>
  Object.keys(counter).map((column) => declare.candidate(`${name}.${column}`, meaning));

/** Writes one query's signals: a row of `stride` numbers for each candidate, and then the query's own. */
export class SignalWriter {
  candidates: readonly LiveArticle[] = [];
  ids: CandidateIds = { articles: new Int32Array(0), categories: new Int32Array(0) };
  private values: Float32Array = new Float32Array(0);

  constructor(private readonly stride: number) {}

  /** Returns the `length` numbers that will be written. They start as zeros, and the next call overwrites them. */
  begin(query: Query, candidates: readonly LiveArticle[], length: number): Float32Array {
    this.ids = idsOf(query, candidates);
    this.candidates = candidates;
    this.values = ensureCapacity(this.values, length);
    return this.values.subarray(0, length).fill(0);
  }

  /** `row` is the candidate's index. */
  candidateSignal(row: number, column: number, value: number): void {
    this.values[row * this.stride + column] = value;
  }

  querySignal(column: number, value: number): void {
    this.values[this.candidates.length * this.stride + column] = value;
  }

  /** The log of each candidate's share of `counts`, at each half-life. Returns the candidates' offsets in `counts`. */
  shares(columns: readonly number[], counts: Counts): Int32Array {
    const offsets = counts.offsetsOf(this.ids.articles);
    for (let count = 0; count < columns.length; count++) {
      this.logCounts(columns[count]!, counts, offsets, count, SHARE_UNIT / (counts.total(count) + 1));
    }
    return offsets;
  }

  /** `logScale` of 1 plus `scale` times the count at each of `offsets`, from the counter's column `count`. */
  logCounts(
    column: number,
    { values: counts, decay }: Counts,
    offsets: Int32Array,
    count: number,
    scale: number,
  ): void {
    const { values, stride } = this;
    const factor = scale * decay[count]!;
    // The hottest loop of all: `| 0` spares each sum a check for overflow.
    for (let i = 0, rows = this.candidates.length, at = column; i < rows; i++, at = (at + stride) | 0)
      values[at] = logScale(1 + counts[(offsets[i]! + count) | 0]! * factor);
  }

  /** The log of each candidate's mean share over several sources, which may have `weights`. */
  meanShare(column: number, sources: readonly Counts[], count: number, weights?: readonly number[]): void {
    this.meanShares([column], sources, [count], weights);
  }

  /** `meanShare` of several of the sources' columns, with one look-up for all of them. */
  meanShares(
    columns: readonly number[],
    sources: readonly Counts[],
    counts: readonly number[],
    weights?: readonly number[],
  ): void {
    const { values, stride } = this;
    const rows = this.candidates.length;
    let isEmpty = true;
    // The shares are added up where their logs will go.
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index]!;
      if (source.size === 0) continue;
      isEmpty = false;
      const offsets = source.offsetsOf(this.ids.articles);
      const { values: raw, decay } = source;
      for (let which = 0; which < counts.length; which++) {
        const count = counts[which]!;
        const scale = ((weights?.[index] ?? 1 / sources.length) * decay[count]!) / (source.total(count) + PRIOR);
        for (let i = 0, at = columns[which]!; i < rows; i++, at = (at + stride) | 0)
          values[at]! += raw[(offsets[i]! + count) | 0]! * scale;
      }
    }
    if (isEmpty) return;
    for (const column of columns) {
      for (let at = column, end = rows * stride; at < end; at = (at + stride) | 0)
        values[at] = logScale(1 + SHARE_UNIT * values[at]!);
    }
  }
}
