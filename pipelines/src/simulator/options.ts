import { InputError, startOfHour } from '@nextread/shared';
import { z } from 'zod';

const schema = z.strictObject({
  seed: z.int32().default(1),
  /** How long the click log runs. */
  hours: z.int().min(0).default(24),
  /** The mean over a day. Traffic follows a daily rhythm around it. */
  clicksPerHour: z.number().min(0).default(1000),
  articlesPerHour: z.number().positive().default(10),
  /** Articles published before the log starts, at the same pace. */
  archive: z.int().min(1).default(500),
  /** The readers who have an id. About three sessions in ten are anonymous. */
  readers: z.int32().min(0).default(2000),
  /** A body has at least this many words, in whole sentences. With 0 there are no bodies. */
  bodyWords: z.int().min(0).default(80),
  /** The log starts with the clock hour that holds this time. */
  start: z
    .number()
    .default(Date.UTC(2025, 2, 3))
    .transform(startOfHour),
});

export type NewsroomOptions = z.input<typeof schema>;
export type SimulationOptions = z.output<typeof schema>;

export function resolveOptions(options: NewsroomOptions): SimulationOptions {
  const result = schema.safeParse(options);
  if (!result.success) throw new InputError(`The newsroom cannot be simulated:\n${z.prettifyError(result.error)}`);
  return result.data;
}
