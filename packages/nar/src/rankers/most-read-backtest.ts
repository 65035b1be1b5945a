/** How a "most read" list would have done on past clicks, at each of several half-lives. */
import { KeyIndex } from '../collections/key-index.ts';
import { type Journal, NO_CLICK } from '../context/journal.ts';

/** A click within a session, or a returning reader's first of a visit. They may want different half-lives. */
export type ClickKind = 'onward' | 'first';

export interface BacktestResult {
  tested: number;
  /** For each half-life: the sum over the clicks tested of 1 / rank, where the list held the article. */
  readonly reciprocalRanks: number[];
}

/** The length of a list, and the most of a reader's reads that are left out of it. */
const LIST = 5;
const EXCLUDED = 20;

/** Replays the journal's clicks from `from` up to `to`. The first half only fills the counts. */
export function backtest(
  journal: Journal,
  from: number,
  to: number,
  halfLives: readonly number[],
): Record<ClickKind, BacktestResult> {
  const noResult = () => ({ tested: 0, reciprocalRanks: halfLives.map(() => 0) });
  const results = { onward: noResult(), first: noResult() };
  const lists = halfLives.map((halfLife) => new TopArticles(halfLife, to - from));
  const articles = new KeyIndex();
  /** For each click: its article's row, or -1. For each row: the last click whose reader had read it. */
  const rows = new Int32Array(to - from).fill(-1);
  const readBefore = new Int32Array(to - from).fill(-1);

  for (let sequence = from, click = 0; sequence < to; sequence++, click++) {
    const article = journal.articleAt(sequence);
    if (!article) continue;
    const row = articles.add(article.key);
    rows[click] = row;
    if (2 * click >= rows.length && journal.before(sequence) !== NO_CLICK) {
      const isOnward = journal.beforeInSession(sequence) !== NO_CLICK;
      const previous = (at: number) => (isOnward ? journal.beforeInSession(at) : journal.before(at));
      for (let at = previous(sequence), left = EXCLUDED; at >= from && left > 0; at = previous(at), left--)
        if (rows[at - from]! >= 0) readBefore[rows[at - from]!] = click;
      const result = results[isOnward ? 'onward' : 'first'];
      const isRead = (other: number) => readBefore[other] === click;
      result.tested++;
      for (let i = 0; i < lists.length; i++) result.reciprocalRanks[i]! += 1 / lists[i]!.rankOf(row, isRead);
    }
    const time = journal.timeAt(sequence) - journal.timeAt(from);
    for (const list of lists) list.add(row, time);
  }
  return results;
}

/**
 * The articles with the highest decayed counts. A click at time t adds 2^(t / half-life), so counts only rise and only
 * the clicked article can change its rank. They are kept as logs, which cannot overflow.
 */
class TopArticles {
  private readonly logCounts: Float64Array;
  /** Rows, the highest first. */
  private readonly top: number[] = [];

  constructor(
    private readonly halfLife: number,
    rows: number,
  ) {
    this.logCounts = new Float64Array(rows).fill(-Infinity);
  }

  add(row: number, time: number): void {
    const { logCounts, top } = this;
    const added = (Math.LN2 * time) / this.halfLife;
    const count = Math.max(logCounts[row]!, added) + Math.log1p(Math.exp(-Math.abs(logCounts[row]! - added)));
    logCounts[row] = count;
    const last = LIST + EXCLUDED - 1;
    if (top.length > last && count < logCounts[top[last]!]!) return;
    let at = top.indexOf(row);
    if (at < 0) at = Math.min(top.length, last);
    for (; at > 0 && logCounts[top[at - 1]!]! < count; at--) top[at] = top[at - 1]!;
    top[at] = row;
  }

  /** From 1, or infinite where the list does not hold it. */
  rankOf(row: number, isExcluded: (row: number) => boolean): number {
    let rank = 0;
    for (const other of this.top) {
      if (isExcluded(other)) continue;
      if (++rank > LIST) break;
      if (other === row) return rank;
    }
    return Infinity;
  }
}
