import { mkdir } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { chosenRankers, type HourRecord, readsText } from '@nextread/nar';
import { HOUR, hasText, InputError, type Progress, type Settings, startOfHour } from '@nextread/shared';
import { isHttpUrl, shownUrl } from '@nextread/store/feeds';
import { type ClickLog, type ReadSummary, writeEmbeddings } from '@nextread/store/files';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import { readInputs, type StudyFiles } from '../replay/inputs.ts';
import { PredictionLog } from '../replay/prediction-log.ts';
import { replayRankers } from '../replay/replay.ts';
import { type Summary, writeReport } from '../report/index.ts';
import { openRunner } from '../tasks/runner.ts';
import { replayOnWorkers } from './distributed.ts';
import { describeText, knownAt, trainAndEmbed } from './embed.ts';
import { type StudyChoices, studySettings } from './settings.ts';
import { removeAbandonedFolders } from './task-folders.ts';

export interface EvaluateOptions extends StudyFiles, StudyChoices, RedisChoice {
  /** The folder for report.html, summary.json, hourly.csv and, where ACR is trained, embeddings.parquet. */
  readonly out: string;
  /** A JSON Lines file for each ranker's answer to each prediction. */
  readonly predictions?: string | undefined;
  readonly progress?: Progress | undefined;
  /** Called with the row counts of each kind of file, before training starts. */
  readonly onRead?: ((summary: ReadSummary) => void) | undefined;
  /** What the report says of the data, and of how to repeat the run. */
  readonly about?: { readonly source?: string; readonly simulated?: boolean; readonly command?: string };
}

/** The offline study: from files to embeddings, an hour-by-hour replay and a report. */
export async function evaluate(options: EvaluateOptions): Promise<Summary> {
  return (await runStudy(options)).summary;
}

/** As `evaluate`, but also returns the final rankers and live context, unless they ran on workers. */
export async function runStudy(options: EvaluateOptions) {
  const { out, progress } = options;
  const { settings, objects } = await studySettings(options, out);
  const names = chosenRankers(settings);
  const redis = redisAddress(options, settings);
  if (redis && objects.size > 0)
    throw new InputError('An object cannot be sent to the workers. Give the path of a module that exports it.');
  await using workers = redis && (await openRunner(redis, settings));
  using inputs = await readInputs(options, settings);
  const { log, articles } = inputs;
  for (const summary of inputs.summaries) options.onRead?.(summary);
  const warmupEnd = startOfHour(log.first) + settings.replay.warmupHours * HOUR;
  checkLength(log, warmupEnd, settings);
  await mkdir(out, { recursive: true });
  removeAbandonedFolders(out);
  using predictions = options.predictions === undefined ? undefined : new PredictionLog(options.predictions);

  const trained =
    !inputs.embeddings && articles.some(hasText)
      ? await trainAndEmbed(knownAt(articles, warmupEnd), articles, settings, progress)
      : undefined;
  if (trained) await writeEmbeddings(join(out, 'embeddings.parquet'), trained.embeddings);
  const embeddings = inputs.embeddings ?? trained?.embeddings;

  const needsText = names.some((name) => readsText(name, settings));
  const vectors = { embeddings, ...(needsText && (await describeText(articles, warmupEnd, settings, out))) };
  const local = workers
    ? undefined
    : await replayRankers(names, inputs, vectors, settings, { predictions, progress, objects });
  const hours = local?.hours ?? (await replayOnWorkers(workers!, names, inputs, vectors, settings, options));
  checkScored(hours, settings);

  const source = options.clicks.length === 1 ? nameOf(options.clicks[0]!) : `${log.summary.files} click files`;
  const study = {
    source,
    simulated: false,
    ...options.about,
    hours,
    settings,
    articles,
    embeddings,
    acr: trained?.acr,
  };
  const summary = await writeReport({ ...study, inputs: inputs.summaries }, out);
  return { summary, local, articles };
}

/** A file is often just called "clicks", so its folder is named too. */
const nameOf = (source: string): string =>
  isHttpUrl(source) ? shownUrl(source) : resolve(source).split(sep).slice(-2).join('/');

function checkLength({ first, last }: ClickLog, warmupEnd: number, { replay }: Settings): void {
  if (last >= warmupEnd) return;
  const hours = (startOfHour(last) - startOfHour(first)) / HOUR + 1;
  throw new InputError(
    `Too little data to score: the clicks span ${hours} clock ${hours === 1 ? 'hour' : 'hours'}, and the first ` +
      `${replay.warmupHours} are only trained on. Give a longer log, or lower --warmup-hours.`,
  );
}

function checkScored(hours: readonly HourRecord[], { replay }: Settings): void {
  const results = hours.flatMap((hour) => hour.results);
  if (results.some(({ slices }) => slices.all)) return;
  const cause = hours.every(({ predictions }) => predictions === 0)
    ? 'no session has two different articles within one clock hour. Check the session_id and user_id columns'
    : results.some(({ unscored }) => unscored > 0)
      ? `the log never has ${replay.negatives} other recently read articles to rank a next click against. ` +
        'Give a longer log, set replay.negatives lower, or use --protocols live --live-sample 1'
      : 'no prediction fell in a scored hour or sample. Lower --warmup-hours, --every or --live-sample';
  throw new InputError(`Too little data to score: ${cause}.`);
}
