import { type Click, HOUR, keyOf, MINUTE, type Settings } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import type { LiveArticle, Numbering } from './articles.ts';
import {
  FIELDS,
  MAX_SESSION_CLICKS,
  type SavedSessions,
  type Session,
  type SessionClick,
  SessionTable,
} from './session-table.ts';

/** Idle sessions are dropped once they are more than this share of all. */
const IDLE_SHARE = 0.25;

export type Identity = Pick<Click, 'userId' | 'sessionId'>;

export const sessionKey = ({ userId = '', sessionId = '' }: Identity): number => keyOf(`${userId}\0${sessionId}`);

/** Where a click has no reader id, its session stands in for the reader. */
export const readerKey = ({ userId, sessionId }: Identity): number =>
  userId === undefined ? sessionKey({ sessionId }) : keyOf(userId);

export const isAnonymous = ({ key, reader }: Session): boolean => key === reader;

export const hasRead = (clicks: readonly SessionClick[], article: LiveArticle): boolean =>
  clicks.some((click) => click.article === article);

/** The open sessions: which one a click belongs to, and when each ends. */
export class Sessions {
  private table = new SessionTable();
  /** For each session id, the row of the latest session that a named reader began. Made when first needed. */
  private byId: { readonly keys: KeyIndex; readonly rows: number[] } | undefined;

  constructor(private readonly settings: Settings['context']) {}

  get size(): number {
    return this.table.keys.size;
  }

  /** How long a session may be idle. */
  idleLimit(hasId: boolean): number {
    return hasId ? this.settings.sessionHours * HOUR : this.settings.idleMinutes * MINUTE;
  }

  /**
   * The session that a click at `time` would continue. A session id carries on through a login and a logout, but two
   * named readers with one session id have a session each.
   */
  find(identity: Identity, time: number): Session | undefined {
    const { sessionId, userId } = identity;
    const own = this.ifOpen(this.table.keys.find(sessionKey(identity)), time);
    if (own || sessionId === undefined) return own;
    if (userId === undefined) return this.findById(sessionId, time);
    const begun = this.ifOpen(this.table.keys.find(sessionKey({ sessionId })), time);
    return begun && (isAnonymous(begun) || begun.reader === keyOf(userId)) ? begun : undefined;
  }

  private findById(sessionId: string, time: number): Session | undefined {
    if (!this.byId) {
      this.byId = { keys: new KeyIndex(), rows: [] };
      for (let row = 0; row < this.size; row++) this.indexById(row);
    }
    return this.ifOpen(this.byId.rows[this.byId.keys.find(keyOf(sessionId))] ?? -1, time);
  }

  open(identity: Identity, time: number): Session {
    const idKey = identity.sessionId === undefined ? 0 : keyOf(identity.sessionId);
    const row = this.table.open(sessionKey(identity), readerKey(identity), idKey, time);
    this.indexById(row);
    return this.table.read(row);
  }

  /** Returns the session as that of `reader`. See `SessionTable.assign`. */
  assign({ key }: Session, reader: number, previous: number): Session {
    const row = this.table.keys.find(key);
    this.table.assign(row, reader, previous);
    return this.table.read(row);
  }

  /** Keeps a session open from `time` on. */
  touch({ key }: Session, time: number): void {
    this.table.touch(this.table.keys.find(key), time);
  }

  /** Returns the session with the click added. */
  extend({ key, reader, startedAt, length, clicks }: Session, click: SessionClick): Session {
    this.table.extend(this.table.keys.find(key), click);
    return { key, reader, startedAt, length: length + 1, clicks: [...clicks.slice(1 - MAX_SESSION_CLICKS), click] };
  }

  /** `expire`, once enough sessions have gone idle to be worth the copying. They cannot be found meanwhile. */
  expireIfWorthwhile(now: number): void {
    let idle = 0;
    for (let row = 0; row < this.size; row++) if (!this.isOpen(row, now)) idle++;
    if (idle > IDLE_SHARE * this.size || this.size > this.settings.maxSessions) this.expire(now);
  }

  /** Drops the idle sessions, and then the least lately active ones past the cap. */
  expire(now: number): void {
    this.keep((row) => this.isOpen(row, now));
    const excess = this.size - this.settings.maxSessions;
    if (excess <= 0) return;
    const idleness = Array.from({ length: this.size }, (_, row) => now - this.table.get(row, FIELDS.lastActiveAt));
    const closed = new Set(highest(idleness, excess));
    this.keep((row) => !closed.has(row));
  }

  forget(reader: number): void {
    this.keep((row) => this.table.get(row, FIELDS.reader) !== reader);
  }

  /** Closes the sessions that have read any of these. */
  dropArticles(retired: ReadonlySet<LiveArticle>): void {
    this.keep((row) => !this.table.read(row).clicks.some(({ article }) => retired.has(article)));
  }

  save(number: Numbering): SavedSessions {
    return this.table.save(number);
  }

  load(saved: SavedSessions, articles: readonly LiveArticle[]): void {
    this.table.load(saved, articles);
  }

  private keep(stays: (row: number) => boolean): void {
    const rows: number[] = [];
    for (let row = 0; row < this.size; row++) if (stays(row)) rows.push(row);
    this.table = this.table.subset(rows);
    this.byId = undefined;
  }

  private isOpen(row: number, time: number): boolean {
    const { table } = this;
    return time - table.get(row, FIELDS.lastActiveAt) <= this.idleLimit(table.get(row, FIELDS.idKey) !== 0);
  }

  private ifOpen(row: number, time: number): Session | undefined {
    return row >= 0 && this.isOpen(row, time) ? this.table.read(row) : undefined;
  }

  /** Indexes `row` by its session id, unless a session that began later has that id. */
  private indexById(row: number): void {
    const { table, byId } = this;
    if (!byId || table.get(row, FIELDS.idKey) === 0 || table.get(row, FIELDS.reader) === table.keys.keys[row]) return;
    const at = byId.keys.add(table.get(row, FIELDS.idKey));
    const other = byId.rows[at] ?? row;
    const lead = table.get(row, FIELDS.startedAt) - table.get(other, FIELDS.startedAt) || row - other;
    byId.rows[at] = lead > 0 ? row : other;
  }
}
