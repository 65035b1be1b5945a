import { InputError } from '@nextread/shared';
import type { z } from 'zod';

/** A request that is turned away. The client is shown the message, and the field where one is at fault. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly field?: string,
  ) {
    super(field ? `${field}: ${message}` : message);
  }
}

/** Made once, since a stack trace would be most of a refusal's cost. */
export const OVERLOADED = new HttpError(503, 'Too many requests are under way.');

/** `value` as `schema` reads it. `name` is what to call the whole of it. */
export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown, name = 'body'): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const issue = error.issues[0]!;
  const isUnknown = issue.code === 'unrecognized_keys';
  const path = isUnknown ? [...issue.path, issue.keys[0]!.slice(0, 100)] : issue.path;
  const field = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  throw new HttpError(400, isUnknown ? 'there is no such field' : issue.message, field.replace(/^\./, '') || name);
}

/** Undefined for a fault of the server's own, of which the client learns nothing. */
export function httpErrorOf(error: Error & { statusCode?: number }): HttpError | undefined {
  if (error instanceof HttpError) return error;
  const status = error instanceof InputError ? 400 : (error.statusCode ?? 500);
  return status < 500 ? new HttpError(status, error.message) : undefined;
}
