import { type Click, HOUR, keyOf, type Settings } from '@nextread/shared';
import type { LiveArticle } from './articles.ts';
import { Journal, NO_CLICK } from './journal.ts';
import type { Session } from './session-table.ts';
import { type Identity, isAnonymous, readerKey, Sessions } from './sessions.ts';
import { SharedIds } from './shared-ids.ts';

/** Who is reading: their open sessions, their histories, and which ids are no one person's. */
export class Readers {
  readonly journal: Journal;
  readonly sessions: Sessions;
  sharedIds = new SharedIds();

  constructor(
    private readonly settings: Settings['context'],
    clicked: ReadonlyMap<number, LiveArticle>,
  ) {
    this.journal = new Journal(clicked);
    this.sessions = new Sessions(settings);
  }

  /** `userId`, unless many sessions share it. */
  personOf(userId: string | undefined, now: number): string | undefined {
    return userId !== undefined && this.sharedIds.has(keyOf(userId), now) ? undefined : userId;
  }

  /** `identity` without a shared reader id. One that has no session id keeps it, having no other. */
  identify(identity: Identity, now: number): Identity {
    const { sessionId, userId } = identity;
    return sessionId === undefined || this.personOf(userId, now) === userId ? identity : { sessionId };
  }

  /** The open session that `click` continues, if any. A login hands an anonymous session over to its reader. */
  resume(click: Click): Session | undefined {
    const { journal, sessions } = this;
    const identity = this.identify(click, click.time);
    const session = sessions.find(identity, click.time);
    if (!session) return undefined;
    sessions.touch(session, click.time);
    if (click.userId !== undefined && session.length === 1) this.sharedIds.countContinuation(keyOf(click.userId));
    if (identity.userId === undefined || !isAnonymous(session)) return session;
    const reader = readerKey(identity);
    const previous = journal.latestOf(reader);
    journal.transfer(session.reader, reader);
    return sessions.assign(session, reader, previous);
  }

  begin(click: Click): Session {
    const { journal } = this;
    const { userId, sessionId, time } = click;
    const identity = this.identify(click, time);
    if (userId !== undefined && sessionId !== undefined) {
      const reader = keyOf(userId);
      this.sharedIds.countSession(reader, time, journal.absence(journal.latestOf(reader), time));
    }
    return this.sessions.open(identity, time);
  }

  /** Whether `click`, the next of `session`, comes from a reader who is past `crawlerClicks`. */
  isCrawler({ userId }: Click, session: Session, time: number): boolean {
    const { journal } = this;
    let remaining = this.settings.crawlerClicks;
    if (userId !== undefined && isAnonymous(session) && this.sharedIds.isCrawler(keyOf(userId), remaining)) return true;
    const isNear = (at: number) => Math.abs(journal.timeAt(at) - time) < HOUR;
    for (
      let at = journal.latestOf(session.reader);
      remaining > 0 && at !== NO_CLICK && isNear(at);
      at = journal.before(at)
    )
      remaining--;
    return remaining === 0;
  }

  forget(reader: number): void {
    this.journal.forget(reader);
    this.sessions.forget(reader);
    this.sharedIds.forget(reader);
  }
}
