/** The kinds of value in a request. Each is read as the same column of a file would be. */
import { NO_VALUE } from '@nextread/shared';
import { MAX_NAME_BYTES } from '@nextread/store/files';
import { z } from 'zod';

/** Null is as good as leaving a field out. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

export const required = (expected: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'is missing' : `must be ${expected}`),
});

/** Half of a surrogate pair cannot be stored, and NUL sets off the parts of a key. */
const isStorable = (value: string): boolean => !/[\p{Surrogate}\0]/u.test(value);
const UNSTORABLE = 'holds NUL or is not valid Unicode';

const name = z
  .union(
    [z.string().max(MAX_NAME_BYTES), z.int()],
    required(`text of at most ${MAX_NAME_BYTES} characters, or a whole number`),
  )
  .transform(String)
  .refine((value) => Buffer.byteLength(value) <= MAX_NAME_BYTES, `is longer than ${MAX_NAME_BYTES} bytes`)
  .refine(isStorable, UNSTORABLE);

export const id = name.refine((value) => value !== '', 'is empty');
export const category = id.transform((value) => value.normalize());
/** A spelled-out "undefined" would make one reader of many. */
export const token = name.nullish().transform((value) => (NO_VALUE.includes(value ?? '') ? undefined : value!));
export const label = name.nullish().transform((value) => value?.normalize() || undefined);
export const text = z
  .string()
  .refine(isStorable, UNSTORABLE)
  .nullish()
  .transform((value) => value || undefined);

/** From 1979 to 2286, where Unix seconds and milliseconds cannot be confused. */
const [EARLIEST, LATEST] = [3e11, 1e13];
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

function millisecondsOf(value: string | number, timezone: string): number {
  const [, date, clock = '00:00', offset = timezone === 'UTC' ? 'Z' : undefined] = ISO.exec(String(value)) ?? [];
  // `Date.parse` would take 30 February for a day in March.
  if (date) return offset && z.regexes.date.test(date) ? Date.parse(`${date}T${clock}${offset}`) : Number.NaN;
  const number = Number(value);
  const time = Math.floor(number < EARLIEST ? number * 1000 + 0.0005 : number);
  return time >= EARLIEST && time < LATEST ? time : Number.NaN;
}

const TIME = 'ISO 8601 with an offset, such as 2026-03-14T09:30:00Z, or Unix seconds or milliseconds';

/** A time may lack its offset only where the site's zone is UTC. */
export const timeIn = (timezone: string) =>
  z
    .union([z.string(), z.number()], required(TIME))
    .describe(TIME)
    .transform((value) => millisecondsOf(value, timezone))
    .refine(Number.isFinite, { error: `must be ${TIME}`, abort: true });
