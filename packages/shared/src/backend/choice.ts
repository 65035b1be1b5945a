/** Chooses the backend: the one in `NEXTREAD_BACKEND`, or else native where that loads, and WebAssembly where it does not. */
import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import { NextreadError } from '../errors.ts';
import { BACKEND_NAMES, type Backend, type BackendName } from './backend.ts';
import { addonsOnDisk, install, lastFailure, nativeBackend, oneThreadAtATime, recordFailure } from './native/index.ts';
import { wasmBackend } from './wasm/index.ts';

/** A thread takes the choice of the one that started it, so that one job never mixes backends. */
const INHERITED = 'nextread.backend';

interface Choice {
  /** The path of the native addon. Without one, the backend is WebAssembly. */
  readonly addon?: string;
}

type Loaded = Choice & { readonly backend: Backend };

const explain = (cause: string): string => `Native TensorFlow is not available. ${cause} "nextread setup" tries again.`;

function requestedBackend(): BackendName | undefined {
  const value = process.env.NEXTREAD_BACKEND;
  const name = BACKEND_NAMES.find((known) => known === value);
  if (value && !name) throw new NextreadError(`NEXTREAD_BACKEND must be "native" or "wasm", not "${value}".`);
  return name;
}

/** Sets native TensorFlow up first, if it is wanted and that has not been tried. */
export function loadBackend(): Backend {
  const inherited = isMainThread ? undefined : (getEnvironmentData(INHERITED) as Choice | undefined);
  if (inherited) return inherited.addon ? nativeBackend(inherited.addon) : wasmBackend();
  const requested = requestedBackend();
  const native = requested === 'wasm' ? undefined : loadNative(requested === 'native');
  setEnvironmentData(INHERITED, { addon: native?.addon });
  return native?.backend ?? wasmBackend();
}

const loadAddon = (addon: string): Loaded => ({
  addon,
  backend: isMainThread ? nativeBackend(addon) : oneThreadAtATime(() => nativeBackend(addon)),
});

const untriedAddons = (): string[] => addonsOnDisk().filter((addon) => !lastFailure()?.rejected.includes(addon));

function loadNative(isRequired: boolean): Loaded | undefined {
  for (const addon of untriedAddons()) {
    try {
      return loadAddon(addon);
    } catch {
      // The set-up below replaces it, or finds the cause.
    }
  }
  const known = lastFailure();
  if (known && !isRequired) return undefined;
  try {
    if (known) throw new NextreadError(known.cause);
    return loadAddon(installOrRecordFailure());
  } catch (error) {
    const problem = explain((error as Error).message);
    if (isRequired) throw new NextreadError(problem);
    process.stderr.write(`${problem}\nGoing on with the WebAssembly backend.\n`);
    return undefined;
  }
}

function installOrRecordFailure(): string {
  try {
    return install();
  } catch (error) {
    recordFailure({ cause: (error as Error).message, rejected: addonsOnDisk() });
    throw error;
  }
}

export interface BackendStatus {
  /** Null until the first use, or `nextread setup`, has found out whether native TensorFlow can be set up. */
  readonly name: BackendName | null;
  /** Why native TensorFlow is not available, and the remedy. */
  readonly problem: string | null;
}

/** The backend that `loadBackend` would choose, as far as that is known without loading or setting up anything. */
export function backendStatus(): BackendStatus {
  const requested = requestedBackend();
  if (requested === 'wasm') return { name: 'wasm', problem: null };
  if (untriedAddons().length > 0) return { name: 'native', problem: null };
  const failure = lastFailure();
  return { name: requested ?? (failure ? 'wasm' : null), problem: failure ? explain(failure.cause) : null };
}
