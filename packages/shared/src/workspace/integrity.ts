/** Tells whether a stored file is still what was written. DuckDB writes no checksums into Parquet, so the manifest has them. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { NextreadError } from '../errors.ts';
import type { StoredFile } from './manifest.ts';

/** A file up to this size is checked in full at its first use, which takes about a millisecond. */
const SMALL_BYTES = 2 ** 20;
/** A server meets new files for as long as it runs. */
const MOST_REMEMBERED = 10_000;
const RESTORE = 'Restore it from a backup.';

export async function checksumOf(path: string): Promise<number> {
  let checksum = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) checksum = crc32(chunk, checksum);
  return checksum;
}

const damaged = (path: string, remedy = RESTORE) => new NextreadError(`${path} is damaged. ${remedy}`);

/** The ways to reach the stored files of one workspace. Each throws an error that names a faulty file. */
export class CheckedFiles {
  readonly #sound = new Set<string>();

  constructor(private readonly dir: string) {}

  /** For a query, which reads only some of a file. So a large one is checked by its size alone. */
  pathOf(stored: StoredFile): string {
    const path = this.#sizedPath(stored);
    if (stored.bytes > SMALL_BYTES || this.#sound.has(stored.file)) return path;
    if (crc32(readFileSync(path)) !== stored.crc32) throw damaged(path);
    if (this.#sound.size >= MOST_REMEMBERED) this.#sound.clear();
    this.#sound.add(stored.file);
    return path;
  }

  async read(stored: StoredFile, remedy?: string): Promise<Uint8Array> {
    const path = this.#sizedPath(stored, remedy);
    const bytes = await readFile(path);
    if (crc32(bytes) !== stored.crc32) throw damaged(path, remedy);
    return bytes;
  }

  /** Reads every byte of `files`. */
  async verify(files: readonly StoredFile[]): Promise<void> {
    for (const stored of files) {
      const path = this.#sizedPath(stored);
      if ((await checksumOf(path)) !== stored.crc32) throw damaged(path);
    }
  }

  #sizedPath({ file, bytes }: StoredFile, remedy = RESTORE): string {
    const path = join(this.dir, file);
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) throw new NextreadError(`${path} is missing. ${remedy}`);
    if (size !== bytes) throw damaged(path, remedy);
    return path;
  }
}
