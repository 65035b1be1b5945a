import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const open = new Set<TemporaryFolder>();
process.once('exit', () => {
  for (const folder of open) folder[Symbol.dispose]();
});

/** A folder that only this user can read. It is deleted when disposed of, or else when the process exits. */
export class TemporaryFolder implements Disposable {
  readonly #path = mkdtempSync(join(tmpdir(), 'nextread-'));

  constructor() {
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
