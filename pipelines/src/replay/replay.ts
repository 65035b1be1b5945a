import { createRanker, EmbeddingStore, type HourRecord, LiveContext, replay } from '@nextread/nar';
import type { Progress, Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import { threadHost } from '../networks/thread.ts';
import type { StudyInputs } from './inputs.ts';
import type { PredictionLog } from './prediction-log.ts';

/** What the rankers know of the articles' content. `topics` and `words` come together, where a ranker reads them. */
export type Vectors = Partial<Record<'embeddings' | 'topics' | 'words', EmbeddingTable | undefined>>;

/** Replays the log in this process, in one pass for all the rankers. */
export async function replayRankers(
  names: readonly string[],
  { log, articles, hasCatalogue }: StudyInputs,
  { embeddings, topics, words }: Vectors,
  settings: Settings,
  { predictions, progress }: { predictions?: PredictionLog | undefined; progress?: Progress | undefined },
) {
  const setup = {
    settings,
    host: threadHost,
    content: EmbeddingStore.of(embeddings),
    text: { topics: EmbeddingStore.of(topics), words: EmbeddingStore.of(words) },
  };
  const contenders = await Promise.all(names.map((name) => createRanker(name, setup)));
  const context = new LiveContext(settings);
  context.setHasCatalogue(hasCatalogue);
  const hours: HourRecord[] = [];
  const tell = (done: number) => progress?.({ task: 'Replaying', done, total: log.summary.kept, unit: 'clicks' });
  let done = 0;
  tell(done);
  const onOutcome = predictions?.add.bind(predictions);
  for await (const record of replay(context, log.hours(), articles, { scored: contenders, onOutcome })) {
    hours.push(record);
    done += record.clicks;
    tell(done);
  }
  return { hours, context, contenders };
}
