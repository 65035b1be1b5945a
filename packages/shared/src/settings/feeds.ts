import { z } from 'zod';

export const feedSettings = z.strictObject({
  timeoutSeconds: z.number().min(0.1).max(3600).default(60).describe('The longest that one download may take.'),
  maxMegabytes: z
    .number()
    .min(0.001)
    .max(500)
    .default(100)
    .describe(
      'The largest download, and the largest feed once unzipped. A WordPress export file on disk may be larger.',
    ),
  maxPages: z.int().min(1).max(100_000).default(5000).describe('The most pages or sitemaps that one URL may lead to.'),
  incremental: z.boolean().default(true).describe('Asks a URL only for what has changed since it was last ingested.'),
});
