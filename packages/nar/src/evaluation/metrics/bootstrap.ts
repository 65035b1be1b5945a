import { Random } from '@nextread/shared';
import { type Interval, quantiles } from './statistics.ts';

const RESAMPLES = 1000;
/** With fewer hours than this, resampling them would claim a certainty that is not there. */
export const FEWEST_HOURS = 5;
/** A longer run is resampled in blocks of consecutive hours, which bounds the work. */
const MOST_BLOCKS = 1000;

/** One metric's means for two rankers, over the same predictions of one hour. */
export interface PairedHour {
  readonly predictions: number;
  readonly ranker: number;
  readonly baseline: number;
}

export interface Comparison {
  readonly hours: number;
  /** The ranker's pooled mean less the baseline's, and its 95% interval. */
  readonly difference: number;
  readonly interval: Interval | null;
  /** The difference as a share of the baseline's mean. It has no value where that may be 0. */
  readonly relative: number | null;
  readonly relativeInterval: Interval | null;
}

/**
 * Compares two rankers by a paired percentile bootstrap. Whole hours are resampled, because the
 * predictions of an hour share its news and so are not independent. `hours` must not be empty.
 */
export function pairedBootstrap(hours: readonly PairedHour[], seed: number): Comparison {
  const blocks = Math.min(hours.length, MOST_BLOCKS);
  const counts = new Float64Array(blocks);
  const leads = new Float64Array(blocks);
  const bases = new Float64Array(blocks);
  hours.forEach(({ predictions, ranker, baseline }, hour) => {
    const block = Math.floor((hour * blocks) / hours.length);
    counts[block]! += predictions;
    leads[block]! += predictions * (ranker - baseline);
    bases[block]! += predictions * baseline;
  });

  const pool = (choose: (draw: number) => number) => {
    let count = 0;
    let lead = 0;
    let base = 0;
    for (let draw = 0; draw < blocks; draw++) {
      const block = choose(draw);
      count += counts[block]!;
      lead += leads[block]!;
      base += bases[block]!;
    }
    return { difference: lead / count, relative: base > 0 ? lead / base : null };
  };

  const random = new Random(seed, 'bootstrap');
  const anyBlock = () => random.below(blocks);
  const resamples = Array.from({ length: hours.length < FEWEST_HOURS ? 0 : RESAMPLES }, () => pool(anyBlock));
  const intervalOf = (figure: 'difference' | 'relative') => {
    const values = resamples.map((resample) => resample[figure]);
    return values.includes(null) ? null : quantiles(values, [0.025, 0.975]);
  };
  return {
    hours: hours.length,
    ...pool((draw) => draw),
    interval: intervalOf('difference'),
    relativeInterval: intervalOf('relative'),
  };
}
