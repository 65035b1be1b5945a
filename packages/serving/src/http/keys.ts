import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@nextread/shared';

/** The `read` key can only ask for lists. The `write` key can do everything. */
export type Access = 'read' | 'write';
export type GivenKeys = Readonly<Partial<Record<Access, string | undefined>>>;

export class Keys {
  /** Where each key is kept, unless it was given. */
  readonly files: Partial<Record<Access, string>> = {};
  private readonly keys: Record<Access, Buffer>;

  /** A key that is not given is read from the workspace, and made there if need be. */
  constructor(dir: string, given: GivenKeys = {}) {
    const keyFor = (access: Access) => {
      const path = join(dir, 'keys', `${access}.key`);
      if (!given[access]) this.files[access] = path;
      const key = (given[access] || storedKey(path)).trim();
      if (/^[!-~]+$/.test(key)) return Buffer.from(key);
      throw new InputError(`${this.files[access] ?? `The ${access} key`}: a key must be ASCII text with no spaces.`);
    };
    this.keys = { write: keyFor('write'), read: keyFor('read') };
    if (this.keys.write.equals(this.keys.read)) throw new InputError('The read-only key must differ from the other.');
  }

  /** What an `Authorization` header may do. The time taken says nothing of a key's content. */
  accessOf(header = ''): Access | undefined {
    const offered = Buffer.from(/^Bearer +(\S+)$/i.exec(header)?.[1] ?? '');
    const matches = (key: Buffer) => {
      const fits = offered.length === key.length;
      return timingSafeEqual(fits ? offered : key, key) && fits;
    };
    return matches(this.keys.write) ? 'write' : matches(this.keys.read) ? 'read' : undefined;
  }
}

/** Signs the ids of the page's readers. It is apart from the other keys, so that changing those loses no reader. */
export const signingKey = (dir: string): string => {
  const path = join(dir, 'keys', 'page.key');
  const key = storedKey(path).trim();
  if (key === '') throw new InputError(`${path} is empty. Restore it, or delete it to give every reader a new id.`);
  return key;
};

function storedKey(path: string): string {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // Replicas may start together. A link is made whole or not at all, and never replaces another's key.
    const draft = `${path}.${randomUUID()}`;
    try {
      writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return readFileSync(path, 'utf8');
}
