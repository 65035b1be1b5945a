import { z } from 'zod';

const count = (least: number, usual: number, meaning: string) =>
  z.int().min(least).max(1e9).default(usual).describe(meaning);
const span = (usual: number, meaning: string) => z.number().positive().max(1e6).default(usual).describe(meaning);

export const contextSettings = z.strictObject({
  idleMinutes: span(30, 'A session without an id ends after this long with no click.'),
  sessionHours: span(24, 'A session with an id is forgotten after this long with no click.'),
  crawlerClicks: count(2, 120, "A reader's clicks stop counting past this many in an hour."),
  recentClicks: count(1, 2000, 'How many of the latest clicks count as recent.'),
  publishedHours: span(48, 'An article is in the live pool for this long after it is published.'),
  clickedHours: span(24, 'An article is in the live pool for this long after a click.'),
  memoryDays: span(365, "Readers' histories, and articles with no clicks, are forgotten after this long."),
  maxClicks: count(1000, 4_000_000, "The most clicks kept as readers' histories."),
  maxSessions: count(10, 500_000, 'The most open sessions.'),
  maxArticles: count(10, 100_000, 'The most articles with live counters.'),
  maxPairs: count(10, 2_000_000, 'The most article pairs in each table of counts. The weakest go first.'),
});

export const retrievalSettings = z.strictObject({
  candidates: count(1, 200, 'How many articles are retrieved.'),
  shortlist: count(1, 50, 'How many of those the model ranks, on a site with 1,000 clicks an hour or more.'),
  newest: count(0, 10, 'Candidate slots kept for the newest articles.'),
  nearest: count(0, 40, 'Candidate slots kept for the articles nearest by content.'),
  archive: count(
    0,
    50_000,
    "How many of a workspace's articles, the newest, can be found by content however old they are.",
  ),
  duplicateCosine: z
    .number()
    .min(0)
    .max(1)
    .default(0.98)
    .describe(
      'Articles with a higher cosine than this may be near-duplicates, of which a list holds one. With 1, none is.',
    ),
});
