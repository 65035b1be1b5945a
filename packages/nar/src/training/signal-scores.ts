/** The part of a score that comes from a candidate's live signals. */
import type { Random } from '@nextread/shared';
import {
  add,
  concat,
  dense,
  glorotWeight,
  project,
  relu,
  type Tensor,
  type Tensors,
  tensorOf,
  type Weights,
  zeroWeight,
} from '@nextread/shared/tensor';
import type { Signals } from '../signals/family.ts';
import type { SignalAxes } from './align-signals.ts';
import type { Layout, SignalRows } from './batch.ts';
import { dotData, repeat } from './layers.ts';

export const SIGNAL_AXES: SignalAxes = {
  signals: { rows: 'candidate' },
  condition: { rows: 'query' },
  trust: { rows: 'query', columns: 'candidate' },
};

export function signalWeights(random: Random, signals: Signals, units: number, hidden: readonly number[]): Weights {
  if (signals.perCandidate === 0) return {};
  const weights: Weights = {
    signals: glorotWeight(random, signals.perCandidate, hidden[0]!),
    condition: glorotWeight(random, units + signals.perQuery, hidden[0]!),
    conditionBias: zeroWeight(hidden[0]!),
    trust: zeroWeight(units + signals.perQuery, signals.perCandidate),
  };
  hidden.forEach((width, layer) => {
    const next = hidden[layer + 1];
    weights[`signalLayer${layer}`] = glorotWeight(random, width, next ?? 1);
    // A bias on the last layer would move every candidate alike.
    if (next) weights[`signalBias${layer}`] = zeroWeight(next);
  });
  return weights;
}

/**
 * [candidates, 1]: a small MLP over the signals, conditioned on the session's `state`, plus their sum weighted by how far
 * that session trusts each. An MLP learns such products only slowly, and which signals to trust changes by the hour.
 */
export function signalScores(
  w: Tensors,
  { ofCandidates, ofQueries }: SignalRows,
  state: Tensor,
  { owners }: Layout,
): Tensor {
  const signals = tensorOf(ofCandidates); // [candidates, signals]
  const session = concat([state, tensorOf(ofQueries)]); // [predictions, units + the query's signals]
  let layer = add(project(signals, w.signals!), repeat(dense(session, w.condition!, w.conditionBias), owners));
  for (let depth = 0; w[`signalLayer${depth}`]; depth++) {
    layer = dense(relu(layer), w[`signalLayer${depth}`]!, w[`signalBias${depth}`]);
  }
  return add(layer, dotData(signals, repeat(dense(session, w.trust!), owners)));
}
