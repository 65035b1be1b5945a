import { type ArticleFacts, type ClickHour, HOUR, keyOf } from '@nextread/shared';
import type { LiveContext } from '../context/live-context.ts';
import { ArticleFeed } from './article-feed.ts';
import type { HourRecord } from './metrics/record.ts';
import { beginHour, type ReplayOptions } from './process-hour.ts';

/** Replays a whole log into an empty context, and yields each hour's record. */
export async function* replay(
  context: LiveContext,
  hours: AsyncIterable<ClickHour> | Iterable<ClickHour>,
  articles: readonly ArticleFacts[],
  options: ReplayOptions,
): AsyncGenerator<HourRecord> {
  const feed = new ArticleFeed(articles, context.settings);
  const contents = new Set(options.scored.map(({ content }) => content).filter(({ size }) => size > 0));
  context.setArchive(articles.filter(({ id }) => [...contents].some((content) => content.rowOf(keyOf(id)) >= 0)));
  for (const { search } of contents) await search.updateIndex();
  let first: number | undefined;
  let finishPrevious: ReturnType<typeof beginHour> | undefined;

  for await (const hour of hours) {
    first ??= hour.start;
    const number = (hour.start - first) / HOUR;
    // A network on another thread trains on the hour before, while this one computes the signals of the next.
    const finish = beginHour(context, { ...hour, number, articles: feed.dueIn(hour) }, options);
    if (finishPrevious) yield finishPrevious().record;
    finishPrevious = finish;
  }
  if (finishPrevious) yield finishPrevious().record;
}
