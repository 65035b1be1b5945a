/** Manifests of the released formats, read as the current one. The next commit stores the result. */
import { FORMAT, type Manifest, type StoredClicks, type StoredTeam } from './manifest.ts';
import { NO_WATERMARK, READER_HASHES } from './watermark.ts';

interface Format2 extends Omit<Manifest, 'clicks'> {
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
  const noted = <Team extends StoredTeam>(team: Team): Team => ({ ...team, settings: { rankers, variants } });
  return {
    ...rest,
    format: FORMAT,
    clicks: { ...clicks, watermark },
    checkpoints: rest.checkpoints.map((each) => ({
      ...each,
      team: noted(each.team),
      challenger: each.challenger && noted(each.challenger),
    })),
    pin: rest.pin && { ...rest.pin, team: noted(rest.pin.team) },
  };
}

/** Undefined for a format that this version cannot read. */
export function migrated(manifest: Manifest): Manifest | undefined {
  if (manifest.format === 2) return fromFormat2(manifest as unknown as Format2);
  return manifest.format === FORMAT ? manifest : undefined;
}
