/** Pairs a network with weights: new ones, or saved ones that it can read as they were meant. */
import { Random, type Settings } from '@nextread/shared';
import { alignSignals } from './align-signals.ts';
import type { SavedEngine } from './engine.ts';
import { type GateState, TRUSTED, UNTRAINED } from './gate.ts';
import { checkMeaning, incompatibleWeights, type Meaning, meaningOf, releasedMeaning } from './meaning.ts';
import { initialModel, outlineOf } from './model.ts';
import type { DefineNetwork, Network } from './network.ts';
import { withPresentNames } from './released-names.ts';
import type { RankerSetup } from './setup.ts';

/** A neural ranker's `SavedRanker`. Version 0.1.0 saved neither `meaning` nor `gate`. */
export interface SavedNetwork {
  readonly serving: SavedEngine['serving'] & { readonly meaning?: Meaning };
  readonly training?: (SavedEngine['training'] & { readonly gate?: GateState }) | undefined;
}

export interface Restored {
  /** Those that `network` was made from. */
  readonly settings: Settings;
  readonly network: Network;
  readonly meaning: Meaning;
  readonly weights: SavedEngine;
  readonly gate: GateState;
}

export function restore(name: string, define: DefineNetwork, setup: RankerSetup): Restored {
  const space = { name: setup.space ?? null, dimension: setup.content.dimension };
  const saved = setup.saved && (withPresentNames(setup.saved) as SavedNetwork);
  const trainedUnder =
    saved && (saved.serving.meaning ?? releasedMeaning(name, define(setup.saved?.settings ?? setup.settings), space));
  const settings =
    setup.frozen && trainedUnder?.network === name
      ? // Weights that only serve need nothing of the present settings. They read all the article vectors that they hold.
        withOptions(setup.settings, name, {
          ...trainedUnder.options,
          maxVectors: saved!.serving.articleVectors.keys.length,
        })
      : setup.settings;

  const network = define(settings);
  const meaning = { ...meaningOf(name, network, space), modules: setup.signalModules };
  const initial = initialModel(
    network.initialWeights(new Random(settings.seed, 'weights'), setup),
    network.options.size,
  );
  if (!trainedUnder) return { settings, network, meaning, weights: { serving: initial }, gate: UNTRAINED };

  checkMeaning(trainedUnder, meaning);
  const weights = alignSignals(saved, network.signalAxes ?? {}, trainedUnder.signals, meaning.signals);
  if (outlineOf(weights.serving) !== outlineOf(initial)) throw incompatibleWeights('they have other layers');
  return { settings, network, meaning, weights, gate: saved.training?.gate ?? TRUSTED };
}

function withOptions(settings: Settings, name: string, options: object): Settings {
  const { rankers } = settings;
  return { ...settings, rankers: { ...rankers, [name]: { ...Reflect.get(rankers, name), ...options } } };
}
