import { type HourRecord, type ResultSummary, summariseResults } from '@nextread/nar';
import { HOUR, VERSION } from '@nextread/shared';
import type { Period, Summary } from '@nextread/web/report-data';
import type { Study } from './study.ts';

const DEFAULT_MODEL = 'dainn';

/** The most predictions that any ranker was scored on in the hour. */
export const scoredIn = (hour: HourRecord): number =>
  hour.results.reduce((most, result) => Math.max(most, result.slices.all?.predictions ?? 0), 0);

/** The highest HR@5 first. */
export const byAccuracy = (a: ResultSummary, b: ResultSummary): number =>
  (b.metrics['hr@5'] ?? -1) - (a.metrics['hr@5'] ?? -1);

/** Under the first protocol that scored anything: the default model, else the best model, else the best baseline. */
function headlineOf(results: readonly ResultSummary[]): Summary['headline'] {
  const scored = results.filter((result) => result.predictions > 0);
  const ranked = scored.filter((result) => result.protocol === scored[0]!.protocol).sort(byAccuracy);
  const models = ranked.filter((result) => !result.baseline);
  const headline = models.find((result) => result.ranker === DEFAULT_MODEL) ?? models[0] ?? ranked[0];
  return headline ? { ranker: headline.ranker, protocol: headline.protocol } : null;
}

/** The cause, for a summary in which no result has a prediction. */
export function whyNothingScored({ period, results, traffic }: Summary): string {
  if (!period) return 'No hour of clicks has been processed yet. In a workspace, "nextread nar train" does that.';
  if (results.length === 0) return 'No hour was due to be scored. The log may be no longer than the warm-up.';
  if (results.some(({ unscored }) => unscored > 0))
    return 'Too few different articles were being read to rank the next one against.';
  return traffic.predictions === 0
    ? 'No session had a second click within one hour.'
    : 'No next click fell in an hour, or in the sample, that was due to be scored.';
}

function periodOf(hours: readonly HourRecord[]): Period | null {
  if (hours.length === 0) return null;
  const [from, to] = [new Date(hours[0]!.start), new Date(hours.at(-1)!.start + HOUR)];
  return { from: from.toISOString(), to: to.toISOString(), hours: hours.length };
}

function secondsByRanker(hours: readonly HourRecord[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const hour of hours) {
    for (const { ranker, seconds } of hour.rankers) totals.set(ranker, (totals.get(ranker) ?? 0) + seconds);
  }
  return Object.fromEntries(totals);
}

export function summarise(study: Study): Summary {
  const { hours, source, simulated, command, inputs, acr, experiment, settings } = study;
  const results = summariseResults(hours, settings.seed, settings.variants);
  const total = (count: keyof Summary['traffic']) => hours.reduce((sum, hour) => sum + hour[count], 0);
  return {
    version: VERSION,
    source,
    simulated,
    command,
    headline: headlineOf(results),
    period: periodOf(hours),
    scored: periodOf(hours.filter(scoredIn)),
    traffic: {
      clicks: total('clicks'),
      repeats: total('repeats'),
      crawlerClicks: total('crawlerClicks'),
      predictions: total('predictions'),
    },
    results,
    inputs,
    acr,
    experiment,
    settings,
    seconds: secondsByRanker(hours),
  };
}
