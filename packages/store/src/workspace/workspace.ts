import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Clock } from '@nextread/shared';
import { InputError, NextreadError } from '@nextread/shared';
import { decodeSnapshot, encodeSnapshot } from '@nextread/shared/arrow';
import { checkTimeZone, mergeSettings, resolveSettings, type Settings } from '@nextread/shared/settings';
import { Database } from '../files/database.ts';
import { type HeldManifest, holdLatest, latestVersion, publish, sweep } from './history.ts';
import { CheckedFiles, checksumOf } from './integrity.ts';
import { lockFile, tryLockFile } from './lock.ts';
import type { Change, Manifest, Snapshot, StoredFile } from './manifest.ts';
import { filesOf, filesOn, newFile, newName, removeFiles, type StoreFolder, storedFilesOf, sync } from './store.ts';

export { CHECKSUM_PREFIX, checksummedJson, hexChecksum, parseChecksummed } from './integrity.ts';
export { lockFile } from './lock.ts';

/** `ingest` guards clicks and articles, `vectors` the spaces' vectors, and `train` checkpoints and records. */
export type LockName = 'train' | 'ingest' | 'vectors';

export interface OpenOptions {
  /** Laid over the workspace's own settings, and kept by a commit. A null returns a setting to its default. */
  readonly settings?: object | undefined;
  /** Laid over those, and never kept. */
  readonly once?: object | undefined;
  /** Whether a folder with no workspace counts as an empty one. Nothing is written until there is something to keep. */
  readonly create?: boolean;
  readonly clock?: Clock | undefined;
}

const NO_LOCK: Disposable = { [Symbol.dispose]() {} };

export function applied(manifest: Manifest, changes: readonly Change[]): Manifest {
  let next = manifest;
  for (const change of changes) next = { ...next, ...change(next) };
  return next;
}

const withoutNulls = (settings: object): Record<string, unknown> =>
  JSON.parse(JSON.stringify(settings), (_, value) => value ?? undefined);

/** One process's view of a workspace. It moves on only at `refresh`, `lock` and `commit`. */
export class Workspace implements Disposable {
  /** The manifest as of the last refresh, whose files a job may still be reading, and that of its last commit. */
  #held: HeldManifest[];
  readonly #uncommitted = new Set<string>();
  readonly #files: CheckedFiles;
  /** Changes that the disk had no room for. Only this process sees them. `failure` is set once they are complete. */
  #overlay: { manifest: Manifest; failure?: Error } | undefined;

  private constructor(
    readonly dir: string,
    readonly settings: Settings,
    readonly database: Database,
    readonly clock: Clock,
    private readonly given: object,
    held: HeldManifest,
  ) {
    this.#held = [held];
    this.#files = new CheckedFiles(dir);
  }

  static async open(
    dir: string,
    { settings: given = {}, once = {}, create, clock = Date.now }: OpenOptions = {},
  ): Promise<Workspace> {
    const held = holdLatest(dir);
    try {
      if (held.manifest.version === 0 && !create)
        throw new InputError(`${dir}: there is no workspace here. "nextread ingest" makes one.`);
      for (const layer of [given, once]) checkTimeZone(layer);
      const settings = resolveSettings(withoutNulls(mergeSettings(held.manifest.settings, given)), once);
      let workspace: Workspace | undefined;
      const database = await Database.open(settings.input, async (sql) => workspace?.verifyNamedIn(sql));
      workspace = new Workspace(resolve(dir), settings, database, clock, given, held);
      return workspace;
    } catch (error) {
      held[Symbol.dispose]();
      throw error;
    }
  }

  get manifest(): Manifest {
    return this.#overlay?.manifest ?? this.#held.at(-1)!.manifest;
  }

  get hasOverlay(): boolean {
    return this.#overlay !== undefined;
  }

  /**
   * Runs `write` with its files in the temporary folder and its commits in memory, after `failure` kept them off the disk.
   * Until a refresh finds a newer manifest, the workspace shows the result, and refuses to write with that failure.
   */
  async overlay(failure: Error, write: () => Promise<unknown>): Promise<void> {
    this.#overlay = { manifest: this.manifest };
    try {
      await write();
      this.#overlay.failure = failure;
    } catch (error) {
      this.#overlay = undefined;
      throw error;
    }
  }

  /** Whether a write goes to the overlay. Nothing that is derived from an overlay may reach the disk. */
  #writesToOverlay(): boolean {
    if (this.#overlay?.failure) throw this.#overlay.failure;
    return this.hasOverlay;
  }

  /** Whether anything has been committed since `manifest`. */
  get isBehind(): boolean {
    return latestVersion(this.dir) > this.manifest.version;
  }

