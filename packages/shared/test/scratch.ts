import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made = [];
afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that is deleted when the test file ends. */
export function scratchFolder() {
  made.push(mkdtempSync(join(tmpdir(), 'nextread-')));
  return made.at(-1);
}
