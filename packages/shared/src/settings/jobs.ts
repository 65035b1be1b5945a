import { z } from 'zod';

const span = (least: number, usual: number, meaning: string) =>
  z.number().min(least).max(1e6).default(usual).describe(meaning);

/** For `serve --jobs` and `serve --feed`. */
export const jobSettings = z.strictObject({
  feedSeconds: span(0.1, 120, 'The pause between two polls of the feeds.'),
  checkSeconds: span(0.1, 30, 'The pause between two checks for articles to embed and hours to train on.'),
  feedMinutes: span(0.001, 5, "A feed's ingest is killed after this long."),
  jobMinutes: span(0.001, 50, 'Any other job is killed after this long. The next run goes on from its last commit.'),
  acrArticles: z.int().min(1).max(1e9).default(200).describe('ACR is first trained once this many articles have text.'),
  acrDays: span(0.001, 30, 'ACR is trained again after this long, or sooner once the articles have doubled.'),
});
