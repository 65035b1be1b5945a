import type { SIGNAL_FAMILIES } from '@nextread/shared';
import { content } from './content.ts';
import { popularity } from './popularity.ts';
import { reader } from './reader.ts';
import { recency } from './recency.ts';
import type { SignalFamily } from './sheet.ts';
import { transitions } from './transitions.ts';

const FAMILIES = { popularity, recency, transitions, reader, content };

/** Several families as one, their columns side by side. */
export interface Signals extends SignalFamily {
  readonly families: Readonly<Record<string, SignalFamily>>;
}

export function combineSignals(families: Signals['families']): Signals {
  const all = Object.values(families);
  return {
    families,
    perCandidate: all.reduce((sum, family) => sum + family.perCandidate, 0),
    perQuery: all.reduce((sum, family) => sum + family.perQuery, 0),
    write(sheet, query, vectors) {
      for (const family of all) family.write(sheet, query, vectors);
    },
  };
}

export const chooseSignals = (names: readonly (typeof SIGNAL_FAMILIES)[number][]): Signals =>
  combineSignals(Object.fromEntries(names.map((name) => [name, FAMILIES[name]])));

export const NO_SIGNALS = combineSignals({});
