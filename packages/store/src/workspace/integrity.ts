/** Tells whether a stored file is still what was written. DuckDB writes no checksums into Parquet, so the manifest has them. */
import {
  closeSync,
  createReadStream,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { HOUR, NextreadError, SECOND } from '@nextread/shared';
import type { StoredFile } from './manifest.ts';
import { checkRecordOf } from './store.ts';

const CHUNK_BYTES = 2 ** 20;
/** A process checks this many bytes itself, before it relies on the recorded checks of others. */
const OWN_CHECK_BYTES = 64 * 2 ** 20;
const RECORD_LIFETIME = HOUR;
/** File times are coarse, so a write this soon after another may leave them as they were. */
const TIME_RESOLUTION = SECOND;
/** A server meets new files for as long as it runs. */
const MAX_REMEMBERED = 10_000;
const RESTORE = 'Restore it from a backup.';

export async function checksumOf(path: string): Promise<number> {
  let checksum = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) checksum = crc32(chunk, checksum);
  return checksum;
}

function checksumOfSync(path: string): number {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    let checksum = 0;
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk))
      checksum = crc32(chunk.subarray(0, size), checksum);
    return checksum;
  } finally {
    closeSync(descriptor);
  }
}

/** A CRC-32 as eight hexadecimal digits, for a text that carries its own. */
export const hexChecksum = (data: string | Uint8Array): string => crc32(data).toString(16).padStart(8, '0');

/** How the result of `checksummedJson` starts. */
export const CHECKSUM_PREFIX = '{"crc32":"';
const CHECKSUM_END = `${CHECKSUM_PREFIX}00000000",`.length;
const checksumMember = (rest: string | Uint8Array): string => `${CHECKSUM_PREFIX}${hexChecksum(rest)}",`;

/** A non-empty object as JSON, with a first member `crc32` that covers all the bytes after it. */
export function checksummedJson(value: object): string {
  const rest = JSON.stringify(value).slice(1);
  return checksumMember(rest) + rest;
}

/** The object that `checksummedJson` was given. Undefined if any byte has changed. */
export function parseChecksummed<Value>(bytes: Buffer): Value | undefined {
  const rest = bytes.subarray(CHECKSUM_END);
  const isIntact = rest.length > 0 && bytes.toString('latin1', 0, CHECKSUM_END) === checksumMember(rest);
  return isIntact ? JSON.parse(`{${rest}`) : undefined;
}

const damaged = (path: string, remedy = RESTORE) => new NextreadError(`${path} is damaged. ${remedy}`);

/** The fingerprint that each file had when this process found it intact. A server opens its workspace many times. */
const foundIntact = new Map<string, string>();

/** The ways to reach the stored files of one workspace. Each throws an error that names a faulty file. */
export class CheckedFiles {
  constructor(
    private readonly dir: string,
    private ownCheckBytes = OWN_CHECK_BYTES,
    private readonly intact = foundIntact,
  ) {}

  /** For a query. The file is read in full, unless it was found intact and has not been written to or replaced since. */
  pathOf(stored: StoredFile): string {
    const { path, fingerprint, changedAt } = this.#stat(stored);
    if (this.intact.get(path) === fingerprint) return path;
    const isSettled = Date.now() - changedAt > TIME_RESOLUTION;
    const isShared = stored.bytes > this.ownCheckBytes;
    if (!isShared) this.ownCheckBytes -= stored.bytes;
    if (!(isShared && this.#recorded(stored) === fingerprint)) {
      if (checksumOfSync(path) !== stored.crc32) throw damaged(path);
      if (isShared && isSettled) this.#record(stored, fingerprint);
    }
    if (this.intact.size >= MAX_REMEMBERED) this.intact.clear();
    if (isSettled) this.intact.set(path, fingerprint);
    return path;
  }

  async read(stored: StoredFile, remedy?: string): Promise<Uint8Array> {
    const { path } = this.#stat(stored, remedy);
    const bytes = await readFile(path);
    let checksum = 0;
    // A server reads checkpoints while it answers.
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES, await setImmediate())
      checksum = crc32(bytes.subarray(at, at + CHUNK_BYTES), checksum);
    if (checksum !== stored.crc32) throw damaged(path, remedy);
    return bytes;
  }

  /** Reads every byte of `files`. The error has a line for each that is faulty. */
  async verify(files: readonly StoredFile[]): Promise<void> {
    const faults: string[] = [];
    for (const stored of files) {
      try {
        const { path } = this.#stat(stored);
        if ((await checksumOf(path)) !== stored.crc32) throw damaged(path);
      } catch (error) {
        if (!(error instanceof NextreadError)) throw error;
        this.intact.delete(resolve(this.dir, stored.file));
        this.#record(stored, 'faulty');
        faults.push(error.message);
      }
    }
    if (faults.length > 0) throw new NextreadError(faults.join('\n'));
  }

  #stat({ file, bytes }: StoredFile, remedy = RESTORE) {
    const path = resolve(this.dir, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new NextreadError(`${path} is missing. ${remedy}`);
    if (stats.size !== bytes) throw damaged(path, remedy);
    // No program can set the change time back.
    return { path, fingerprint: `${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs}`, changedAt: stats.ctimeMs };
  }

  #recorded({ file }: StoredFile): string | undefined {
    const path = checkRecordOf(this.dir, file);
    try {
      return Date.now() - statSync(path).mtimeMs < RECORD_LIFETIME ? readFileSync(path, 'utf8') : undefined;
    } catch {
      return undefined;
    }
  }

  #record({ file }: StoredFile, fingerprint: string): void {
    const path = checkRecordOf(this.dir, file);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, fingerprint);
    } catch {
      // The disk is full or read-only, so the next process reads the file again.
    }
  }
}
