/**
 * A log's head is its last acknowledged position. It is kept apart from the log, so that a log which is cut short or gone
 * can be distinguished from one that ends there. It is not synced: after a power cut it may be behind, but never ahead.
 */
import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { checksummedJson, parseChecksummed } from '../workspace/integrity.ts';
import type { Position } from './event-log.ts';

/** The file keeps its size, so rewriting it takes no room on the disk. */
const WIDTH = 40;

const folderOf = (dir: string): string => join(dir, 'heads');

/** The names of the logs that have a head. */
export const logsWithHeads = (dir: string): string[] => (existsSync(folderOf(dir)) ? readdirSync(folderOf(dir)) : []);

export function readHead(dir: string, log: string): Position | undefined {
  const path = join(folderOf(dir), log);
  const read = () => parseChecksummed<{ position: string }>(readFileSync(path))?.position.trimEnd();
  // A read can overlap a write.
  return existsSync(path) ? (read() ?? read()) : undefined;
}

export function writeHead(dir: string, log: string, position: Position): void {
  mkdirSync(folderOf(dir), { recursive: true });
  const text = checksummedJson({ position: position.padEnd(WIDTH) });
  const descriptor = openSync(join(folderOf(dir), log), constants.O_WRONLY | constants.O_CREAT);
  try {
    writeFileSync(descriptor, text);
  } finally {
    closeSync(descriptor);
  }
}
