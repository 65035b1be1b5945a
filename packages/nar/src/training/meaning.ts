/** What weights were trained under. It is saved with them, and they are never read under anything else. */
import { InputError } from '@nextread/shared';
import { familiesOf, type SignalNames, signalNames } from '../signals/family.ts';
import type { Network } from './network.ts';
import { releasedSignalNames } from './released-signals.ts';

export interface Meaning {
  readonly network: string;
  /** The options that shape the network. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly signals: SignalNames;
  /** The module of each of the user's own signals, by the signal's name. */
  readonly modules?: Readonly<Record<string, string>> | undefined;
  /** The vector space of the embeddings. */
  readonly space: { readonly name: string | null; readonly dimension: number };
}

/** The options that say only how to train, or where a signal's code is. Any other is taken to shape the network. */
const TRAINING_OPTIONS = new Set([
  'preset',
  'customSignals',
  'learningRate',
  'vectorRate',
  'weightDecay',
  'scoreDecay',
  'topicAlignment',
  'negatives',
  'popularShare',
  'batch',
  'maxClicks',
  'passes',
  'averaging',
  'maxVectors',
]);

export const meaningOf = (name: string, { options, signals }: Network, space: Meaning['space']): Meaning => ({
  network: name,
  options: Object.fromEntries(Object.entries(options).filter(([option]) => !TRAINING_OPTIONS.has(option))),
  signals: signalNames(signals),
  space,
});

/** For weights saved by version 0.1.0. `network` is made from the settings that they were trained under. */
export const releasedMeaning = (name: string, network: Network, space: Meaning['space']): Meaning => ({
  ...meaningOf(name, network, space),
  signals: releasedSignalNames(familiesOf(network.signals)),
});

export const incompatibleWeights = (reason: string): InputError =>
  new InputError(
    `The saved weights do not fit these ranker settings: ${reason}. Restore the settings, or retrain with ` +
      '"nar train --rebuild-from" and a time before the oldest checkpoint.',
  );

/** Throws unless `saved` weights can be read under `wanted`. Signals may be added or reordered. */
export function checkMeaning(saved: Meaning, wanted: Meaning): void {
  const differences: string[] = [];
  const compare = (what: string, ...values: [unknown, unknown]) => {
    const [was, is] = values.map((value) => JSON.stringify(value));
    if (was !== is) differences.push(`${what} was ${was} and is now ${is}`);
  };
  compare('the network', saved.network, wanted.network);
  compare('the vector space', saved.space.name, wanted.space.name);
  compare("the vectors' length", saved.space.dimension, wanted.space.dimension);
  if (saved.network === wanted.network) {
    for (const [option, value] of Object.entries(saved.options))
      if (option !== 'signals') compare(option, value, wanted.options[option]);
    const lost = (['candidate', 'query'] as const).flatMap((kind) =>
      saved.signals[kind].filter((name) => !wanted.signals[kind].includes(name)),
    );
    if (lost.length > 0) differences.push(`they need ${lost.length} signals that are now left out, such as ${lost[0]}`);
  }
  if (differences.length > 0) throw incompatibleWeights(differences.join('; '));
}
