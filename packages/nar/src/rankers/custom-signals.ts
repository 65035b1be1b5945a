import { customFamily, type LoadedSignal, loadSignals } from '../signals/custom.ts';
import type { SignalFamily } from '../signals/family.ts';
import type { SavedNetwork } from '../training/restore.ts';
import type { RankerSetup } from '../training/setup.ts';

/** The user's signals that `dainn` is to read, and the module of each. Undefined where there are none. */
export async function customSignalsFor(
  setup: RankerSetup,
): Promise<{ family: SignalFamily; modules: Record<string, string> } | undefined> {
  const chosen = await loadSignals(setup.settings.rankers.dainn.customSignals, setup.objects);
  const loaded = setup.frozen && setup.saved ? await asTrained(setup.saved as SavedNetwork, chosen) : chosen;
  if (loaded.length === 0) return undefined;
  const modules = Object.fromEntries(loaded.map(({ signal, source }) => [signal.name, source]));
  return { family: customFamily(loaded, setup), modules };
}

/** Weights that only serve read the signals that they were trained on. The settings say where one has moved to. */
function asTrained({ serving }: SavedNetwork, chosen: readonly LoadedSignal[]): Promise<LoadedSignal[]> {
  return loadSignals(
    Object.entries(serving.meaning?.modules ?? {}).map(
      ([name, source]) => chosen.find(({ signal }) => signal.name === name)?.source ?? source,
    ),
  );
}
