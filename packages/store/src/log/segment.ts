/** The format of the inbox's files: JSON Lines, each with a checksum, its position, and the position of the one before. */
import { CHECKSUM_PREFIX, checksummedJson, parseChecksummed } from '../workspace/integrity.ts';
import type { Entry, LogEvent, Position } from './event-log.ts';
import { parseUncheckedEvent } from './unchecked-event.ts';

const NEWLINE = 0x0a;

export const padded = (number: number): string => String(number).padStart(12, '0');
/** An entry's position is its segment, and the offset at which its line ended when it was written. */
export const positionOf = (segment: number, end: number): Position => `${padded(segment)}-${padded(end)}`;

export function locationOf(position: Position): { segment: number; end: number } {
  const [segment = 0, end = 0] = position.split('-').map(Number);
  return { segment, end };
}

interface LinkedEntry extends Entry {
  /** The previous entry's position. The first release wrote none. */
  readonly after?: Position;
}

/** The line for `event` at the offset `start` of a segment. */
export function encodeLine(event: LogEvent, segment: number, start: number, after: Position) {
  const lineAt = (position: Position) => `${checksummedJson({ position, after, event })}\n`;
  // Positions have one width, so any of them gives the line's length.
  const position = positionOf(segment, start + Buffer.byteLength(lineAt(positionOf(0, 0))));
  return { entry: { position, event }, bytes: Buffer.from(lineAt(position)) };
}

export interface Line {
  readonly start: number;
  readonly end: number;
  readonly bytes: Buffer;
  /** Whether it ends in a newline, as a write that was torn does not. */
  readonly isWhole: boolean;
  /** Undefined where it is trimmed, torn or damaged. */
  readonly entry: LinkedEntry | undefined;
}

export function* linesOf(contents: Buffer, segment: number): Generator<Line> {
  function lineOf(start: number, end: number): Line {
    const bytes = contents.subarray(start, end);
    const isWhole = bytes.at(-1) === NEWLINE;
    const entry = parseChecksummed<LinkedEntry>(bytes.subarray(0, -1));
    const event = !entry && isWhole ? parseUncheckedEvent(bytes.toString()) : undefined;
    return { start, end, bytes, isWhole, entry: event ? { position: positionOf(segment, end), event } : entry };
  }

  for (let start = 0; start < contents.length;) {
    let line = lineOf(start, contents.indexOf(NEWLINE, start) + 1 || contents.length);
    // Damage to a newline joins two lines, of which either may be intact.
    const next = line.entry ? -1 : line.bytes.indexOf(CHECKSUM_PREFIX, 1);
    if (next > 0) line = lineOf(start, start + next);
    yield line;
    start = line.end;
  }
}

export const isBlank = (bytes: Buffer): boolean => bytes.toString('latin1').trim() === '';
