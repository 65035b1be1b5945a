/** What the event log has lost is recorded in the workspace's folder `damaged`, until an operator deletes the record. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sync } from '../workspace/store.ts';
import type { EventLog, Loss } from './event-log.ts';

const folderOf = (dir: string): string => join(dir, 'damaged');

/** Each holds a sentence, and then the bytes that could not be read. */
export function lossFiles(dir: string): string[] {
  const names = existsSync(folderOf(dir)) ? readdirSync(folderOf(dir)) : [];
  return names
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => join(folderOf(dir), name));
}

export function describeLoss({ source, position, bytes }: Loss): string {
  const fault = bytes.length > 0 ? `has ${bytes.length} damaged bytes` : 'is missing entries';
  const upTo = position.replace(/\b0+\B/g, '');
  return `The event log ${source} ${fault}, so acknowledged clicks or article changes before position ${upTo} are not stored.`;
}

const describeRecord = (path: string): string =>
  `${readFileSync(path, 'utf8').split('\n', 1)[0]} What remains is kept in ${path}. Post them again if you can, and delete that file.`;

/** Resolves to the record's description, once it would survive a power cut. */
export async function recordLoss(dir: string, log: EventLog, loss: Loss): Promise<string> {
  const path = join(folderOf(dir), `${log.name}-${loss.position}.txt`);
  await mkdir(folderOf(dir), { recursive: true });
  try {
    await writeFile(path, [`${describeLoss(loss)}\n`, loss.bytes]);
    await Promise.all([path, folderOf(dir), dir].map(sync));
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
  return describeRecord(path);
}

/** The recorded losses, a sentence or two each. */
export const recordedLosses = (dir: string): string[] => lossFiles(dir).map(describeRecord);

/** Removes a reader's id from the damaged bytes, wherever it is still whole. */
export function redactLosses(dir: string, userId: string): void {
  const member = Buffer.from(`"userId":${JSON.stringify(userId)}`).toString('latin1');
  for (const path of lossFiles(dir)) {
    const text = readFileSync(path, 'latin1');
    if (text.includes(member)) writeFileSync(path, text.replaceAll(member, '"userId":null'), 'latin1');
  }
}
