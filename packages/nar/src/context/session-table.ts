/**
 * Sessions as columns of numbers. A busy site has hundreds of thousands open, which as objects would be
 * most of the time taken to load a checkpoint and to collect garbage.
 */

import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { type LiveArticle, type Numbering, numbered } from './articles.ts';
import { CONTEXT_FEATURES, type ContextFeatures } from './context-features.ts';

/** How many of a session's clicks are remembered, to tell a repeat and to keep them out of its lists. */
export const MAX_SESSION_CLICKS = 200;

export interface SessionClick {
  readonly article: LiveArticle;
  readonly time: number;
  readonly features: ContextFeatures;
  /** How many of the recent clicks were on its article, as it was made. */
  readonly recentClicks: number;
  /** The journal's length as it was made, which is its sequence number there if it counted. Then that of the reader's click before. */
  readonly sequence: number;
  readonly previous: number;
}

/** A session as it stood when it was read. It holds keys only, so saved state names no reader. */
export interface Session {
  readonly key: number;
  readonly reader: number;
  readonly startedAt: number;
  /** Its clicks so far in order of arrival, returns to an earlier page included, of which `clicks` holds the latest. */
  readonly length: number;
  readonly clicks: readonly SessionClick[];
}

/** A session's row. `idKey` is the key of the session id alone, or 0 for none. `last` is its latest click's row. */
export const FIELDS = { reader: 0, idKey: 1, startedAt: 2, lastActiveAt: 3, length: 4, last: 5 } as const;
const WIDTH = 6;
/** A click's row. `BEFORE` is the row of the session's click before it. */
const [TIME, RECENT, SEQUENCE, PREVIOUS, BEFORE, CLICK_WIDTH] = [0, 1, 2, 3, 4, 5];
const NONE = -1;

export interface SavedSessions {
  readonly keys: Float64Array;
  readonly rows: Float64Array;
  readonly clicks: Float64Array;
  readonly articles: Int32Array;
  /** Each click's context features, as a row of `kinds`, which holds the distinct ones. */
  readonly traits: Int32Array;
  readonly kinds: Float64Array;
}

export class SessionTable {
  keys = new KeyIndex();
  private rows: Float64Array = new Float64Array(0);
  private clicks: Float64Array = new Float64Array(0);
  private articles: LiveArticle[] = [];
  private features: ContextFeatures[] = [];

  get(row: number, field: number): number {
    return this.rows[row * WIDTH + field]!;
  }

  /** Starts a session, in place of any with the same key, and returns its row. */
  open(key: number, reader: number, idKey: number, time: number): number {
    const row = this.keys.add(key);
    this.rows = ensureCapacity(this.rows, (row + 1) * WIDTH);
    this.rows.set([reader, idKey, time, time, 0, NONE], row * WIDTH);
    return row;
  }

  touch(row: number, time: number): void {
    this.rows[row * WIDTH + FIELDS.lastActiveAt] = Math.max(this.get(row, FIELDS.lastActiveAt), time);
  }

  /** Gives a session its reader, whose last click before it is at `previous` in the journal. */
  assign(row: number, reader: number, previous: number): void {
    this.rows[row * WIDTH + FIELDS.reader] = reader;
    const [first] = this.clicksOf(row);
    if (first !== undefined) this.clicks[first * CLICK_WIDTH + PREVIOUS] = previous;
  }

  extend(row: number, { article, time, features, recentClicks, sequence, previous }: SessionClick): void {
    const click = this.articles.push(article) - 1;
    this.features.push(features);
    this.clicks = ensureCapacity(this.clicks, (click + 1) * CLICK_WIDTH);
    this.clicks.set([time, recentClicks, sequence, previous, this.get(row, FIELDS.last)], click * CLICK_WIDTH);
    this.rows[row * WIDTH + FIELDS.last] = click;
    this.rows[row * WIDTH + FIELDS.length]!++;
  }

  read(row: number): Session {
    const clicks = this.clicksOf(row).map((click): SessionClick => {
      const at = click * CLICK_WIDTH;
      return {
        article: this.articles[click]!,
        time: this.clicks[at + TIME]!,
        features: this.features[click]!,
        recentClicks: this.clicks[at + RECENT]!,
        sequence: this.clicks[at + SEQUENCE]!,
        previous: this.clicks[at + PREVIOUS]!,
      };
    });
    const [reader, startedAt] = [this.get(row, FIELDS.reader), this.get(row, FIELDS.startedAt)];
    return { key: this.keys.keys[row]!, reader, startedAt, length: this.get(row, FIELDS.length) | 0, clicks };
  }

  /** A table of these rows alone, without the clicks that no session remembers. */
  subset(rows: readonly number[]): SessionTable {
    const table = new SessionTable();
    table.keys = new KeyIndex(new Float64Array(rows.map((row) => this.keys.keys[row]!)));
    table.rows = new Float64Array(this.keys.size * WIDTH);
    table.clicks = new Float64Array(this.articles.length * CLICK_WIDTH);
    rows.forEach((row, kept) => {
      let last = NONE;
      for (const click of this.clicksOf(row)) {
        const to = table.articles.push(this.articles[click]!) - 1;
        table.features.push(this.features[click]!);
        for (let i = 0; i < BEFORE; i++) table.clicks[to * CLICK_WIDTH + i] = this.clicks[click * CLICK_WIDTH + i]!;
        table.clicks[to * CLICK_WIDTH + BEFORE] = last;
        last = to;
      }
      for (let i = 0; i < FIELDS.last; i++) table.rows[kept * WIDTH + i] = this.get(row, i);
      table.rows[kept * WIDTH + FIELDS.last] = last;
    });
    return table;
  }

  save(number: Numbering): SavedSessions {
    const kinds = new Map<ContextFeatures, number>();
    for (const kind of this.features) kinds.getOrInsert(kind, kinds.size);
    return {
      keys: this.keys.save(),
      rows: this.rows.subarray(0, this.keys.size * WIDTH),
      clicks: this.clicks.subarray(0, this.articles.length * CLICK_WIDTH),
      articles: number(this.articles),
      traits: new Int32Array(this.features.map((kind) => kinds.get(kind)!)),
      kinds: new Float64Array([...kinds.keys()].flat()),
    };
  }

  load(saved: SavedSessions, articles: readonly LiveArticle[]): void {
    const kinds: ContextFeatures[] = [];
    for (let at = 0; at < saved.kinds.length; at += CONTEXT_FEATURES.length)
      kinds.push(CONTEXT_FEATURES.map((_, i) => saved.kinds[at + i]!));
    this.keys = new KeyIndex(saved.keys);
    this.rows = saved.rows;
    this.clicks = saved.clicks;
    this.articles = numbered(articles, saved.articles);
    this.features = numbered(kinds, saved.traits);
  }

  /** The rows of the clicks that a session remembers, in order. */
  private clicksOf(row: number): number[] {
    const rows = new Array<number>(Math.min(MAX_SESSION_CLICKS, this.get(row, FIELDS.length)));
    for (let at = rows.length - 1, click = this.get(row, FIELDS.last) | 0; at >= 0; at--) {
      rows[at] = click;
      click = this.clicks[click * CLICK_WIDTH + BEFORE]! | 0;
    }
    return rows;
  }
}
