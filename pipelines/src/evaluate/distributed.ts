/** Runs a study as one task per ranker. Rankers are independent, so the merged records equal those of a local run. */
import { createReadStream, createWriteStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { HourRecord } from '@nextread/nar';
import { InputError, type Progress, type Settings } from '@nextread/shared';
import { isHttpUrl } from '@nextread/store/feeds';
import { tableToIPC } from 'apache-arrow';
import type { StudyFiles, StudyInputs } from '../replay/inputs.ts';
import type { Vectors } from '../replay/replay.ts';
import { predictionsPath } from '../tasks/ranker-task.ts';
import { type JobRunner, runTasks } from '../tasks/runner.ts';
import { studyFolder } from './task-folders.ts';

/** Has `runner` replay each ranker. Their predictions are appended to the file `predictions`, one ranker after another. */
export async function replayOnWorkers(
  runner: JobRunner,
  names: readonly string[],
  { log }: StudyInputs,
  vectors: Vectors,
  settings: Settings,
  options: StudyFiles & { out: string; predictions?: string | undefined; progress?: Progress | undefined },
): Promise<HourRecord[]> {
  const { out, predictions, progress } = options;
  using folder = studyFolder(out);
  const vectorFiles: Record<string, string> = {};
  for (const [name, table] of Object.entries(vectors)) {
    if (!table) continue;
    vectorFiles[name] = join(folder.path, `${name}.arrow`);
    await writeFile(vectorFiles[name], tableToIPC(table));
  }
  const common = {
    kind: 'replay',
    folder: folder.path,
    files: absolute(options),
    vectors: vectorFiles,
    // The rows that were skipped have been written out once already.
    settings: { ...settings, input: { ...settings.input, skippedFolder: folder.path } },
    logsPredictions: predictions !== undefined,
  } as const;

  const paths: string[] = [];
  let done = 0;
  const reportProgress = () =>
    progress?.({ task: 'Replaying on the workers', done, total: names.length, unit: 'rankers' });
  reportProgress();
  const tasks = names.map((ranker) => ({ ...common, ranker }));
  await runTasks(runner, tasks, ({ path, rows }, index) => {
    if (rows !== log.summary.kept)
      throw new InputError(
        `A worker read ${rows} clicks where this command read ${log.summary.kept}. Every machine must see the same ` +
          'files under the same paths, and they must not change during the run.',
      );
    paths[index] = path;
    done++;
    reportProgress();
  });
  if (predictions !== undefined)
    for (const path of paths)
      await pipeline(createReadStream(predictionsPath(path)), createWriteStream(predictions, { flags: 'a' }));
  return merge(await Promise.all(paths.map(async (path) => JSON.parse(await readFile(path, 'utf8')))));
}

const absoluteSource = (source: string): string => (isHttpUrl(source) ? source : resolve(source));

const absolute = ({ clicks, articles, embeddings, until }: StudyFiles): StudyFiles => ({
  clicks: clicks.map(absoluteSource),
  articles: articles?.map(absoluteSource),
  embeddings: embeddings && resolve(embeddings),
  until,
});

/** Orders results by protocol and then ranker, and takes the examples from the first model, as a local run does. */
function merge(runs: readonly (readonly HourRecord[])[]): HourRecord[] {
  const model = runs.find((hours) => hours[0]?.rankers[0]?.baseline === false) ?? runs[0]!;
  return model.map((first, hour) => ({
    ...first,
    results: first.results.flatMap((_, protocol) => runs.map((hours) => hours[hour]!.results[protocol]!)),
    rankers: runs.flatMap((hours) => hours[hour]!.rankers),
  }));
}
