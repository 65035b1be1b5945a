import { type HourRecord, proportionInterval, type ResultSummary, summariseResults } from '@nextread/nar';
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
  const { hours, source, simulated, command, inputs, acr, settings } = study;
  const results = summariseResults(hours, settings.seed);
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
    experiment: study.experiment?.map((group) => ({
      ...group,
      rate: group.answers > 0 ? group.clicked / group.answers : null,
      interval: proportionInterval(group.clicked, group.answers),
    })),
    settings,
    seconds: secondsByRanker(hours),
  };
}
