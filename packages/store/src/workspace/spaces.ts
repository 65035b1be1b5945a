/** Which vector space is which. */
import { InputError, spaceName } from '@nextread/shared';
import type { Change, Manifest, Space } from './manifest.ts';
import type { Workspace } from './workspace.ts';

const ACR_NAME = /^acr-(\d+)$/;

export const findSpace = ({ spaces }: Manifest, name: string | undefined): Space | undefined =>
  spaces.find((space) => space.name === name);

/** An ACR's space is of no use until the whole archive is in it. */
const isReady = ({ model, articleBatches }: Space): boolean => !model || articleBatches !== undefined;

/** The space that models should be on. Undefined on a site with no vectors. */
export function wantedSpace({ manifest, settings }: Workspace): Space | undefined {
  const { space: name } = settings.workspace;
  const ready = manifest.spaces.filter(isReady);
  const space = ready.findLast((space) => name === undefined || space.name === name);
  if (space || name === undefined) return space;
  const names = ready.map((space) => space.name).join(', ') || 'none';
  throw new InputError(`Setting workspace.space: "${name}" has no vectors. The spaces that have: ${names}.`);
}

export function nextAcrName({ spaces }: Manifest): string {
  return `acr-${1 + Math.max(0, ...spaces.map(({ name }) => Number(ACR_NAME.exec(name)?.[1] ?? 0)))}`;
}

export function checkImportName(name: string): void {
  const fault = ACR_NAME.test(name) ? 'is kept for ACR' : spaceName.safeParse(name).error?.issues[0]?.message;
  if (fault) throw new InputError(`The name of the space, ${JSON.stringify(name)}, ${fault}.`);
}

/** Replaces the space of the same name, or adds it as the newest. */
export const withSpace =
  (space: Space): Change =>
  (latest) => {
    const index = latest.spaces.findIndex(({ name }) => name === space.name);
    return { spaces: index < 0 ? [...latest.spaces, space] : latest.spaces.with(index, space) };
  };

/** Drops the ACR versions older than `wanted` that no kept weights were trained on. Imported vectors are never dropped. */
export const withoutUnusedSpaces =
  (wanted: Space | undefined): Change =>
  ({ spaces, checkpoints, pin }) => {
    const modelSets = [pin?.models, ...checkpoints.flatMap(({ models, challenger }) => [models, challenger])];
    const oldest = spaces.findIndex(({ name }) => name === wanted?.name);
    const newestAcr = spaces.findLast(({ model }) => model);
    const isUsed = (space: Space) => space === newestAcr || modelSets.some((models) => models?.space === space.name);
    return { spaces: spaces.filter((space, index) => index >= oldest || !space.model || isUsed(space)) };
  };
