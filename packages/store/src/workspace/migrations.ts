/** Manifests of the released formats, read as the current one. The next commit stores the result. */
import {
  type Checkpoint,
  FORMAT,
  type Manifest,
  type StoredClicks,
  type StoredModelSet,
  type Trial,
} from './manifest.ts';
import { NO_WATERMARK, READER_HASHES } from './watermark.ts';

type ModelSet2 = Omit<StoredModelSet, 'primary'> & { readonly leader: string };

interface Format2 extends Omit<Manifest, 'clicks' | 'checkpoints' | 'pin'> {
  readonly checkpoints: readonly (Omit<Checkpoint, 'models' | 'challenger'> & {
    readonly team: ModelSet2;
    readonly challenger?: ModelSet2 & Trial;
  })[];
  readonly pin?: { readonly until: number; readonly team: ModelSet2 };
  readonly clicks: Omit<StoredClicks, 'watermark'> & {
    readonly traffic: { readonly starts: readonly number[]; readonly latest?: number; readonly horizon?: number };
  };
}

function fromFormat2({ clicks: { traffic, ...clicks }, ...rest }: Format2): Manifest {
  const { latest, horizon } = traffic;
  const starts = traffic.starts.map((time, at) => ({ time, reader: at % READER_HASHES }));
  const watermark = latest === undefined ? NO_WATERMARK : { time: latest, gap: horizon! - latest, starts };
  // Its weights do not say what they were trained under, so the settings are noted before they can change.
  const { rankers, variants } = rest.settings;
  const models = ({ leader, ...set }: ModelSet2) => ({ ...set, primary: leader, settings: { rankers, variants } });
  return {
    ...rest,
    format: FORMAT,
    clicks: { ...clicks, watermark },
    checkpoints: rest.checkpoints.map(({ team, challenger, ...checkpoint }) => ({
      ...checkpoint,
      models: models(team),
      challenger: challenger && { ...models(challenger), since: challenger.since },
    })),
    pin: rest.pin && { until: rest.pin.until, models: models(rest.pin.team) },
  };
}

/** Undefined for a format that this version cannot read. */
export function migrated(manifest: Manifest): Manifest | undefined {
  if (manifest.format === 2) return fromFormat2(manifest as unknown as Format2);
  return manifest.format === FORMAT ? manifest : undefined;
}
