/**
 * Decides after each hour which weights serve. It makes two checks. The hour's new weights are compared with the
 * serving ones on that hour alone, which needs a busy hour. And each hour's predictions test the weights from before
 * it against the last good ones. Neither has trained on them, so this evidence is free, and adds up across quiet hours.
 */
import type { Settings } from '@nextread/shared';
import { isInSample, type Query } from '../context/query.ts';
import type { Verdict } from '../recommend/ranker.ts';
import { addEvidence, type Evidence, isClearlyWorse, isWithin, NO_EVIDENCE } from './evidence.ts';

const GATE_STREAM = 0x6761;

/**
 * The sets of weights that are kept between hours. Several slots often hold the same set.
 * - `latest`: where training had got to before this hour. It is `serving`, except on probation.
 * - `good`: the last weights known to be sound.
 * - `nextGood`: `latest` as it was when the present evidence began. Later weights have had too little testing.
 */
export const SLOTS = ['serving', 'latest', 'good', 'nextGood'] as const;
export type Slot = (typeof SLOTS)[number];
/** `proposed` is what this hour's training gave. */
export type ModelName = Slot | 'proposed';

export interface GateState {
  /** Probation follows a refusal: training goes on, but its weights serve only once they have been shown to be sound. */
  readonly phase: 'untrained' | 'trusted' | 'probation';
  /** `latest` against `good`. Absent while those are the same weights. */
  readonly evidence?: Evidence | undefined;
}

export const UNTRAINED: GateState = { phase: 'untrained' };
export const TRUSTED: GateState = { phase: 'trusted' };

/** Each model's log ranks on some of the hour's predictions. */
export type LogRanks = Readonly<Partial<Record<ModelName, readonly number[]>>>;

export interface Decision {
  readonly verdict: Verdict;
  readonly state: GateState;
  /** The slots that change, and the model that each takes. */
  readonly moves: Readonly<Partial<Record<Slot, ModelName>>>;
  /** Whether training starts again from the weights that serve. */
  readonly restart: boolean;
}

/** Whole sessions are held out, since one's later predictions contain its earlier targets. */
export const isHoldout = (query: Query, { share }: Settings['gate']): boolean => isInSample(query, GATE_STREAM, share);

/** The models whose log ranks `decide` needs, in an hour that has `predictions` to test on. */
export const modelsToTest = ({ evidence }: GateState, predictions: number, gate: Settings['gate']): ModelName[] => [
  'serving',
  ...(evidence ? (['latest', 'good'] as const) : []),
  ...(predictions >= gate.least ? (['proposed'] as const) : []),
];

const allSlots = (model: ModelName) => Object.fromEntries(SLOTS.map((slot) => [slot, model]));

export function decide(state: GateState, areFinite: boolean, ranks: LogRanks, gate: Settings['gate']): Decision {
  const { phase } = state;
  const { serving = [], latest = [], good = [], proposed = [] } = ranks;
  const thisHour = addEvidence(NO_EVIDENCE, proposed, serving);
  const evidence = addEvidence(state.evidence ?? NO_EVIDENCE, latest, good);
  const hasFallenBehind = isClearlyWorse(evidence, gate);

  if (!areFinite && !hasFallenBehind && phase !== 'probation')
    return {
      verdict: 'refused-not-finite',
      state: { phase, evidence: state.evidence && evidence },
      moves: {},
      restart: true,
    };

  if (!areFinite || hasFallenBehind || isClearlyWorse(thisHour, gate)) {
    const isServingSuspect = evidence.total > gate.tolerance * evidence.count;
    return {
      verdict: areFinite ? 'refused-worse' : 'refused-not-finite',
      state: phase === 'untrained' ? UNTRAINED : { phase: 'probation' },
      moves: allSlots(isServingSuspect ? 'good' : 'serving'),
      restart: true,
    };
  }

  if (phase === 'untrained')
    return { verdict: 'accepted', state: TRUSTED, moves: allSlots('proposed'), restart: false };

  if (phase === 'probation' && !isWithin(thisHour, 0, gate) && !isWithin(evidence, gate.tolerance, gate))
    return { verdict: 'refused-worse', state: { phase, evidence }, moves: { latest: 'proposed' }, restart: false };

  // `good` moves on only after no loss at all, so that small losses cannot add up unseen.
  const isProven = isWithin(evidence, 0, gate);
  return {
    verdict: 'accepted',
    state: { phase: 'trusted', evidence: isProven ? NO_EVIDENCE : evidence },
    moves: { serving: 'proposed', latest: 'proposed', ...(isProven && { good: 'nextGood', nextGood: 'proposed' }) },
    restart: false,
  };
}
