import { Random } from '@nextread/shared';
import type { ExampleSession } from '@nextread/web/report-data';
import type { Study } from './study.ts';

const SESSIONS = 4;
/** How many of the latest clicks of each session are shown. */
const LATEST_READS = 4;
const TITLE_LENGTH = 160;

/** An article's title, cut to a length that fits, or its id where it has none. */
export function titleOf({ id, title }: Study['articles'][number]): string {
  const text = title || `Article ${id}`;
  return text.length > TITLE_LENGTH ? `${text.slice(0, TITLE_LENGTH)}…` : text;
}

/**
 * The examples of hours drawn at random, hits and misses alike. It prefers those of `ranker`, and `live`, whose lists
 * are those that readers would get.
 */
export function exampleSessions({ hours, articles, settings }: Study, ranker: string | undefined): ExampleSession[] {
  const recorded = hours.flatMap((hour) => hour.examples);
  const shown = (recorded.find((example) => example.ranker === ranker) ?? recorded[0])?.ranker;
  const all = recorded.filter((example) => example.ranker === shown);
  const protocol = (all.find((example) => example.protocol === 'live') ?? all[0])?.protocol;
  const pool = all.filter((example) => example.protocol === protocol);
  const chosen = new Random(settings.seed, 'examples').shuffle(pool).slice(0, SESSIONS);

  const ids = new Set(chosen.flatMap(({ read, recommended, next }) => [...read, ...recommended, next]));
  const known = new Map(articles.filter(({ id }) => ids.has(id)).map((article) => [article.id, article]));
  const headline = (id: string) => ({ title: titleOf(known.get(id) ?? { id }), category: known.get(id)?.category });
  return chosen.map(({ ranker, protocol, read, recommended, next, rank }) => ({
    ranker,
    protocol,
    earlierReads: Math.max(0, read.length - LATEST_READS),
    read: read.slice(-LATEST_READS).map(headline),
    recommended: recommended.map(headline),
    next: headline(next),
    rank,
  }));
}
