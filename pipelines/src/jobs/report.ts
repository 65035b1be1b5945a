import { basename } from 'node:path';
import { readExperiments } from '@nextread/serving/experiments';
import type { SavedAcr } from '@nextread/serving/models';
import { type JobOptions, openWorkspace, readRecords, servingRelease } from '@nextread/serving/models';
import {
  asStored,
  clickCount,
  findArticles,
  findSpace,
  idList,
  sampleVectors,
  type Workspace,
  wantedSpace,
} from '@nextread/store/workspace';
import { type Study, type Summary, writeReport } from '../report/index.ts';

/** The map of articles draws from a sample of this many. */
const MAPPED = 5000;

/** Writes report.html, summary.json and hourly.csv into the folder `out`, from the hourly job's records. */
export async function report(options: JobOptions & { readonly out: string }): Promise<Summary> {
  using workspace = await openWorkspace(options);
  return await writeReport(await studyOf(workspace), options.out);
}

async function studyOf(workspace: Workspace): Promise<Study> {
  const experiment = await readExperiments(workspace);
  const { manifest, settings } = workspace;
  const hours = await readRecords(workspace);
  const space = findSpace(manifest, servingRelease(manifest)?.models.space) ?? wantedSpace(workspace);
  const embeddings = space && (await sampleVectors(workspace, space, MAPPED));
  const shown = hours.flatMap(({ examples }) =>
    examples.flatMap(({ read, recommended, next }) => [...read, ...recommended, next]),
  );
  const ids = new Set<string>([...shown, ...((embeddings?.getChild('article_id') ?? []) as Iterable<string>)]);
  const clicks = clickCount(workspace);
  return {
    hours,
    settings,
    source: `the workspace ${basename(workspace.dir)}`,
    simulated: false,
    serving: settings.workspace.ranker,
    rolledBackTo: manifest.pin?.until,
    inputs: [{ kind: 'clicks', files: manifest.clicks.batches, rows: clicks, kept: clicks, dropped: {} }],
    articles: await findArticles(workspace, idList(ids), asStored('title', 'category', 'published_at')),
    embeddings,
    experiment: experiment.length > 0 ? experiment : undefined,
    acr: space?.model && (await workspace.load<SavedAcr>(space.model)).report,
  };
}
