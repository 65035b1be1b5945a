/** The click log of one machine: numbered segments in the workspace's folder `inbox`, with one event to a line. */
import { existsSync, readdirSync } from 'node:fs';
import { type FileHandle, mkdir, open, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sync } from '@nextread/shared/workspace';
import PQueue from 'p-queue';
import type { ClickLog, Entry, LogEvent, Position } from './click-log.ts';

const SEGMENT_BYTES = 2 ** 20;
const NEWLINE = 0x0a;

interface Segment {
  readonly number: number;
  readonly file: FileHandle;
  bytes: number;
}

const padded = (number: number): string => String(number).padStart(12, '0');
/** An entry's position is its segment, and the offset at which its line ends. */
const positionOf = (segment: number, end: number): Position => `${padded(segment)}-${padded(end)}`;

function placeOf(position: Position): { segment: number; end: number } {
  const [segment = 0, end = 0] = position.split('-').map(Number);
  return { segment, end };
}

/** Only one process at a time may append, and only that one can follow. */
export class FileLog implements ClickLog {
  readonly name = 'inbox';
  private readonly folder: string;
  private readonly writes = new PQueue({ concurrency: 1 });
  private readonly listeners: ((entry: Entry) => void)[] = [];
  /** The events that the next write will take. All that come during one fsync share the next. */
  private group: { readonly events: LogEvent[]; readonly written: Promise<void> } | undefined;
  private segment: Segment | undefined;

  constructor(dir: string) {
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
    const lines = events.map((event) => Buffer.from(`${JSON.stringify(event)}\n`));
    if (this.segment && this.segment.bytes >= SEGMENT_BYTES) await this.closeSegment();
    this.segment ??= await this.newSegment();
    const { segment } = this;
    try {
      await segment.file.appendFile(Buffer.concat(lines));
      await segment.file.datasync();
    } catch (error) {
      // Nothing may follow a line that is perhaps torn.
      await this.closeSegment();
      throw error;
    }
    for (const [place, event] of events.entries()) {
      segment.bytes += lines[place]!.length;
      for (const listener of this.listeners) listener({ position: positionOf(segment.number, segment.bytes), event });
    }
  }

  private async newSegment(): Promise<Segment> {
    await mkdir(this.folder, { recursive: true });
    const number = (this.segments().at(-1) ?? 0) + 1;
    const file = await open(this.pathOf(number), 'ax');
    await Promise.all([sync(this.folder), sync(dirname(this.folder))]);
    return { number, file, bytes: 0 };
  }

  private async closeSegment(): Promise<void> {
    const { segment } = this;
    this.segment = undefined;
    await segment?.file.close();
  }

  async *replay(position: Position): AsyncGenerator<Entry> {
    const after = placeOf(position);
    for (const segment of this.segments().filter((segment) => segment >= after.segment)) {
      const bytes = (await readFile(this.pathOf(segment)).catch(unlessGone)) ?? Buffer.alloc(0);
      let start = segment === after.segment ? after.end : 0;
      for (let end = bytes.indexOf(NEWLINE, start) + 1; end > 0; end = bytes.indexOf(NEWLINE, start) + 1) {
        const event = eventOf(bytes.toString('utf8', start, end));
        if (event) yield { position: positionOf(segment, end), event };
        start = end;
      }
    }
  }

  follow(position: Position, listener: (entry: Entry) => void): Promise<void> {
    return this.writes.add(async () => {
      for await (const entry of this.replay(position)) listener(entry);
      this.listeners.push(listener);
    });
  }

  /** The last segment that it reaches may still be growing, and must keep its number in use. So that one is blanked. */
  async trim(position: Position): Promise<void> {
    const { segment, end } = placeOf(position);
    for (const older of this.segments().filter((number) => number < segment))
      await rm(this.pathOf(older), { force: true });
    const file = await open(this.pathOf(segment), 'r+').catch(unlessGone);
    await file?.writeFile('\n'.padStart(end)).finally(() => file.close());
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

/** Undefined for a line that was trimmed, or that a power cut tore before it was acknowledged. */
function eventOf(line: string): LogEvent | undefined {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Another process may trim a segment away at any moment. */
function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
