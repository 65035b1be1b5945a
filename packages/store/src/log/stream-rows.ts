/** The rows of a Redis stream, as entries of the event log. */
import { hexChecksum } from '../workspace/integrity.ts';
import { type LogEvent, type Position, START } from './event-log.ts';
import { parseUncheckedEvent } from './unchecked-event.ts';

/** Rows in one reply. */
export const PAGE = 256;

/** An id is two numbers, the milliseconds and a count. Padded, they sort as text. */
const positionOf = (id: string): Position => id.replace(/\d+/g, (number) => number.padStart(16, '0'));

export function idOf(position: Position, later = 0): string {
  const [time = 0, count = 0] = position.split('-').map(Number);
  return `${time}-${count + later}`;
}

/** `event` is undefined where the row is damaged. The first release wrote only the field `event`. */
export function parseRow([id, fields]: [string, string[]]) {
  const [, text = '', , checksum, , after = START] = fields;
  const isUnchecked = fields.length === 2;
  const event: LogEvent | undefined = isUnchecked
    ? parseUncheckedEvent(text)
    : checksum === hexChecksum(text)
      ? JSON.parse(text)
      : undefined;
  const position = positionOf(id);
  return { position, after: after < position ? after : START, event, text };
}
