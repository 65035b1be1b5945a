import { type Click, HOUR } from '@nextread/shared';
import { LiveArticle } from '../context/articles.ts';
import { NO_CLICK } from '../context/journal.ts';
import { isArticle, isPlaceholder } from '../context/listing.ts';
import type { LiveContext } from '../context/live-context.ts';
import { type Query, SESSION_CLICKS, sessionQuery, visitQuery } from '../context/query.ts';
import type { Session, SessionClick } from '../context/session-table.ts';
import { type Identity, sessionKey } from '../context/sessions.ts';
import type { Slice } from './metrics/record.ts';

/** A click that is to be predicted from the click before it, or for a visit's first, from earlier visits. Rankers see only `query`. */
export interface Prediction {
  readonly query: Query;
  readonly target: LiveArticle;
  /** The click that the prediction is made at, and when its session began. */
  readonly click: Click;
  readonly sessionStart: number;
  /** Whether the session reads nothing more in this hour after the target. */
  readonly isLast: boolean;
}

/** For each click, a key that it shares with the others of its session, on both sides of a login. */
function sessionKeys(identities: readonly Identity[]): number[] {
  const owners = new Map<string, string | undefined>();
  for (const { sessionId, userId } of identities) if (userId === undefined) owners.set(sessionId!, undefined);
  return identities.map((identity) => {
    const { sessionId, userId } = identity;
    if (sessionId === undefined || userId === undefined || !owners.has(sessionId)) return sessionKey(identity);
    owners.set(sessionId, owners.get(sessionId) ?? userId);
    return sessionKey(owners.get(sessionId) === userId ? { sessionId } : identity);
  });
}

/** Looks ahead within one hour's clicks for each session's next one. The context must know the hour's articles. */
export class Lookahead {
  /** For each click: the index of the next in the same session, or -1. */
  private readonly following: Int32Array;

  constructor(
    private readonly context: LiveContext,
    private readonly clicks: readonly Click[],
  ) {
    this.following = new Int32Array(clicks.length);
    const keys = sessionKeys(clicks.map((click) => context.readers.identify(click, click.time)));
    const later = new Map<number, number>();
    for (let index = clicks.length - 1; index >= 0; index--) {
      const { articleId } = clicks[index]!;
      this.following[index] = later.get(keys[index]!) ?? -1;
      if (!isPlaceholder(articleId) || context.find(articleId)?.isInCatalogue) later.set(keys[index]!, index);
    }
  }

  /**
   * The prediction to make now that the click at `index` has extended `session`. There is none where the reader goes
   * back to an earlier article, since the next new one is then predicted from there.
   */
  predictionAt(index: number, session: Session): Prediction | undefined {
    const { context, clicks } = this;
    const next = this.nextArticle(index, [clicks[index]!.articleId]);
    if (next < 0) return undefined;
    const { articleId } = clicks[next]!;
    const read = session.clicks.map(({ article }) => article.id);
    if (read.includes(articleId)) return undefined;
    const query = sessionQuery(context, session);
    if (query.position >= SESSION_CLICKS) return undefined;
    return {
      query,
      target: this.articleOf(articleId),
      click: clicks[index]!,
      sessionStart: session.startedAt,
      isLast: this.nextArticle(next, [...read, articleId]) < 0,
    };
  }

  /** An article that nobody has heard of yet must stay out of the context until its click comes. */
  private articleOf(id: string): LiveArticle {
    return this.context.find(id) ?? new LiveArticle(id);
  }

  /** The index of the session's next click on an article that is not among `skipped`, or -1. */
  private nextArticle(index: number, skipped: readonly string[]): number {
    const { context, clicks, following } = this;
    const idleLimit = context.sessions.idleLimit(clicks[index]!.sessionId !== undefined);
    for (let at = index, next = following[at]!; next >= 0; at = next, next = following[at]!) {
      const { time, articleId } = clicks[next]!;
      if (time - clicks[at]!.time > idleLimit) break;
      if (!skipped.includes(articleId) && isArticle(this.articleOf(articleId), context)) return next;
    }
    return -1;
  }
}

/** The prediction of a returning reader's first click. There is none where they open an article that they have read. */
export function firstClickPrediction(
  context: LiveContext,
  click: Click,
  session: Session,
  first: SessionClick,
): Prediction | undefined {
  if (first.previous === NO_CLICK) return undefined;
  const query = visitQuery(context, session, first);
  const { articles } = query.history;
  if (articles.length === 0 || articles.includes(first.article)) return undefined;
  return { query, target: first.article, click, sessionStart: session.startedAt, isLast: false };
}

export function slicesOf({ query, target, isLast }: Prediction): Slice[] {
  const { position, history, now } = query;
  const hours = target.ageAt(now) / HOUR;
  const slices: Slice[] = [
    'all',
    history.articles.length > 0 ? 'reader:returning' : 'reader:new',
    hours < 1 ? 'age:<1h' : hours < 6 ? 'age:1-6h' : hours < 24 ? 'age:6-24h' : 'age:24h+',
  ];
  if (position === 0) return slices;
  slices.push(position < 5 ? (`position:${position}` as Slice) : position < 10 ? 'position:5-9' : 'position:10+');
  return isLast ? [...slices, 'last-click'] : slices;
}
