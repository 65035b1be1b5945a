import { MINUTE } from '@nextread/shared';
import type { Content } from '../content.ts';
import type { LiveArticle } from '../context/articles.ts';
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

/** 0 for a share of nothing, and about 1 for one in 64. */
export const logShare = (share: number): number => logScale(1 + 1024 * share);

/** Where one query's signals go. `values` holds a row of `stride` numbers for each candidate, then the query's own. */
export class Sheet {
  /** The first row's next free cell, and the query's. */
  private at = 0;
  private noted: number;

  constructor(
    readonly candidates: readonly LiveArticle[],
    readonly values: Float32Array,
    readonly stride: number,
  ) {
    this.noted = candidates.length * stride;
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

  /** A column for each half-life: the log of each candidate's share of `counts`. */
  shares(counts: Counts): void {
    const { candidates, values, stride } = this;
    const { values: raw, decay } = counts;
    const width = decay.length;
    const scales = decay.map((factor, column) => factor / (counts.total(column) + 1));
    for (let i = 0, at = this.columns(width); i < candidates.length; i++, at += stride) {
      const from = counts.locate(candidates[i]!.key);
      for (let column = 0; column < width; column++)
        values[at + column] = logShare(raw[from + column]! * scales[column]!);
    }
  }

  /** One column: the log of each candidate's mean share over several sources. */
  meanShare(sources: readonly Counts[], column: number): void {
    const { candidates, values, stride } = this;
    const start = this.columns(1);
    for (let i = 0, at = start; i < candidates.length; i++, at += stride) values[at] = 0;
    for (const counts of sources) {
      if (counts.targets.size === 0) continue;
      const scale = counts.decay[column]! / (counts.total(column) + PRIOR) / sources.length;
      for (let i = 0, at = start; i < candidates.length; i++, at += stride) {
        values[at]! += counts.values[counts.locate(candidates[i]!.key) + column]! * scale;
      }
    }
    for (let i = 0, at = start; i < candidates.length; i++, at += stride) values[at] = logShare(values[at]!);
  }
}

/** Added to a source's total, so that one with two events does not speak as loudly as one with thousands. */
const PRIOR = 10;
