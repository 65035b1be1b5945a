import { SECOND } from '@nextread/shared';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { StateReloader } from './state-reloader.ts';

export type Metrics = ReturnType<typeof createMetrics>;

/** No label takes its value from a request, so their number is bounded. */
export function createMetrics(reloader: StateReloader) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `nextread_${name}`, help, registers: [registry] });
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  const context = () => reloader.state.recommender.context;
  gauge('unarchived', 'Clicks and article changes that are only in the event log.', () => reloader.unarchived);
  gauge('sessions', 'Sessions held in memory.', () => context().sessions.size);
  gauge('pool_articles', 'Articles in the live pool.', () => context().pool.articles.length);
  gauge('clock_seconds', "The data's clock, in Unix time.", () => context().now / SECOND);
  return {
    registry,
    requests: new Histogram({
      ...named('request_seconds', 'Time from a request to its answer.'),
      labelNames: ['route', 'status'],
      buckets: [0.001, 0.002, 0.004, 0.007, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    }),
    batches: new Histogram({ ...named('batch_size', 'Answers scored together.'), buckets: [1, 2, 4, 8, 16, 64, 256] }),
    answers: new Counter({ ...named('answers_total', 'Lists served.'), labelNames: ['group', 'source'] }),
    clicks: new Counter(named('clicks_total', 'Clicks acknowledged, retries included.')),
    swaps: new Counter(named('swaps_total', 'Times that a new state of the workspace was swapped in.')),
    faults: new Counter({ ...named('faults_total', 'Failures of background work.'), labelNames: ['task'] }),
  };
}
