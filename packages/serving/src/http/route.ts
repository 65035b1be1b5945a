/** What a route is made of. */
import type { Settings } from '@nextread/shared';
import type { EventLog, LogEvent } from '@nextread/store/log';
import type { z } from 'zod';
import { HttpError } from '../server/http-error.ts';
import type { IndexUpdater } from '../server/index-updater.ts';
import type { LogArchiver } from '../server/log-archiver.ts';
import type { Metrics } from '../server/metrics.ts';
import type { RequestBatcher } from '../server/request-batcher.ts';
import type { StateReloader } from '../server/state-reloader.ts';
import type { Access } from './keys.ts';

export interface Route<Body = unknown, Params = unknown, Query = unknown, Answer = unknown> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly url: string;
  readonly name: string;
  readonly summary: string;
  /** The key that it needs, if any. */
  readonly access?: Access;
  /** Whether it makes a list, and so is refused in overload. */
  readonly isSheddable?: true;
  readonly body?: z.ZodType<Body>;
  readonly params?: z.ZodType<Params>;
  readonly query?: z.ZodType<Query>;
  readonly answer: z.ZodType<Answer>;
  /** JSON unless it is set. */
  readonly contentType?: string;
  handle(request: { body: Body; params: Params; query: Query }): Promise<NoInfer<DeepReadonly<Answer>>>;
}

type DeepReadonly<Value> = unknown extends Value ? Value : { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

export interface Services {
  readonly settings: Settings;
  readonly log: EventLog;
  readonly reloader: StateReloader;
  readonly batcher: RequestBatcher;
  readonly archiver: LogArchiver;
  readonly indexUpdater: IndexUpdater;
  readonly metrics: Metrics;
}

export const route = <Body, Params, Query, Answer>(definition: Route<Body, Params, Query, Answer>) =>
  definition as Route;

/** Resolves once the event is on disk, and counts in the next answer. */
export async function postEvent({ settings, log, reloader }: Services, event: LogEvent): Promise<void> {
  if (reloader.unarchived >= settings.server.maxUnarchived)
    throw new HttpError(503, 'The event log is full, since it could not be archived.');
  await log.append(event).catch((cause) => {
    throw Object.assign(new HttpError(503, 'The event log cannot be written to.'), { cause });
  });
  await reloader.caughtUp();
}
