import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** A path in a file's temporary folder. Most files need none, so the folder is made only now. */
export function scratchPath({ folder }: { readonly folder: string }, name: string): string {
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}
