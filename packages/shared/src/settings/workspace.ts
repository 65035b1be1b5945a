import { z } from 'zod';

const span = (usual: number, meaning: string) => z.number().min(0).max(1e6).default(usual).describe(meaning);

export const spaceName = z.string().regex(/^[\w.+-]{1,64}$/, 'may hold up to 64 letters, digits and . _ + -');

export const workspaceSettings = z.strictObject({
  ranker: z
    .string()
    .default('dainn')
    .describe('The ranker that serves: a model, a baseline, a variant or the path of your own.'),
  space: spaceName.optional().describe('The vector space that models should use. Unset, it is the newest.'),
  replay: z
    .boolean()
    .default(false)
    .describe('For replaying an old log to a server: embargoes, expiry and ages go by the clicks, not the wall clock.'),
  latenessMinutes: span(10, 'An hour is complete once the watermark has passed its end by this long.'),
  checkpoints: z.int().min(2).max(1000).default(6).describe('How many checkpoints are kept.'),
  checkpointSeconds: span(60, 'A long catch-up saves a checkpoint this often.'),
  rewarmClicks: z
    .int()
    .min(1)
    .max(1e9)
    .default(200_000)
    .describe('A model for a new vector space first trains on the latest hours that hold this many clicks.'),
  switchHours: span(24, 'A model for a new vector space is overdue if it has not passed the gate in this long.'),
  staleHours: span(3, '"status --check" fails when the data or the model is this far behind.'),
  retentionDays: z
    .number()
    .positive()
    .max(1e6)
    .optional()
    .describe('Clicks this much older than the newest are deleted, once trained on. Unset, all are kept.'),
});
