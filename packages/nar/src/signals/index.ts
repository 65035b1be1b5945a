import type { SIGNAL_FAMILIES } from '@nextread/shared';
import { content } from './content.ts';
import { popularity } from './popularity.ts';
import { reader } from './reader.ts';
import { recency } from './recency.ts';
import type { SignalFamily } from './sheet.ts';
import { transitions } from './transitions.ts';

export type FamilyName = (typeof SIGNAL_FAMILIES)[number];

export const FAMILIES: Readonly<Record<FamilyName, SignalFamily>> = {
  popularity,
  recency,
  transitions,
  reader,
  content,
};

export interface Signals extends SignalFamily {
  readonly names: readonly FamilyName[];
}

/** Several families as one, their columns side by side. */
export function combineSignals(names: readonly FamilyName[]): Signals {
  const families = names.map((name) => FAMILIES[name]);
  return {
    names,
    perCandidate: families.reduce((sum, family) => sum + family.perCandidate, 0),
    perQuery: families.reduce((sum, family) => sum + family.perQuery, 0),
    write(sheet, query, vectors) {
      for (const family of families) family.write(sheet, query, vectors);
    },
  };
}
