import { InputError, resolveSettings, type Settings } from '@nextread/shared';
import type { NamedRanker, Ranker } from '../recommend/ranker.ts';
import type { DefineNetwork } from '../training/network.ts';
import type { RankerSetup } from '../training/setup.ts';
import { contentBased } from './content-based.ts';
import { customRanker } from './custom.ts';
import { customSignalsFor } from './custom-signals.ts';
import { mostRead } from './most-read.ts';
import { coOccurrence, itemKnn, sequentialRules } from './pair-rules.ts';
import { popular } from './popular.ts';
import { recentlyPopular } from './recently-popular.ts';
import { trendingRules } from './trending-rules.ts';
import { vSknn } from './v-sknn.ts';

type Entry = {
  /** A `model` is compared with the baselines. A `default-baseline` runs unless other rankers are asked for. */
  readonly kind: 'model' | 'default-baseline' | 'baseline';
} & (
  | { create(setup: RankerSetup): Ranker }
  /** A network is imported when it is needed, so that a run without one never loads TensorFlow. */
  | { network(): Promise<DefineNetwork> }
);

const RANKERS: Readonly<Record<string, Entry>> = {
  dainn: { kind: 'model', network: async () => (await import('./dainn.ts')).dainn },
  chameleon: { kind: 'model', network: async () => (await import('./chameleon.ts')).chameleon },
  gru4rec: { kind: 'baseline', network: async () => (await import('./gru4rec.ts')).gru4rec },
  narm: { kind: 'baseline', network: async () => (await import('./narm.ts')).narm },
  'narm-e': { kind: 'baseline', network: async () => (await import('./narm.ts')).narmE },
  hrnn: { kind: 'baseline', network: async () => (await import('./hrnn.ts')).hrnn },
  'bpr-mf': { kind: 'baseline', network: async () => (await import('./bpr-mf.ts')).bprMf },
  'v-sknn': { kind: 'baseline', create: vSknn },
  'trending-rules': { kind: 'default-baseline', create: trendingRules },
  'most-read': { kind: 'default-baseline', create: mostRead },
  'co-occurrence': { kind: 'default-baseline', create: coOccurrence },
  'sequential-rules': { kind: 'default-baseline', create: sequentialRules },
  'item-knn': { kind: 'default-baseline', create: itemKnn },
  'recently-popular': { kind: 'default-baseline', create: recentlyPopular },
  'content-based': { kind: 'default-baseline', create: contentBased },
  popular: { kind: 'baseline', create: popular },
};

export const RANKER_NAMES: readonly string[] = Object.keys(RANKERS);

export const isBuiltInRanker = (name: string): boolean => name === 'all' || Object.hasOwn(RANKERS, name);

/** The source of the user's own ranker with this name, if there is one. */
function customSource(name: string, { customRankers, variants }: Settings): string | undefined {
  if (!Object.hasOwn(customRankers, name)) return undefined;
  if (isBuiltInRanker(name) || Object.hasOwn(variants, name))
    throw new InputError(`${customRankers[name]}: the name "${name}" is that of a built-in ranker or a variant.`);
  return customRankers[name];
}

/** The rankers that `settings` asks to score. It throws on a name or a variant that is wrong. */
export function chosenRankers(settings: Settings): string[] {
  const variants = Object.keys(settings.variants);
  const varied = Object.values(settings.variants).map(({ ranker }) => ranker);
  const usual = [
    'dainn',
    ...variants,
    ...varied,
    ...RANKER_NAMES.filter((name) => RANKERS[name]!.kind === 'default-baseline'),
  ];
  const names = (settings.replay.rankers ?? usual).flatMap((name) =>
    name === 'all' ? [...RANKER_NAMES, ...variants] : name,
  );
  for (const name of names) if (!customSource(name, settings)) resolveRanker(name, settings);
  return [...new Set(names)];
}

/** The built-in ranker behind `name`, and the settings with a variant's own applied. */
function resolveRanker(name: string, settings: Settings): { base: string; settings: Settings } {
  const variant = Object.hasOwn(settings.variants, name) ? settings.variants[name] : undefined;
  const { ranker: base, ...options } = variant ?? { ranker: name };
  if (!Object.hasOwn(RANKERS, base)) {
    const own = variant ? [] : Object.keys({ ...settings.variants, ...settings.customRankers });
    throw new InputError(`There is no ranker "${base}". Choose from: ${[...RANKER_NAMES, ...own].join(', ')}.`);
  }
  if (!variant) return { base, settings };
  if (Object.hasOwn(RANKERS, name))
    throw new InputError(`The variant "${name}" has the name of a built-in ranker. Give it another.`);
  const { rankers } = resolveSettings({ rankers: Object.keys(options).length > 0 ? { [base]: options } : {} });
  return { base, settings: { ...settings, rankers } };
}

/** Whether the ranker needs `RankerSetup.text`. */
export function readsText(name: string, settings: Settings): boolean {
  if (customSource(name, settings)) return false;
  const { base, settings: own } = resolveRanker(name, settings);
  const { output, topicAlignment } = own.rankers.dainn;
  return base === 'dainn' && (output === 'words' || topicAlignment > 0);
}

/** Every network by name. It loads TensorFlow. */
export async function loadNetworks(): Promise<Record<string, DefineNetwork>> {
  const networks: Record<string, DefineNetwork> = {};
  for (const [name, entry] of Object.entries(RANKERS)) if ('network' in entry) networks[name] = await entry.network();
  return networks;
}

async function instantiate(name: string, setup: RankerSetup): Promise<Ranker> {
  const entry = RANKERS[name]!;
  if ('create' in entry) return entry.create(setup);
  const { NeuralRanker } = await import('../training/neural-ranker.ts');
  const define = await entry.network();
  const custom = name === 'dainn' ? await customSignalsFor(setup) : undefined;
  const withCustom: DefineNetwork = (settings) => define(settings, custom?.family);
  return new NeuralRanker(name, withCustom, { ...setup, signalModules: custom?.modules }, await setup.host?.());
}

export async function createRanker(name: string, setup: RankerSetup): Promise<NamedRanker> {
  const source = customSource(name, setup.settings);
  if (source) return { name, baseline: false, ranker: await customRanker(source, setup), content: setup.content };
  const { base, settings } = resolveRanker(name, setup.settings);
  const trainedUnder = setup.saved?.settings && resolveRanker(name, setup.saved.settings);
  if (trainedUnder && trainedUnder.base !== base)
    throw new InputError(
      `The saved weights of "${name}" are those of ${trainedUnder.base}. Give this variant another name.`,
    );
  const saved = setup.saved && { ...setup.saved, settings: trainedUnder?.settings };
  const ranker = await instantiate(base, { ...setup, settings, saved });
  return { name, baseline: RANKERS[base]!.kind !== 'model', ranker, content: setup.content };
}
