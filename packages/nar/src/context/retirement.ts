import { DAY, type Settings } from '@nextread/shared';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from './articles.ts';
import type { Pool } from './pool.ts';

interface Held {
  readonly articles: ReadonlyMap<number, LiveArticle>;
  readonly pool: Pool;
  readonly settings: Settings;
}

const publicationOf = ({ publishedAt }: LiveArticle): number => (publishedAt === Infinity ? -Infinity : publishedAt);

/** The articles that the live context is to forget: those with no click since `horizon`, and the idlest past its cap. */
export function articlesToRetire({ articles, pool, settings }: Held, now: number, horizon: number): Set<LiveArticle> {
  const retired = new Set<LiveArticle>();
  const live: LiveArticle[] = [];
  for (const article of articles.values()) {
    if (pool.has(article) || article.lastClickAt >= horizon) live.push(article);
    // An article that was described lately, or is still to be published, may be about to get its first click.
    else if (Math.max(article.describedAt, publicationOf(article)) < now - DAY) retired.add(article);
  }
  const idleness = live.map((article) => now - Math.max(article.lastClickAt, publicationOf(article)));
  const excess = live.length - settings.context.maxArticles;
  for (const index of highest(idleness, excess)) if (publicationOf(live[index]!) < now) retired.add(live[index]!);
  return retired;
}
