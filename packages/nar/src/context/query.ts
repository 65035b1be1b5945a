import { type ClickContext, keyOf, mix } from '@nextread/shared';
import { LiveArticle } from './articles.ts';
import { NOWHERE } from './journal.ts';
import type { LiveContext } from './live-context.ts';
import type { Session, SessionClick } from './session-table.ts';
import { readerKey } from './sessions.ts';

/** How many of a session's latest clicks a model reads, and how many of its first are predicted. */
export const SESSION_CLICKS = 20;
/** How many of a reader's earlier reads are looked at. */
const HISTORY_READS = 100;

/** A reader part-way through a session, for whom articles are to be ranked. */
export interface Query {
  readonly context: LiveContext;
  readonly now: number;
  /** The session so far, the current click last. It is empty only where nothing has been read yet. */
  readonly clicks: readonly SessionClick[];
  /** The session's number of clicks, which is more than `clicks` holds in a very long one. */
  readonly position: number;
  /** What the reader read before this session, the latest first. */
  readonly history: { readonly articles: readonly LiveArticle[]; readonly times: readonly number[] };
  /** Whether the clicks are a list that was handed in, and not a session that the context has seen. */
  readonly isListed: boolean;
  /** A hash of the seed and the session. */
  readonly sessionHash: number;
  /** A hash of the seed, the session and the position, from which all draws and tie-breaks come. */
  readonly hash: number;
}

/** `before` is the journal place of the reader's last click before the session. */
function query(
  context: LiveContext,
  clicks: readonly SessionClick[],
  position: number,
  before: number,
  identity: number,
): Query {
  const sessionHash = mix(context.settings.seed, identity);
  const history = context.readsFrom(before, HISTORY_READS);
  const isListed = clicks[0]?.place === context.journal.end;
  return {
    context,
    now: context.now,
    clicks,
    position,
    history,
    isListed,
    sessionHash,
    hash: mix(sessionHash, position),
  };
}

export function sessionQuery(context: LiveContext, { key, startedAt, clicks, length }: Session): Query {
  return query(context, clicks, length, clicks[0]!.previous, mix(key | 0, startedAt | 0));
}

/** A session that the context has not seen, read as clicks made now. It changes nothing in the context. */
export function listQuery(
  context: LiveContext,
  ids: readonly string[],
  userId?: string,
  where: ClickContext = {},
): Query {
  const { now, journal } = context;
  const previous = userId === undefined ? NOWHERE : journal.latestOf(readerKey({ userId }));
  const traits = context.traitsOf(Math.max(0, now), where, context.absence(previous, now));
  const clicks = [...new Set(ids)].map((id) => {
    const article = context.find(id) ?? new LiveArticle(id);
    return { article, time: now, traits, recentClicks: context.recent.countOf(article), place: journal.end, previous };
  });
  return query(context, clicks, clicks.length, previous, keyOf(ids.join('\0')) | 0);
}

/** The same for all queries whose clicks begin at one click of one session, so that a network can read those once. */
export const strandOf = (query: Query, first: SessionClick): unknown => (query.isListed ? query : first.place);

export const currentClick = ({ clicks }: Query): SessionClick => clicks[clicks.length - 1]!;
