import { type Click, keyOf } from '@nextread/shared';
import { clickHours } from '@nextread/shared/files';
import { storedClicks, type Workspace } from '@nextread/shared/workspace';

/** At least this many of the latest clicks are remembered, and at most twice as many. */
const REMEMBERED = 100_000;

const identityOf = ({ clickId, userId = '', sessionId = '', articleId, time }: Click): number =>
  keyOf(clickId ?? `${userId}\0${sessionId}\0${articleId}\0${time}`);

/**
 * The latest clicks, by which the live context tells a retry. An older one is caught as a repeat within its session,
 * and by the workspace when it is stored.
 */
export class SeenClicks {
  private current = new Set<number>();
  private previous = new Set<number>();

  /** Starts from the clicks that were stored last. */
  static async of(workspace: Workspace): Promise<SeenClicks> {
    const { database } = workspace;
    const seen = new SeenClicks();
    const table = database.newName('latest');
    let rows = 0;
    const latest = workspace.manifest.clicks.parts
      .toSorted((a, b) => b.batch - a.batch || b.to - a.to)
      .filter((part) => {
        rows += part.rows;
        return rows - part.rows < REMEMBERED;
      });
    await database.run(`CREATE TABLE ${table} AS
      FROM ${storedClicks(workspace, latest)} ORDER BY source_file DESC, source_row DESC LIMIT ${REMEMBERED}`);
    for await (const { clicks } of clickHours(database, table)) for (const click of clicks) seen.add(click);
    await database.run(`DROP TABLE ${table}`);
    return seen;
  }

  /** Whether the click is new. */
  add(click: Click): boolean {
    const identity = identityOf(click);
    if (this.current.has(identity) || this.previous.has(identity)) return false;
    if (this.current.size >= REMEMBERED) [this.previous, this.current] = [this.current, new Set()];
    this.current.add(identity);
    return true;
  }
}
