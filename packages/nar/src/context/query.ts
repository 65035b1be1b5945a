import { type ClickContext, keyOf, mix } from '@nextread/shared';
import { LiveArticle } from './articles.ts';
import { NO_CLICK } from './journal.ts';
import { isPlaceholder } from './listing.ts';
import type { LiveContext } from './live-context.ts';
import { pathOf } from './session-path.ts';
import type { Session, SessionClick } from './session-table.ts';
import { isAnonymous, readerKey } from './sessions.ts';

/** How many of a session's latest clicks a model reads, and how many of its first are predicted. */
export const SESSION_CLICKS = 20;
/** How many of a reader's earlier reads are looked at. */
const HISTORY_READS = 100;

/** A reader part-way through a session, for whom articles are to be ranked. */
export interface Query {
  readonly context: LiveContext;
  readonly now: number;
  /** The session so far, the current click last. An article that the reader came back to is in it again. */
  readonly clicks: readonly SessionClick[];
  /** The session's number of clicks, which is more than `clicks` holds in a very long one. */
  readonly position: number;
  /** What the reader read before this session, the latest first. */
  readonly history: { readonly articles: readonly LiveArticle[]; readonly times: readonly number[] };
  /** The same for the queries of one session and reader. Unset for a list that was handed in. */
  readonly prefixKey: number | undefined;
  /** A hash of the seed and the session. */
  readonly sessionHash: number;
  /** A hash of the seed, the session and the position, from which all draws and tie-breaks come. */
  readonly hash: number;
}

/** `before` is the journal sequence number of the reader's last click before the session. */
function query(
  context: LiveContext,
  clicks: readonly SessionClick[],
  position: number,
  before: number,
  identity: number,
  prefixKey?: number,
): Query {
  const sessionHash = mix(context.settings.seed, identity);
  const history = context.journal.readsFrom(before, HISTORY_READS);
  return {
    context,
    now: context.now,
    clicks,
    position,
    history,
    prefixKey,
    sessionHash,
    hash: mix(sessionHash, position),
  };
}

/** The journal sequence number of a reader's last click. */
function lastClickOf({ readers, journal, now }: LiveContext, userId: string | undefined): number {
  return readers.personOf(userId, now) === undefined ? NO_CLICK : journal.latestOf(readerKey({ userId }));
}

/** `userId` names the reader of a session that is still anonymous, since they have not clicked after logging in. */
export function sessionQuery(context: LiveContext, session: Session, userId?: string): Query {
  const { key, reader, startedAt, clicks, length } = session;
  const articles = pathOf(clicks, context);
  // A reader who has seen only unknown pages may be on an article that is yet to reach the catalogue.
  const path = articles.length > 0 ? articles : clicks.slice(-1);
  const isLogin = userId !== undefined && isAnonymous(session);
  const before = isLogin ? lastClickOf(context, userId) : (clicks[0]?.previous ?? NO_CLICK);
  const position = length - clicks.length + path.length;
  const prefixKey = isLogin ? undefined : (key + reader) / 2 + startedAt;
  return query(context, path, position, before, mix(key | 0, startedAt | 0), prefixKey);
}

/** A session that the context has not seen, read as clicks made now. It changes nothing in the context. */
export function listQuery(
  context: LiveContext,
  ids: readonly string[],
  userId?: string,
  where: ClickContext = {},
): Query {
  const { now, journal } = context;
  const previous = lastClickOf(context, userId);
  const features = context.contextFeaturesOf(Math.max(0, now), where, journal.absence(previous, now));
  const steps = ids.map((id) => {
    const article = context.find(id) ?? new LiveArticle(id);
    return {
      article,
      time: now,
      features,
      recentClicks: context.recent.countOf(article),
      sequence: journal.end,
      previous,
    };
  });
  // The current article is taken as given, so a new one works before it reaches the catalogue.
  const path = pathOf(steps, context);
  const current = steps.at(-1);
  const isNew = current && current.article.id !== path.at(-1)?.article.id && !isPlaceholder(current.article.id);
  const clicks = isNew ? [...path, current] : path;
  return query(context, clicks, clicks.length, previous, keyOf(ids.join('\0')) | 0);
}

/** The same for all queries whose clicks begin at one click of one session, so that a network can read those once. */
export const prefixKeyOf = (query: Query, first: SessionClick): unknown =>
  query.position <= SESSION_CLICKS && first === query.clicks[0] ? (query.prefixKey ?? query) : query;

export const currentClick = ({ clicks }: Query): SessionClick => clicks[clicks.length - 1]!;
