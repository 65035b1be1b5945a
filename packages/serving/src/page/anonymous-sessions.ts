import { LRUCache } from 'lru-cache';
import { newPageId } from './reader-tokens.ts';

const MAX_ARTICLES = 5000;
const MAX_SESSIONS_PER_ARTICLE = 32;
const MAX_SESSION_LENGTH = 20;

export interface AnonymousSession {
  readonly id: string;
  readonly articles: readonly string[];
  readonly lastViewAt: number;
}

/**
 * The sessions of visitors who have no identifier, by the article that each is on. A view that comes from article A
 * continues any session that is on A, whoever began it. So each view and each step counts once, although nothing tells
 * one visitor from another.
 */
export class AnonymousSessions {
  /** The latest last. */
  private readonly byArticle = new LRUCache<string, AnonymousSession[]>({ max: MAX_ARTICLES });

  /** A session can be continued for `idleTimeout` after its last view. */
  constructor(private readonly idleTimeout: number) {}

  /** Removes and returns the latest session that is on `from` and has not read `to`. */
  take(from: string, to: string, now: number): AnonymousSession | undefined {
    const sessions = this.byArticle.get(from) ?? [];
    const index = sessions.findLastIndex(
      ({ articles, lastViewAt }) => now - lastViewAt <= this.idleTimeout && !articles.includes(to),
    );
    return index < 0 ? undefined : sessions.splice(index, 1)[0];
  }

  /** Adds views to `session`, or to a new one, and returns its id. */
  extend(session: AnonymousSession | undefined, viewed: readonly string[], now: number): string {
    const id = session?.id ?? newPageId();
    const articles = [...(session?.articles ?? []), ...viewed];
    if (articles.length < MAX_SESSION_LENGTH) {
      const current = articles.at(-1)!;
      const others = this.byArticle.get(current)?.slice(1 - MAX_SESSIONS_PER_ARTICLE) ?? [];
      this.byArticle.set(current, [...others, { id, articles, lastViewAt: now }]);
    }
    return id;
  }
}
