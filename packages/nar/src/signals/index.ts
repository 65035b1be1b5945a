import type { SIGNAL_FAMILIES } from '@nextread/shared';
import { content } from './content.ts';
import { combineSignals, type SignalFamily, type Signals } from './family.ts';
import { popularity } from './popularity.ts';
import { reader } from './reader.ts';
import { recency } from './recency.ts';
import { transitions } from './transitions.ts';

const FAMILIES = { popularity, recency, transitions, reader, content };

export const chooseSignals = (names: readonly (typeof SIGNAL_FAMILIES)[number][], custom?: SignalFamily): Signals =>
  combineSignals({ ...Object.fromEntries(names.map((name) => [name, FAMILIES[name]])), ...(custom && { custom }) });
