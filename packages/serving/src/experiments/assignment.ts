import { mix, type Settings, toUnit } from '@nextread/shared';

const GROUP_STREAM = 0x6162;

/** The group of a reader, by a hash of their key. An answer to nobody in particular is in no experiment. */
export function assign({ seed, server, workspace }: Settings, reader: number | undefined) {
  const isInExperiment = reader !== undefined && server.baselineShare > 0;
  const isControl = isInExperiment && toUnit(mix(mix(seed, GROUP_STREAM), reader | 0)) < server.baselineShare;
  const role = isControl ? 'control' : isInExperiment ? 'treatment' : 'no experiment';
  return { isControl, group: `${isControl ? server.baseline : workspace.ranker} (${role})` };
}
