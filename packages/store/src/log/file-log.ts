/** The event log of one machine: numbered segments in the workspace's folder `inbox`, with one event to a line. */
import { existsSync, fstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { type FileHandle, mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import PQueue from 'p-queue';
import { lockFile, tryLockFile } from '../workspace/lock.ts';
import { sync } from '../workspace/store.ts';
import {
  type Entry,
  type EventLog,
  entriesOf,
  type LogEvent,
  type Loss,
  latest,
  type Position,
  START,
} from './event-log.ts';
import { readHead, writeHead } from './head.ts';
import { encodeLine, isBlank, linesOf, locationOf, padded, positionOf } from './segment.ts';

const SEGMENT_BYTES = 2 ** 20;

interface OpenSegment {
  readonly number: number;
  readonly file: FileHandle;
  /** Tells readers that what lies beyond the head may yet be refused. */
  readonly lock: Disposable;
  bytes: number;
}

/** Only one process at a time may append, and only that one can follow. */
export class FileLog implements EventLog {
  readonly name = 'inbox';
  private readonly folder: string;
  private readonly writes = new PQueue({ concurrency: 1 });
  private readonly listeners: ((entry: Entry) => void)[] = [];
  /** The events that the next write will take. All that come during one fsync share the next. */
  private group: { readonly events: LogEvent[]; readonly written: Promise<void> } | undefined;
  private segment: OpenSegment | undefined;

  /** New entries come after the position `last`, whatever the folder holds. */
  constructor(
    private readonly dir: string,
    private last: Position = START,
  ) {
    this.folder = join(dir, 'inbox');
  }

  append(event: LogEvent): Promise<void> {
    this.group ??= { events: [], written: this.writes.add(() => this.writeGroup()) };
    this.group.events.push(event);
    return this.group.written;
  }

  private async writeGroup(): Promise<void> {
    // An idle queue starts a task at once, before `append` has made the group.
    await undefined;
    const { events } = this.group!;
    this.group = undefined;
    if (this.segment && !this.canGrow(this.segment)) await this.closeSegment();
    this.segment ??= await this.newSegment();
    const { segment } = this;
    let [last, end] = [this.last, segment.bytes];
    const lines = events.map((event) => {
      const line = encodeLine(event, segment.number, end, last);
      [last, end] = [line.entry.position, end + line.bytes.length];
      return line;
    });
    try {
      await segment.file.appendFile(Buffer.concat(lines.map(({ bytes }) => bytes)));
      await segment.file.datasync();
      writeHead(this.dir, this.name, last);
    } catch (error) {
      // These events are refused, so no part of them may stay.
      await segment.file.truncate(segment.bytes);
      await segment.file.datasync();
      if (segment.bytes === 0) await this.closeSegment();
      throw error;
    }
    [this.last, segment.bytes] = [last, end];
    for (const { entry } of lines) for (const listener of this.listeners) listener(entry);
  }

  /** Not if it is full, nor if something else has removed, replaced or resized its file. */
  private canGrow({ number, file, bytes }: OpenSegment): boolean {
    const stats = statSync(this.pathOf(number), { throwIfNoEntry: false });
    return bytes < SEGMENT_BYTES && stats?.size === bytes && stats.ino === fstatSync(file.fd).ino;
  }

  private async newSegment(): Promise<OpenSegment> {
    await mkdir(this.folder, { recursive: true });
    for await (const { position } of this.scan(this.last)) this.last = position;
    writeHead(this.dir, this.name, this.last);
    const number = Math.max(this.segments().at(-1) ?? 0, locationOf(this.last).segment) + 1;
    const lock = await lockFile(this.pathOf(number));
    try {
      await Promise.all([sync(this.folder), sync(this.dir)]);
      return { number, file: await open(this.pathOf(number), 'a'), lock, bytes: 0 };
    } catch (error) {
      lock[Symbol.dispose]();
      await rm(this.pathOf(number), { force: true });
      throw error;
    }
  }

  private async closeSegment(): Promise<void> {
    const { segment } = this;
    if (!segment) return;
    this.segment = undefined;
    using _lock = segment.lock;
    await segment.file.close();
    if (segment.bytes === 0) await rm(this.pathOf(segment.number), { force: true });
  }

  /** Undefined if another process has just trimmed it away. */
  private read(segment: number): { contents: Buffer; isOpen: boolean } | undefined {
    try {
      using lock = tryLockFile(this.pathOf(segment), 'r');
      return { contents: readFileSync(this.pathOf(segment)), isOpen: !lock };
    } catch (error) {
      return unlessGone(error as NodeJS.ErrnoException);
    }
  }

  /** Unreadable bytes are a loss if a later entry or the head shows a gap there, or if they end as a whole line does. */
  async *scan(position: Position): AsyncGenerator<Entry | Loss> {
    // Both are read before the segments, which may grow meanwhile.
    const [head, last] = [readHead(this.dir, this.name), this.last];
    let cursor = position;
    let unreadable: Buffer[] = [];
    /** How far the files alone show that the log once went. */
    let evident = START;
    let previous = locationOf(position).segment;
    const lossUpTo = (end: Position): Loss[] => {
      const [from, to] = [locationOf(cursor), locationOf(end)];
      const first = Math.max(from.segment, 1);
      const source = this.pathOf(to.segment) + (to.segment > from.segment + 1 ? `, back to segment ${first},` : '');
      return end > cursor ? [{ position: end, source, bytes: Buffer.concat(unreadable) }] : [];
    };
    for (const segment of this.segments().filter((segment) => segment >= previous)) {
      const file = this.read(segment);
      if (!file) continue;
      if (segment > previous + 1) evident = positionOf(segment - 1, 0);
      previous = segment;
      for (const { entry, bytes, end, isWhole } of linesOf(file.contents, segment)) {
        const at = entry?.position ?? positionOf(segment, end);
        if (file.isOpen && head !== undefined && at > head) break;
        if (at <= cursor) continue;
        if (entry) {
          yield* lossUpTo(entry.after ?? evident);
          yield { position: at, event: entry.event };
          [cursor, evident, unreadable] = [at, START, []];
        } else {
          if (!isBlank(bytes)) unreadable.push(bytes);
          if (isWhole) evident = at;
        }
      }
    }
    yield* lossUpTo(latest(evident, head, last));
  }

  replay(position: Position): AsyncGenerator<Entry> {
    return entriesOf(this.scan(position));
  }

  follow(position: Position, listener: (entry: Entry) => void): Promise<void> {
    return this.writes.add(async () => {
      for await (const entry of this.replay(position)) listener(entry);
      this.listeners.push(listener);
    });
  }

  /** The last segment that it reaches may still be growing, so that one is blanked. Torn writes are erased too. */
  async trim(position: Position): Promise<void> {
    const { segment, end } = locationOf(position);
    for (const number of this.segments()) {
      if (number < segment) await rm(this.pathOf(number), { force: true });
      else await this.erase(number, number === segment ? end : 0, position);
    }
  }

  private async erase(segment: number, upTo: number, position: Position): Promise<void> {
    const { contents, isOpen } = this.read(segment) ?? {};
    if (!contents) return;
    const lines = [...linesOf(contents, segment)];
    const kept = lines.find(({ entry }) => entry && entry.position > position);
    const blank = Math.min(upTo, kept?.start ?? contents.length);
    const tail = lines.at(-1);
    const isTorn = !isOpen && tail && !tail.isWhole && !tail.entry && latest(readHead(this.dir, this.name)) <= position;
    const file = await open(this.pathOf(segment), 'r+').catch(unlessGone);
    try {
      if (!isBlank(contents.subarray(0, blank))) await file?.writeFile('\n'.padStart(blank));
      if (isTorn) await file?.truncate(Math.max(blank, tail.start));
    } finally {
      await file?.close();
    }
  }

  close(): Promise<void> {
    return this.writes.add(() => this.closeSegment());
  }

  private segments(): number[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => /^\d{12}\.jsonl$/.test(name))
      .sort()
      .map((name) => Number.parseInt(name, 10));
  }

  private pathOf(segment: number): string {
    return join(this.folder, `${padded(segment)}.jsonl`);
  }
}

/** Another process may trim a segment away at any moment. */
function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
