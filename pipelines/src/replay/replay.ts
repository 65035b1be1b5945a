import { type CustomObjects, createRanker, EmbeddingStore, type HourRecord, LiveContext, replay } from '@nextread/nar';
import type { Progress, Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import { threadHost } from '../networks/thread.ts';
import type { StudyInputs } from './inputs.ts';
import type { PredictionLog } from './prediction-log.ts';

/** What the rankers know of the articles' content. `topics` and `words` come together, where a ranker reads them. */
export type Vectors = Partial<Record<'embeddings' | 'topics' | 'words', EmbeddingTable | undefined>>;

interface ReplayHooks {
  readonly predictions?: PredictionLog | undefined;
  readonly progress?: Progress | undefined;
  readonly objects?: CustomObjects | undefined;
}

/** Replays the log in this process, in one pass for all the rankers. */
export async function replayRankers(
  names: readonly string[],
  { log, articles, hasCatalogue }: StudyInputs,
  { embeddings, topics, words }: Vectors,
  settings: Settings,
  { predictions, progress, objects }: ReplayHooks,
) {
  const setup = {
    settings,
    objects,
    catalogue: () => new Map(articles.map((article) => [article.id, article])),
    host: threadHost,
    content: EmbeddingStore.of(embeddings),
    text: { topics: EmbeddingStore.of(topics), words: EmbeddingStore.of(words) },
  };
  const rankers = await Promise.all(names.map((name) => createRanker(name, setup)));
  const context = new LiveContext(settings);
  context.setHasCatalogue(hasCatalogue);
  const hours: HourRecord[] = [];
  const reportProgress = (done: number) =>
    progress?.({ task: 'Replaying', done, total: log.summary.kept, unit: 'clicks' });
  let done = 0;
  reportProgress(done);
  const onOutcome = predictions?.add.bind(predictions);
  for await (const record of replay(context, log.hours(), articles, { scored: rankers, onOutcome })) {
    hours.push(record);
    done += record.clicks;
    reportProgress(done);
  }
  return { hours, context, rankers };
}