  refresh(): void {
    if (this.#overlay && !this.isBehind) return;
    this.#overlay = undefined;
    this.#hold(0);
  }

  #hold(index: number): void {
    for (const held of this.#held.splice(index, 2, holdLatest(this.dir))) held[Symbol.dispose]();
  }

  /** Waits for a lock, and then refreshes. Several are taken in the order of `LockName`. */
  async lock(name: LockName): Promise<Disposable> {
    if (this.#writesToOverlay()) return NO_LOCK;
    const lock = await lockFile(this.#lockPath(name));
    this.refresh();
    return lock;
  }

  /** As `lock`, but undefined at once where another job has it. */
  tryLock(name: LockName): Disposable | undefined {
    if (this.#writesToOverlay()) return NO_LOCK;
    const lock = tryLockFile(this.#lockPath(name), 'a');
    if (lock) this.refresh();
    return lock;
  }

  #lockPath(name: LockName | 'commit'): string {
    return join(this.dir, 'locks', name);
  }

  /** Applies `changes` to the newest manifest, all or none. Where nothing would differ, it writes nothing. */
  async commit(...changes: Change[]): Promise<void> {
    if (this.#writesToOverlay()) {
      this.#overlay = { manifest: applied(this.manifest, changes) };
      return;
    }
    using _lock = await lockFile(this.#lockPath('commit'));
    this.#hold(1);
    const latest = this.manifest;
    let next = applied({ ...latest, settings: withoutNulls(mergeSettings(latest.settings, this.given)) }, changes);
    if (latest.version > 0 && JSON.stringify(next) === JSON.stringify(latest)) return;

    next = { ...next, version: latest.version + 1 };
    const fresh = filesOf(next).filter((file) => this.#uncommitted.has(file));
    for (const folder of new Set([...fresh.flatMap((file) => [dirname(file), 'store']), '.']))
      await sync(join(this.dir, folder));
    await publish(this.dir, next).catch(cannotWrite(join(this.dir, 'manifests')));
    for (const file of fresh) this.#uncommitted.delete(file);
    this.#hold(1);
    await sweep(this.dir, next);
  }

  /** Deletes the old files that no process reads any more, and gives all that some manifest still names. */
  async sweep(): Promise<Set<string>> {
    using _lock = await lockFile(this.#lockPath('commit'));
    this.refresh();
    return await sweep(this.dir, this.manifest);
  }

  /**
   * Deletes at once whatever no manifest names in `folders`, and gives the old files there that other processes still
   * read. The caller has the locks of the folders' writers.
   */
  async purge(...folders: StoreFolder[]): Promise<string[]> {
    const needed = await this.sweep();
    const current = new Set(filesOf(this.manifest));
    const old = filesOn(this.dir, folders).filter((file) => !current.has(file));
    removeFiles(
      this.dir,
      old.filter((file) => !needed.has(file)),
    );
    return old.filter((file) => needed.has(file));
  }

  /** Deletes the files that were stored and not committed. */
  discard(): void {
    removeFiles(this.dir, this.#uncommitted);
    this.#uncommitted.clear();
  }

  /** Has `write` make a new file at the path that it is given. The file lasts only if a commit names it. */
  async store(folder: StoreFolder, write: (path: string) => Promise<unknown>, label?: string): Promise<StoredFile> {
    const isTemporary = this.#writesToOverlay();
    const file = isTemporary ? this.database.folder.file(newName(folder, label)) : newFile(this.dir, folder, label);
    const path = resolve(this.dir, file);
    if (!isTemporary) this.#uncommitted.add(file);
    const [crc32] = await write(path)
      .then(() => Promise.all([checksumOf(path), sync(path)]))
      .catch(cannotWrite(path));
    return { file, bytes: statSync(path).size, crc32 };
  }

  async save(folder: StoreFolder, label: string, state: object): Promise<Snapshot> {
    return this.store(folder, (path) => writeFile(path, encodeSnapshot(state)), label);
  }

  /** `remedy` tells the user what to do if the file is damaged. */
  async load<State>(snapshot: Snapshot, remedy?: string): Promise<State> {
    return decodeSnapshot(await this.#files.read(snapshot, remedy));
  }

  /** The path of a stored file, for a query. */
  pathOf(stored: StoredFile): string {
    return this.#files.pathOf(stored);
  }

  /** Reads `files` in full, by default all of the manifest's, and throws if any is damaged. It counts them. */
  async verify(files: readonly StoredFile[] = storedFilesOf(this.manifest)): Promise<number> {
    const distinct = [...new Map(files.map((stored) => [stored.file, stored])).values()];
    await this.#files.verify(distinct);
    return distinct.length;
  }

  /** After a failed read: verifies the stored files that `text`, a statement or a path, names. */
  async verifyNamedIn(text: string): Promise<void> {
    const held = storedFilesOf(this.#held.map(({ manifest }) => manifest));
    await this.verify(held.filter(({ file }) => text.includes(basename(file))));
  }

  [Symbol.dispose](): void {
    this.discard();
    for (const held of this.#held.splice(0)) held[Symbol.dispose]();
    this.database[Symbol.dispose]();
  }
}

/** Says which file a failure of the disk was about. Any other error passes through. */
const cannotWrite = (path: string) => (error: Error) => {
  if (!('syscall' in error || error.message.startsWith('IO Error'))) throw error;
  throw new NextreadError(`Cannot write ${path} (${error.message}). What was committed before is intact.`, {
    cause: error,
  });
};
