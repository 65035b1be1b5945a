import { type Click, keyOf } from '@nextread/shared';
import { clickHours } from '../files/click-hours.ts';
import { CLICK_ID_REACH } from '../files/click-identity.ts';
import { ScratchTable } from '../files/scratch-table.ts';
import { clicksWithin, watermarkOf } from '../workspace/clicks.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** At least this many of the latest ids are remembered, and at most twice as many. */
const REMEMBERED = 100_000;

/** The latest click ids, which detect a retry with a different time. The live context detects other duplicates. */
export class SeenClicks {
  private current = new Map<number, number>();
  private previous = new Map<number, number>();

  /** Starts from the latest stored clicks. */
  static async of(workspace: Workspace): Promise<SeenClicks> {
    const { database } = workspace;
    const seen = new SeenClicks();
    const latest = clicksWithin(workspace, (watermarkOf(workspace) ?? 0) - CLICK_ID_REACH, Number.MAX_SAFE_INTEGER);
    await using table = await ScratchTable.create(
      database,
      `AS
      FROM ${latest} WHERE click_id IS NOT NULL ORDER BY source_file DESC, source_row DESC LIMIT ${REMEMBERED}`,
    );
    for await (const { clicks } of clickHours(database, table.name)) for (const click of clicks) seen.add(click);
    return seen;
  }

  /** False for a retry. */
  add({ clickId, time }: Click): boolean {
    if (clickId === undefined) return true;
    const key = keyOf(clickId);
    const first = this.current.get(key) ?? this.previous.get(key) ?? Infinity;
    if (Math.abs(time - first) <= CLICK_ID_REACH) return false;
    if (this.current.size >= REMEMBERED) [this.previous, this.current] = [this.current, new Map()];
    this.current.set(key, time);
    return true;
  }
}
