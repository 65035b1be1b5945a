import { listQuery, recommend } from '@nextread/nar';
import { type Article, mergeSettings, type Progress, resolveSettings, type SettingsInput } from '@nextread/shared';
import type { Summary } from '../report/index.ts';
import { simulateNewsroom, writeNewsroom } from '../simulator/index.ts';
import { runStudy } from './evaluate.ts';

const NEWSROOM = { hours: 48, clicksPerHour: 1000, articlesPerHour: 10, archive: 800 };
const SETTINGS: SettingsInput = { replay: { warmupHours: 12, liveSample: 4 } };

export interface Demo {
  readonly summary: Summary;
  /** An article that a made-up reader has just read, and what they would be shown next. */
  readonly read: Article;
  readonly next: readonly Article[];
}

/** Simulates a newsroom into `out`, and runs the whole study on its files. */
export async function runDemo(out: string, given: SettingsInput = {}, progress?: Progress): Promise<Demo> {
  const settings = mergeSettings(SETTINGS, given);
  const files = await writeNewsroom(simulateNewsroom({ ...NEWSROOM, seed: resolveSettings(settings).seed }), out);
  const { summary, local, articles } = await runStudy({
    clicks: [files.clicks],
    articles: [files.articles],
    out,
    // The last answer needs the rankers in this process.
    settings: { ...settings, redis: {} },
    progress,
    about: { source: 'a simulated newsroom', simulated: true, command: 'nextread demo' },
  });
  const { context, rankers } = local!;
  const byId = new Map(articles.map((article) => [article.id, article]));
  const read = byId.get(context.journal.articleAt(context.journal.end - 1)!.id)!;
  const { items } = recommend(listQuery(context, [read.id]), rankers[0], { count: 5 })();
  return { summary, read, next: items.map(({ article }) => byId.get(article.id)!) };
}
