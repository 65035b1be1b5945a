import { z } from 'zod';

const weight = (usual: number, meaning: string) => z.number().min(0).default(usual).describe(meaning);

const mostRead = z.strictObject({
  halfLifeMinutes: z
    .literal([2, 10, 60, 360, 4320])
    .optional()
    .describe('2, 10, 60, 360 or 4320. Unset, it is the one that would have done best on the latest clicks.'),
});

/** docs/results.md says how the defaults were tuned. */
const trendingRules = z.strictObject({
  minutes10Weight: weight(3, 'The weight of transitions at a half-life of 10 minutes. Those at 90 minutes have 1.'),
  days2Weight: weight(0.1, 'The weight of transitions at a half-life of 2 days.'),
  everWeight: weight(0.05, 'The weight of the transitions of all time.'),
  trendMinutes: z.literal([2, 10, 60]).default(10).describe('The half-life of the onward clicks: 2, 10 or 60.'),
  trendPrior: weight(
    100,
    'The share of onward clicks is smoothed with this many clicks, spread as all are at 6 hours.',
  ),
  trendBase: weight(0.01, 'The weight of that share, where nobody has left the current article.'),
  trendGrowth: weight(1.5, "What each of the current article's 90-minute transitions adds to that weight."),
  trendLimit: weight(2000, 'The most that this weight can be.'),
});

/** Further sections of `rankers`. */
export const baselineSettings = {
  'most-read': mostRead.prefault({}),
  'trending-rules': trendingRules.prefault({}),
};
