import { type ArticleFacts, type ClickHour, HOUR } from '@nextread/shared';
import type { LiveContext } from '../context/live-context.ts';
import type { HourRecord } from '../metrics/record.ts';
import { type Cast, processHour } from './process-hour.ts';

/** Replays a whole log into an empty context, and yields each hour's record. */
export async function* replay(
  context: LiveContext,
  hours: AsyncIterable<ClickHour> | Iterable<ClickHour>,
  articles: readonly ArticleFacts[],
  cast: Cast,
): AsyncGenerator<HourRecord> {
  const catalogue = new Map(articles.map((article) => [article.id, article]));
  const unpublished = articles
    .filter(({ publishedAt }) => publishedAt !== undefined)
    .sort((a, b) => b.publishedAt! - a.publishedAt!);
  let first: number | undefined;

  for await (const { start, clicks } of hours) {
    first ??= start;
    const due = new Set(clicks.flatMap(({ articleId }) => catalogue.get(articleId) ?? []));
    while ((unpublished.at(-1)?.publishedAt ?? Infinity) < start + HOUR) {
      const article = unpublished.pop()!;
      if (article.publishedAt! >= start - context.settings.context.publishedHours * HOUR) due.add(article);
    }
    yield processHour(context, { start, clicks, number: (start - first) / HOUR, articles: due }, cast).record;
  }
}
