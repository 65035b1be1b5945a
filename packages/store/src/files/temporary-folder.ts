import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdtempSync, readdirSync, readlinkSync, rmSync, statfsSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Machines and containers may share a temporary folder, and a process id means something only within one of them. */
const PID_NAMESPACE = '/proc/self/ns/pid';
const pidScope = hostname() + (existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '');
const PREFIX = `nextread-${createHash('sha256').update(pidScope).digest('hex').slice(0, 8)}-`;

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

const SHARED_MEMORY = '/dev/shm';
const LEAST_ROOM = 2 ** 20;

/** The system's temporary folder. Where its disk is full, memory stands in, so that a server can still start. */
function parentFolder(): string {
  const { blocks, bavail, bsize } = statfsSync(tmpdir());
  return blocks > 0 && bavail * bsize < LEAST_ROOM && existsSync(SHARED_MEMORY) ? SHARED_MEMORY : tmpdir();
}

/** Deletes the folders that this user's killed processes left. */
function removeAbandoned(parent: string): void {
  try {
    for (const name of readdirSync(parent)) {
      if (!name.startsWith(PREFIX) || !hasEnded(Number.parseInt(name.slice(PREFIX.length), 10))) continue;
      const path = join(parent, name);
      if (lstatSync(path).uid === (process.getuid?.() ?? 0)) rmSync(path, { recursive: true, force: true });
    }
  } catch {
    // Another process got there first, or the folder cannot be listed. Neither should stop a job.
  }
}

let swept = false;
const open = new Set<TemporaryFolder>();
process.once('exit', () => {
  for (const folder of open) folder[Symbol.dispose]();
});

/**
 * A folder that only this user can read. It is deleted when disposed of, or else when the process exits. If the process
 * is killed, the next one to need a folder deletes it.
 */
export class TemporaryFolder implements Disposable {
  readonly #path = mkdtempSync(join(parentFolder(), `${PREFIX}${process.pid}-`));

  constructor() {
    if (!swept) for (const parent of [tmpdir(), SHARED_MEMORY]) removeAbandoned(parent);
    swept = true;
    open.add(this);
  }

  file(name: string): string {
    return join(this.#path, name);
  }

  [Symbol.dispose](): void {
    open.delete(this);
    rmSync(this.#path, { recursive: true, force: true });
  }
}
