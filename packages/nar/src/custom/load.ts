/** Loads users' rankers and signals, and checks their shape. */
import { pathToFileURL } from 'node:url';
import { InputError } from '@nextread/shared';
import type { CustomRanker, CustomSignal } from './types.ts';

export interface CustomKinds {
  readonly ranker: CustomRanker;
  readonly signal: CustomSignal;
}

/** Rankers and signals that a program gave as objects, by the source that stands for each in the settings. */
export type CustomObjects = ReadonlyMap<string, unknown>;

const METHODS = { ranker: 'score', signal: 'values' } as const;
const NAME = /^[\w.+-]{1,64}$/;

/** `source` is a key of `objects`, or else the path of a module. */
export async function loadCustom<Kind extends keyof CustomKinds>(
  kind: Kind,
  source: string,
  objects?: CustomObjects,
): Promise<CustomKinds[Kind]> {
  const given = objects?.has(source) ? objects.get(source) : await importDefault(kind, source);
  const { name, [METHODS[kind]]: method } = Object(given);
  if (typeof method !== 'function') {
    const other = kind === 'ranker' ? 'signal' : 'ranker';
    if (typeof Object(given)[METHODS[other]] === 'function')
      throw new InputError(`${source}: this is a ${other}, not a ${kind}. Use --${other}s.`);
    throw new InputError(
      `${source}: a ${kind} is an object like { name: 'mine', ${METHODS[kind]}: (query, candidates) => [...] }, ` +
        'which a module gives as its default export.',
    );
  }
  if (typeof name !== 'string' || !NAME.test(name))
    throw new InputError(`${source}: the ${kind} needs a name of up to 64 letters, digits and . _ + -`);
  return given as CustomKinds[Kind];
}

async function importDefault(kind: keyof CustomKinds, path: string): Promise<unknown> {
  const url = pathToFileURL(path).href;
  try {
    return (await import(url)).default;
  } catch (cause) {
    const reason = Object(cause).url === url ? 'there is no such file' : describeThrown(cause);
    throw new InputError(`${path}: cannot load this ${kind}: ${reason}`, { cause });
  }
}

/** What users' code threw, and the first line of theirs that the stack names. */
export function describeThrown(thrown: unknown): string {
  const frame = String(Object(thrown).stack).match(/^ +(at (?!.*node:).*:\d+:\d+\)?)$/m)?.[1];
  return frame ? `${String(thrown)}, ${frame}` : String(thrown);
}
