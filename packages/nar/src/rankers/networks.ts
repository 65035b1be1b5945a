/** Every network by name. Importing this loads TensorFlow. */
import type { Settings } from '@nextread/shared';
import type { Network } from '../neural/network.ts';
import { bprMf } from './bpr-mf.ts';
import { chameleon } from './chameleon.ts';
import { dainn } from './dainn.ts';
import { gru4rec } from './gru4rec.ts';
import { hrnn } from './hrnn.ts';
import { narm } from './narm.ts';

export const NETWORKS = {
  dainn,
  chameleon,
  gru4rec,
  narm: (settings) => narm(settings, 'narm'),
  'narm-e': (settings) => narm(settings, 'narm-e'),
  hrnn,
  'bpr-mf': bprMf,
} satisfies Record<string, (settings: Settings) => Network>;

export type NetworkName = keyof typeof NETWORKS;
