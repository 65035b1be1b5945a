import { MINUTE } from '@nextread/shared';
import { withRoom } from '../collections/room.ts';
import type { Content } from '../content.ts';
import type { LiveArticle } from '../context/articles.ts';
import { type CandidateIds, idsOf } from '../context/candidate-ids.ts';
import type { Query } from '../context/query.ts';
import type { Counts } from '../context/tally.ts';

/** A group of live signals. Each is scaled to lie within a few units of 0. */
export interface SignalFamily {
  /** How many signals it gives for each candidate, and how many for the query as a whole. */
  readonly perCandidate: number;
  readonly perQuery: number;
  write(sheet: Sheet, query: Query, content: Content): void;
}

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/**
 * log₂(value) / 4, read off the bits of a float: exact at powers of two, and straight in between.
 * A network needs no more, and the true logarithm would be most of the cost of all signals.
 */
export function logScale(value: number): number {
  float[0] = value;
  return (bits[0]! - 0x3f800000) * 2 ** -25;
}

export const logCount = (count: number): number => logScale(1 + 4 * count);

/** 0 for about an hour. */
export const logDuration = (milliseconds: number): number => logScale(1 + Math.max(0, milliseconds) / MINUTE) - 1.5;

/** Shares are counted in these parts, so one far below a part reads as nothing. */
const SHARE_UNIT = 1024;

/** Added to a source's total, so that one with two events does not speak as loudly as one with thousands. */
const PRIOR = 10;

/** Where a query's signals go. `values` holds a row of `stride` numbers for each candidate, then the query's own. */
export class Sheet {
  candidates: readonly LiveArticle[] = [];
  ids: CandidateIds = { articles: new Int32Array(0), categories: new Int32Array(0) };
  values: Float32Array = new Float32Array(0);
  /** The first row's next free cell, and the query's. */
  private at = 0;
  private noted = 0;
  private sums: Float32Array = new Float32Array(0);

  constructor(readonly stride: number) {}

  begin(query: Query, candidates: readonly LiveArticle[], values: Float32Array): void {
    this.ids = idsOf(query, candidates);
    this.candidates = candidates;
    this.values = values;
    this.at = 0;
    this.noted = candidates.length * this.stride;
  }

  /** Takes the next `count` columns, and returns where they begin in the first row. */
  columns(count: number): number {
    this.at += count;
    return this.at - count;
  }

  /** Adds a signal of the query as a whole. */
  note(value: number): void {
    this.values[this.noted++] = value;
  }

  /** A column for each half-life: the log of each candidate's share of `counts`. Returns the candidates' places there. */
  shares(counts: Counts): Int32Array {
    const places = counts.placesOf(this.ids.articles);
    for (let column = 0; column < counts.decay.length; column++) {
      this.logColumn(counts, places, column, SHARE_UNIT / (counts.total(column) + 1));
    }
    return places;
  }

  /** One column: `logScale` of 1 plus `scale` times the count at each of `places`. */
  logColumn({ values: counts, decay }: Counts, places: Int32Array, column: number, scale: number): void {
    const { values, stride } = this;
    const factor = scale * decay[column]!;
    const [cell, cellBits] = [float, bits];
    // `| 0` spares each sum a check for overflow.
    for (let i = 0, count = this.candidates.length, at = this.columns(1); i < count; i++, at = (at + stride) | 0) {
      cell[0] = 1 + counts[(places[i]! + column) | 0]! * factor;
      values[at] = ((cellBits[0]! - 0x3f800000) | 0) * 2 ** -25;
    }
  }

  /** One column: the log of each candidate's mean share over several sources, which may have `weights`. */
  meanShare(sources: readonly Counts[], column: number, weights?: readonly number[]): void {
    const { values, stride } = this;
    const count = this.candidates.length;
    this.sums = withRoom(this.sums, count);
    const { sums } = this;
    for (let i = 0; i < count; i++) sums[i] = 0;
    for (let source = 0; source < sources.length; source++) {
      const counts = sources[source]!;
      if (counts.size === 0) continue;
      const places = counts.placesOf(this.ids.articles);
      const { values: raw, decay } = counts;
      const scale = ((weights?.[source] ?? 1 / sources.length) * decay[column]!) / (counts.total(column) + PRIOR);
      for (let i = 0; i < count; i++) sums[i]! += raw[(places[i]! + column) | 0]! * scale;
    }
    for (let i = 0, at = this.columns(1); i < count; i++, at = (at + stride) | 0)
      values[at] = logScale(1 + SHARE_UNIT * sums[i]!);
  }
}
