/** The routes that answer a reader's request for their data, or for its erasure. */
import PQueue from 'p-queue';
import { z } from 'zod';
import { exportReader, forgetReader, type ReaderOptions } from '../readers/index.ts';
import { HttpError } from '../server/http-error.ts';
import { id } from './fields.ts';
import { type Route, route } from './route.ts';

/** Each of these jobs reads every stored click, so they run one at a time and only a few may wait. */
const MAX_WAITING = 32;

export interface ReaderServices {
  /** Opens the server's workspace for a job, without the settings that the server alone was given. */
  readonly job: Omit<ReaderOptions, 'userId'>;
}

const row = z.record(z.string(), z.unknown());
const unreached = z.array(z.string()).optional().describe('The places that it could not reach, a sentence each.');

export function readerRoutes({ job }: ReaderServices): Route[] {
  const jobs = new PQueue({ concurrency: 1 });
  function run<Result>(work: (options: ReaderOptions) => Promise<Result>, userId: string) {
    if (jobs.size >= MAX_WAITING) throw new HttpError(503, "Too many requests about readers' data are waiting.");
    // The server logs the faults of its event log as it archives.
    return jobs.add(() => work({ ...job, userId, warn() {} }));
  }

  const reader = { url: '/v1/readers/:id', access: 'write', params: z.object({ id }) } as const;
  return [
    route({
      ...reader,
      method: 'GET',
      name: 'exportReader',
      summary: 'Give all that is held on a reader',
      answer: z.object({
        user_id: z.string(),
        forgotten: z.boolean(),
        clicks: z.array(row),
        experiments: z.array(z.unknown()),
        unreached,
      }),
      handle: ({ params }) => run(exportReader, params.id),
    }),
    route({
      ...reader,
      method: 'DELETE',
      name: 'forgetReader',
      summary: 'Erase a reader for good',
      answer: z.object({ clicks: z.int().describe('How many were removed.'), unreached }),
      handle: ({ params }) => run(forgetReader, params.id),
    }),
  ];
}
