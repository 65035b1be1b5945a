/** Compares click-through with the reader as the unit, by intervals that hold however often they are looked at. */
import { type Interval, proportionInterval } from '@nextread/nar';
import type { ReaderSums } from '@nextread/store/log';

const ALPHA = 0.05;
/** The check of the groups' sizes runs on every experiment, so it must seldom raise a false alarm. */
const SIZE_ALPHA = 0.001;
/** The number of readers at which the intervals are tightest, relative to those of a single look. */
const TUNED_READERS = 5000;
/** A variance is trusted only with this many readers in the group, and this effective sample size (Kish's). */
const MIN_READERS = 30;
const MIN_EFFECTIVE_READERS = 5;
/** The smallest lift that the time left is estimated for. */
const SMALLEST_LIFT = 0.05;

export type Verdict = 'better' | 'worse' | 'undecided';

export interface Lift {
  /** The treatment's click-through over the control's, less 1. Null where either has no rate, or the control's is 0. */
  readonly relative: number | null;
  /** Null with too few readers. */
  readonly interval: Interval | null;
}

/**
 * How many standard errors an interval spans on each side, where a single look would take 1.96. This is the asymptotic
 * confidence sequence of Waudby-Smith and others, with Robbins' normal mixture as its boundary.
 */
export function criticalValue(readers: number, alpha = ALPHA): number {
  const surprise = -2 * Math.log(alpha);
  const information = (readers / TUNED_READERS) * (surprise + Math.log1p(surprise));
  return Math.sqrt((1 + 1 / information) * (surprise + Math.log1p(information)));
}

const effectiveReaders = ({ answers, answersSquared }: ReaderSums) => answers ** 2 / answersSquared;
const isEnough = (group: ReaderSums) =>
  group.readers >= MIN_READERS && effectiveReaders(group) >= MIN_EFFECTIVE_READERS;
/** Half a click stands in for none, which has no logarithm. */
const clicksOf = ({ clicked }: ReaderSums) => Math.max(clicked, 0.5);

/**
 * The variance of the logarithm of `clicked / answers`, by the delta method over readers. It is never below that of
 * independent answers, since a few clicks can make it look small by luck.
 */
export function logRateVariance(group: ReaderSums): number {
  const { answers, clicked, answersSquared, clickedSquared, answersTimesClicked } = group;
  const rate = clicked / answers;
  const residuals = clickedSquared - 2 * rate * answersTimesClicked + rate ** 2 * answersSquared;
  const besselCorrection = 1 / (1 - 1 / effectiveReaders(group));
  const independent = Math.max(answers - clicked, 0.5) / answers / clicksOf(group);
  return Math.max((besselCorrection * residuals) / clicksOf(group) ** 2, independent);
}

/** Wilson's interval, at the number of independent answers that would give the same variance. */
export function rateInterval(group: ReaderSums): Interval | null {
  if (!isEnough(group)) return null;
  const { answers, clicked, readers } = group;
  const rate = clicked / answers;
  const trials = rate > 0 && rate < 1 ? (1 - rate) / rate / logRateVariance(group) : effectiveReaders(group);
  return proportionInterval(rate * trials, trials, criticalValue(readers));
}

function logLift(treatment: ReaderSums, control: ReaderSums) {
  return {
    estimate: Math.log(clicksOf(treatment) / treatment.answers / (clicksOf(control) / control.answers)),
    error: Math.sqrt(logRateVariance(treatment) + logRateVariance(control)),
    readers: treatment.readers + control.readers,
  };
}

export function compare(treatment: ReaderSums, control: ReaderSums): { lift: Lift; verdict: Verdict } {
  const ratio = treatment.clicked / treatment.answers / (control.clicked / control.answers);
  const relative = Number.isFinite(ratio) ? ratio - 1 : null;
  if (!isEnough(treatment) || !isEnough(control) || treatment.clicked + control.clicked === 0)
    return { lift: { relative, interval: null }, verdict: 'undecided' };
  const { estimate, error, readers } = logLift(treatment, control);
  const margin = criticalValue(readers) * error;
  const [low, high] = [treatment.clicked === 0 ? -1 : Math.expm1(estimate - margin), Math.expm1(estimate + margin)];
  return { lift: { relative, interval: [low, high] }, verdict: low > 0 ? 'better' : high < 0 ? 'worse' : 'undecided' };
}

/**
 * How many times the present readers it would take to tell the lift so far from 0, or `SMALLEST_LIFT` if that is
 * larger. Call it only for groups whose lift has an interval.
 */
export function growthNeeded(treatment: ReaderSums, control: ReaderSums): number {
  const { estimate, error, readers } = logLift(treatment, control);
  const lift = Math.max(Math.abs(estimate), Math.log1p(SMALLEST_LIFT));
  let growth = 1;
  while ((criticalValue(growth * readers) * error) / Math.sqrt(growth) > lift) growth *= 1.05;
  return growth;
}

/** Whether the control group's share of the readers is further from `share` than chance would take it. */
export function isSampleRatioMismatch(treatment: number, control: number, share: number): boolean {
  const readers = treatment + control;
  const error = Math.sqrt(readers * share * (1 - share));
  // The 1 keeps the normal approximation from failing where under one reader is expected in a group.
  return Math.abs(control - share * readers) > 1 + criticalValue(readers, SIZE_ALPHA) * error;
}
