import { type Click, HOUR, keyOf, MINUTE, type Settings } from '@nextread/shared';
import { highest } from '../collections/select.ts';
import type { LiveArticle, Numbering } from './articles.ts';
import { TRAITS, type Traits } from './traits.ts';

/** How many of a session's clicks are remembered, to tell a repeat and to keep them out of its lists. */
const REMEMBERED = 200;

export interface SessionClick {
  readonly article: LiveArticle;
  readonly time: number;
  readonly traits: Traits;
  /** How many of the recent clicks were on its article, as it was made. */
  readonly recentClicks: number;
  /** Its place in the journal, and that of the same reader's click before it. */
  readonly place: number;
  readonly previous: number;
}

/** It holds keys only, so saved state names no reader. */
export interface Session {
  readonly key: number;
  readonly reader: number;
  /** The key of the session id alone, or 0 for a session that idleness cuts. */
  readonly label: number;
  readonly startedAt: number;
  lastActiveAt: number;
  /** Its clicks so far, of which `clicks` holds the latest. */
  length: number;
  clicks: SessionClick[];
}

type Identity = Pick<Click, 'userId' | 'sessionId'>;

export const sessionKey = ({ userId = '', sessionId = '' }: Identity): number => keyOf(`${userId}\0${sessionId}`);

/** Where a click has no reader id, its session stands in for the reader. */
export const readerKey = ({ userId, sessionId }: Identity): number =>
  userId === undefined ? sessionKey({ sessionId }) : keyOf(userId);

export const hasRead = (clicks: readonly SessionClick[], article: LiveArticle): boolean =>
  clicks.some((click) => click.article === article);

const SESSION_WIDTH = 7;
const CLICK_WIDTH = 5;

export interface SavedSessions {
  readonly sessions: Float64Array;
  readonly clicks: Float64Array;
  readonly articles: Int32Array;
  readonly traits: Float64Array;
}

export class Sessions {
  private readonly byKey = new Map<number, Session>();
  /** The latest session under each session id, for a request that names no reader. */
  private readonly byLabel = new Map<number, Session>();

  constructor(private readonly settings: Settings['context']) {}

  get size(): number {
    return this.byKey.size;
  }

  /** How long a session may be idle. */
  patience(hasId: boolean): number {
    return hasId ? this.settings.sessionHours * HOUR : this.settings.idleMinutes * MINUTE;
  }

  /** The session that a click at `time` would continue. */
  find(identity: Identity, time: number): Session | undefined {
    return this.ifOpen(this.byKey.get(sessionKey(identity)), time);
  }

  /** The latest session with this id, whoever its reader is. */
  findById(sessionId: string, time: number): Session | undefined {
    return this.ifOpen(this.byLabel.get(keyOf(sessionId)), time);
  }

  open(click: Click): Session {
    const { time, sessionId } = click;
    const label = sessionId === undefined ? 0 : keyOf(sessionId);
    const key = sessionKey(click);
    return this.hold({
      key,
      reader: readerKey(click),
      label,
      startedAt: time,
      lastActiveAt: time,
      length: 0,
      clicks: [],
    });
  }

  extend(session: Session, click: SessionClick): void {
    // Each click makes a new array, so a query can hold on to the one that it was made from.
    session.clicks = [...session.clicks.slice(1 - REMEMBERED), click];
    session.length++;
  }

  /** Closes the idle sessions, and then the least lately active ones past the cap. */
  expire(now: number): void {
    this.keep((session) => this.ifOpen(session, now) !== undefined);
    const sessions = [...this.byKey.values()];
    const excess = sessions.length - this.settings.maxSessions;
    if (excess <= 0) return;
    const idleness = sessions.map(({ lastActiveAt }) => now - lastActiveAt);
    for (const place of highest(idleness, excess)) this.close(sessions[place]!);
  }

  keep(stays: (session: Session) => boolean): void {
    for (const session of this.byKey.values()) if (!stays(session)) this.close(session);
  }

  private ifOpen(session: Session | undefined, time: number): Session | undefined {
    return session && time - session.lastActiveAt <= this.patience(session.label !== 0) ? session : undefined;
  }

  private hold(session: Session): Session {
    this.byKey.delete(session.key);
    this.byKey.set(session.key, session);
    if (session.label !== 0) this.byLabel.set(session.label, session);
    return session;
  }

  private close(session: Session): void {
    this.byKey.delete(session.key);
    if (this.byLabel.get(session.label) === session) this.byLabel.delete(session.label);
  }

  save(number: Numbering): SavedSessions {
    const sessions = new Float64Array(this.size * SESSION_WIDTH);
    const all: SessionClick[] = [];
    let at = 0;
    for (const { key, reader, label, startedAt, lastActiveAt, length, clicks } of this.byKey.values()) {
      sessions.set([key, reader, label, startedAt, lastActiveAt, length, clicks.length], SESSION_WIDTH * at++);
      all.push(...clicks);
    }
    const kinds = new Map<Traits, number>();
    const clicks = new Float64Array(all.length * CLICK_WIDTH);
    all.forEach(({ time, traits, recentClicks, place, previous }, i) => {
      if (!kinds.has(traits)) kinds.set(traits, kinds.size);
      clicks.set([time, kinds.get(traits)!, place, previous, recentClicks], CLICK_WIDTH * i);
    });
    const articles = number(all.map(({ article }) => article));
    return { sessions, clicks, articles, traits: Float64Array.from([...kinds.keys()].flat()) };
  }

  load(saved: SavedSessions, articles: readonly LiveArticle[]): void {
    const kinds = Array.from({ length: saved.traits.length / TRAITS.length }, (_, i) =>
      Array.from(saved.traits.subarray(i * TRAITS.length, (i + 1) * TRAITS.length)),
    );
    const { sessions, clicks } = saved;
    for (let at = 0, click = 0; at < sessions.length; at += SESSION_WIDTH) {
      const session = this.hold({
        key: sessions[at]!,
        reader: sessions[at + 1]!,
        label: sessions[at + 2]!,
        startedAt: sessions[at + 3]!,
        lastActiveAt: sessions[at + 4]!,
        length: sessions[at + 5]! | 0,
        clicks: [],
      });
      for (const end = click + sessions[at + 6]!; click < end; click++) {
        const from = click * CLICK_WIDTH;
        session.clicks.push({
          article: articles[saved.articles[click]!]!,
          time: clicks[from]!,
          traits: kinds[clicks[from + 1]!]!,
          recentClicks: clicks[from + 4]!,
          place: clicks[from + 2]!,
          previous: clicks[from + 3]!,
        });
      }
    }
  }
}
