import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type HourRecord, metricOf, pooledMean } from '@nextread/nar';
import { stringify } from 'csv-stringify';

const METRICS = ['hr@5', 'mrr@5', 'ndcg@5', 'hr@10', 'mrr@10', 'ndcg@10', 'hr@20', 'mrr@20', 'ndcg@20'] as const;
const MEASURES = ['coverage', 'novelty', 'diversity'] as const;

const rounded = (value: number | null) => (value === null ? null : Math.round(value * 1e6) / 1e6);

function* rows(hours: readonly HourRecord[]): Generator<(string | number | null)[]> {
  yield ['hour', 'start', 'ranker', 'protocol', 'clicks', 'predictions', 'unscored', ...METRICS, ...MEASURES];
  for (const { hour, start, clicks, results } of hours) {
    const time = new Date(start).toISOString();
    for (const result of results) {
      const { ranker, protocol, slices, unscored } = result;
      yield [
        hour,
        time,
        ranker,
        protocol,
        clicks,
        slices.all?.predictions ?? 0,
        unscored,
        ...METRICS.map((name) => rounded(metricOf(slices.all, name))),
        ...MEASURES.map((measure) => rounded(pooledMean([result[measure]]))),
      ];
    }
  }
}

/** One row for each scored hour, ranker and protocol. A figure that has no value is an empty cell. */
export const writeHourly = (hours: readonly HourRecord[], path: string): Promise<void> =>
  pipeline(rows(hours), stringify({ escape_formulas: true }), createWriteStream(path));
