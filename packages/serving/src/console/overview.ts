/** The state of a site right now, for the console and for the metrics. Times are in milliseconds. */
import { HOUR } from '@nextread/shared';
import { type BoxActivity, type BoxCounts, boxActivity } from '@nextread/store/log';
import { type HourOfTraffic, hourlyTraffic, type Workspace, watermarkOf } from '@nextread/store/workspace';
import { isUnproven, servingRelease } from '../models/index.ts';
import { findNotices, findProblems, type Problem, REMEDIES } from '../status/problems.ts';
import { type Switch, switchOf } from '../status/switch.ts';
import { type Accuracy, recentAccuracy } from './accuracy.ts';
import { type ArticleSummary, titled } from './titles.ts';

const TRAFFIC_HOURS = 24;
const MOST = { boxes: 50, articles: 5 };

export interface Box extends Omit<BoxActivity, 'articles'> {
  readonly articles: readonly (ArticleSummary & BoxCounts)[];
}

interface Model {
  readonly ranker: string;
  /** Null until the ranker can serve. */
  readonly trainedUntil: number | null;
  /** Whether it has weights. One that only counts has nothing to roll back. */
  readonly learns: boolean;
  readonly isRolledBack: boolean;
  readonly switch: Switch | null;
}

export interface Overview {
  /** When it was read, by the wall clock. */
  readonly time: number;
  /** Where the traffic ends, and what the model's age is counted to: `time`, or in a replay the watermark. */
  readonly present: number;
  readonly traffic: readonly HourOfTraffic[];
  /** Of the last hour. */
  readonly boxes: readonly Box[];
  readonly model: Model;
  readonly accuracy: Accuracy | null;
  readonly problems: readonly (Problem & { readonly remedy: string })[];
  readonly notices: readonly string[];
}

function modelOf(workspace: Workspace): Model {
  const { manifest, settings } = workspace;
  const { ranker } = settings.workspace;
  const release = servingRelease(manifest);
  return {
    ranker,
    trainedUntil: release && !isUnproven(release, ranker) ? release.until : null,
    learns: release?.models.rankers.some(({ name }) => name === ranker) ?? false,
    isRolledBack: manifest.pin !== undefined,
    switch: switchOf(workspace),
  };
}

async function boxesSince(workspace: Workspace, since: number): Promise<Box[]> {
  const boxes = await boxActivity(workspace, since, MOST);
  const ids = boxes.flatMap(({ articles }) => articles.map(({ id }) => id));
  const summaries = new Map((await titled(workspace, ids)).map((article) => [article.id, article]));
  return boxes.map((box) => ({ ...box, articles: box.articles.map((one) => ({ ...one, ...summaries.get(one.id) })) }));
}

/** It takes no lock, so it never waits for a job. */
export async function readOverview(workspace: Workspace): Promise<Overview> {
  const time = workspace.clock();
  const present = workspace.settings.workspace.replay ? (watermarkOf(workspace) ?? time) : time;
  return {
    time,
    present,
    traffic: await hourlyTraffic(workspace, present, TRAFFIC_HOURS),
    boxes: await boxesSince(workspace, time - HOUR),
    model: modelOf(workspace),
    accuracy: await recentAccuracy(workspace),
    problems: (await findProblems(workspace)).map((problem) => ({ ...problem, remedy: REMEDIES[problem.kind] })),
    notices: await findNotices(workspace),
  };
}
