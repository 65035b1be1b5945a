import { type Click, HOUR } from '@nextread/shared';
import { LiveArticle } from '../context/articles.ts';
import type { LiveContext } from '../context/live-context.ts';
import { type Query, SESSION_CLICKS, sessionQuery } from '../context/query.ts';
import type { Session } from '../context/session-table.ts';
import { sessionKey } from '../context/sessions.ts';
import type { Slice } from '../metrics/record.ts';

/** A click that is to be predicted from the click before it. Rankers see only `query`. */
export interface Prediction {
  readonly query: Query;
  readonly target: LiveArticle;
  /** The click that the prediction is made at, and when its session began. */
  readonly click: Click;
  readonly sessionStart: number;
  /** Whether the session reads nothing more in this hour after the target. */
  readonly isLast: boolean;
}

/** Looks ahead within one hour's clicks for each session's next one. */
export class Lookahead {
  /** For each click: the place of the next with the same reader and session id, or -1. */
  private readonly following: Int32Array;

  constructor(
    private readonly context: LiveContext,
    private readonly clicks: readonly Click[],
  ) {
    this.following = new Int32Array(clicks.length);
    const later = new Map<number, number>();
    for (let place = clicks.length - 1; place >= 0; place--) {
      const key = sessionKey(clicks[place]!);
      this.following[place] = later.get(key) ?? -1;
      later.set(key, place);
    }
  }

  /** The prediction to make now that the context has counted the click at `place` into `session`, if there is one. */
  predictionAt(place: number, session: Session): Prediction | undefined {
    if (session.length >= SESSION_CLICKS) return undefined;
    const read = session.clicks.map(({ article }) => article.id);
    const next = this.nextUnread(place, read);
    if (next < 0) return undefined;
    const { articleId } = this.clicks[next]!;
    return {
      query: sessionQuery(this.context, session),
      // A target that nobody has heard of yet must stay out of the context until its click comes.
      target: this.context.find(articleId) ?? new LiveArticle(articleId),
      click: this.clicks[place]!,
      sessionStart: session.startedAt,
      isLast: this.nextUnread(next, [...read, articleId]) < 0,
    };
  }

  private nextUnread(place: number, read: readonly string[]): number {
    const { clicks, following } = this;
    const patience = this.context.sessions.patience(clicks[place]!.sessionId !== undefined);
    for (let at = place, next = following[at]!; next >= 0; at = next, next = following[at]!) {
      if (clicks[next]!.time - clicks[at]!.time > patience) break;
      if (!read.includes(clicks[next]!.articleId)) return next;
    }
    return -1;
  }
}

export function slicesOf({ query, target, isLast }: Prediction): Slice[] {
  const { position, history, now } = query;
  const hours = target.ageAt(now) / HOUR;
  const slices: Slice[] = [
    'all',
    position < 5 ? (`position:${position}` as Slice) : position < 10 ? 'position:5-9' : 'position:10+',
    history.articles.length > 0 ? 'reader:returning' : 'reader:new',
    hours < 1 ? 'age:<1h' : hours < 6 ? 'age:1-6h' : hours < 24 ? 'age:6-24h' : 'age:24h+',
  ];
  return isLast ? [...slices, 'last-click'] : slices;
}
