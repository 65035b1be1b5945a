/** A failure that the message alone explains, so it is shown without a stack trace. Exit status 1. */
export class NextreadError extends Error {
  override name = 'NextreadError';
}

/** Bad usage or bad input. The message names the place, the cause and what to do. Exit status 2. */
export class InputError extends NextreadError {
  override name = 'InputError';
}
