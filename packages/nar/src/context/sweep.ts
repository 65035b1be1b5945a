/** Brings the live context back within its expiry times and caps. */
import { DAY, type Settings } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from './articles.ts';
import type { Counters } from './counters.ts';
import type { Journal } from './journal.ts';
import type { Pool } from './pool.ts';
import type { Sessions } from './sessions.ts';
import type { Window } from './window.ts';

interface State {
  readonly articles: Map<number, LiveArticle>;
  readonly clicked: Map<number, LiveArticle>;
  readonly counters: Counters;
  readonly journal: Journal;
  readonly lastHour: Window;
  readonly pool: Pool;
  readonly recent: Window;
  readonly sessions: Sessions;
  readonly settings: Settings;
}

/** Yields every few milliseconds, and returns how many articles it has retired. */
export function* sweep(state: State, now: number): Generator<void, number> {
  const { context } = state.settings;
  const horizon = now - context.memoryDays * DAY;
  trimJournal(state, horizon);
  yield;
  state.sessions.expire(now);
  yield;

  const retired = articlesToRetire(state, now, horizon);
  const [sources, targets] = [new KeyIndex(), new KeyIndex()];
  for (const { key, serial } of retired) {
    sources.add(key);
    targets.add(serial);
  }
  const describedAt = new Map(Array.from(retired, (article) => [article, article.describedAt]));
  // The counts go first, so that none ever names an article that has gone.
  for (const counter of Object.values(state.counters))
    yield* counter.sweep(now, context.maxPairs, { sources, targets });
  // A server may have described one again meanwhile.
  for (const article of retired) if (article.describedAt !== describedAt.get(article)) retired.delete(article);
  if (retired.size > 0) retire(state, retired);
  return retired.size;
}

function trimJournal({ journal, recent, lastHour, settings }: State, horizon: number): void {
  let start = Math.max(journal.start, journal.end - settings.context.maxClicks);
  while (start < recent.start && journal.timeAt(start) < horizon) start++;
  for (const window of [recent, lastHour]) window.slide((sequence) => sequence < start);
  journal.trim(start);
}

const publicationOf = ({ publishedAt }: LiveArticle): number => (publishedAt === Infinity ? -Infinity : publishedAt);

/** The articles that the live context is to forget: those with no click since `horizon`, and the idlest past its cap. */
function articlesToRetire({ articles, pool, settings }: State, now: number, horizon: number): Set<LiveArticle> {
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

function retire(state: State, retired: ReadonlySet<LiveArticle>): void {
  for (const article of retired) {
    state.articles.delete(article.key);
    state.clicked.delete(article.serial);
    state.recent.remove(article);
    state.lastHour.remove(article);
  }
  state.pool.drop(retired);
  state.sessions.dropArticles(retired);
}
