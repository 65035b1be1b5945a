/** There are few enough addresses to try them all, so a hash hides one only while its salt is secret. */
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { NextreadError } from '@nextread/shared';
import type { Reading } from './source.ts';

const SALT_BYTES = 32;

/** The salt in `path`, which is made on first use. A link publishes it whole, and only the first of two jobs' links. */
function storedSalt(path: string): string {
  if (!existsSync(path)) {
    const draft = `${path}.${randomBytes(8).toString('hex')}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, randomBytes(SALT_BYTES).toString('hex'), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(draft);
    }
  }
  const salt = readFileSync(path, 'utf8').trim();
  if (/^[\da-f]{64}$/.test(salt)) return salt;
  throw new NextreadError(
    `${path} is damaged. Restore it, or delete it: the readers of later access logs then count as new.`,
  );
}

/**
 * Gives one salt for all the logs of a job. With no file to keep it in, it is a digest of the start of the first log.
 * That makes a run repeatable, and whoever can work it out has the addresses already.
 */
export function readerSalt(path?: string): Reading['saltFor'] {
  let salt: string | undefined;
  return ({ head }) => {
    salt ??= path ? storedSalt(path) : createHash('sha256').update(head).digest('hex');
    return salt;
  };
}
