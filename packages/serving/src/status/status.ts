import {
  articleCount,
  clickCount,
  lateClickCount,
  vectorCount,
  wantedSpace,
  watermarkOf,
} from '@nextread/store/workspace';
import { isoTime, isUnproven, type JobOptions, openWorkspace, servingRelease } from '../models/index.ts';
import { findNotices, findProblems } from './problems.ts';
import { type Switch, switchOf } from './switch.ts';

/** Times are ISO 8601. */
export interface Status {
  readonly clicks: number;
  /** Those that came after their hour had been trained on. */
  readonly lateClicks: number;
  readonly articles: number;
  /** The vectors in `space`, the one that models should be on. */
  readonly embedded: number;
  readonly space: string | null;
  /** The watermark. */
  readonly dataUntil: string | null;
  readonly trainedUntil: string | null;
  readonly serving: {
    readonly ranker: string;
    readonly space: string | null;
    readonly trainedUntil: string;
    readonly pinned: boolean;
  } | null;
  readonly switch: Switch | null;
  readonly checkpoints: readonly string[];
  /** What is stale or wrong, a sentence each. */
  readonly problems: readonly string[];
  /** What is odd in the data, but is handled. */
  readonly notices: readonly string[];
}

export async function status(options: JobOptions): Promise<Status> {
  using workspace = await openWorkspace(options);
  const { manifest, settings } = workspace;
  const space = wantedSpace(workspace) ?? manifest.spaces.at(-1);
  const release = servingRelease(manifest);
  return {
    clicks: clickCount(workspace),
    lateClicks: await lateClickCount(workspace),
    articles: await articleCount(workspace),
    embedded: space ? await vectorCount(workspace, space) : 0,
    space: space?.name ?? null,
    dataUntil: isoTime(watermarkOf(workspace)),
    trainedUntil: isoTime(manifest.checkpoints.at(-1)?.cursor.until),
    serving:
      release && !isUnproven(release, settings.workspace.ranker)
        ? {
            ranker: settings.workspace.ranker,
            space: release.models.space ?? null,
            trainedUntil: isoTime(release.until)!,
            pinned: manifest.pin !== undefined,
          }
        : null,
    switch: switchOf(workspace),
    checkpoints: manifest.checkpoints.map(({ cursor }) => isoTime(cursor.until)!),
    problems: (await findProblems(workspace)).map(({ text }) => text),
    notices: await findNotices(workspace),
  };
}
