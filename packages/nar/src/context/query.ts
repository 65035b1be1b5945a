import { type ClickContext, keyOf, mix, toUnit } from '@nextread/shared';
import { LiveArticle, VISIT_START } from './articles.ts';
import { withoutReferrer } from './context-features.ts';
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

/** A reader at the start of a visit or part-way through it, for whom articles are to be ranked. */
export interface Query {
  readonly context: LiveContext;
  readonly now: number;
  /** The session so far, the current click last. An article that the reader came back to is in it again. */
  readonly clicks: readonly SessionClick[];
  /** What a model reads: `clicks`, or where there are none, one stand-in click on `VISIT_START`. */
  readonly steps: readonly SessionClick[];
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
  steps: readonly SessionClick[],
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
    clicks: position > 0 ? steps : [],
    steps,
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
  if (clicks.length === 0) return listQuery(context, [], userId);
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
  const identity = keyOf(ids.join('\0')) | 0;
  if (clicks.length > 0) return query(context, clicks, clicks.length, previous, identity);
  return startQuery(context, { features, previous }, identity);
}

/** The query for the moment before `first`, the first article of `session`, is counted. */
export const visitQuery = (context: LiveContext, { key, startedAt }: Session, first: SessionClick): Query =>
  startQuery(context, first, mix(key | 0, startedAt | 0));

/** A first click's referrer tells how the reader found that article, which a home page or a newsletter cannot know. */
function startQuery(
  context: LiveContext,
  { features, previous }: Pick<SessionClick, 'features' | 'previous'>,
  identity: number,
): Query {
  const { now: time, journal } = context;
  const start = {
    article: VISIT_START,
    time,
    features: withoutReferrer(features),
    recentClicks: 0,
    sequence: journal.end,
    previous,
  };
  return query(context, [start], 0, previous, identity);
}

/** The same for all queries whose clicks begin at one click of one session, so that a network can read those once. */
export const prefixKeyOf = (query: Query, first: SessionClick): unknown =>
  query.position <= SESSION_CLICKS && first === query.steps[0] ? (query.prefixKey ?? query) : query;

/** Whether the query's session is in a hashed sample of this `share` of all. Each purpose has its own `stream`. */
export const isInSample = ({ sessionHash }: Query, stream: number, share: number): boolean =>
  toUnit(mix(sessionHash, stream)) < share;

export const currentClick = ({ steps }: Query): SessionClick => steps[steps.length - 1]!;

/** The current article or, at the start of a visit, the last one of the visit before. */
export const lastRead = ({ clicks, history }: Query): LiveArticle =>
  clicks.at(-1)?.article ?? history.articles[0] ?? VISIT_START;
