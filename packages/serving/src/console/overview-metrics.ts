import { setTimeout } from 'node:timers/promises';
import { SECOND } from '@nextread/shared';
import { Gauge, type Registry } from 'prom-client';
import { REMEDIES } from '../status/problems.ts';
import type { Cached } from './cached.ts';
import type { Overview } from './overview.ts';

/** A scrape waits this long for a new overview, and then makes do with the last. */
const SCRAPE_WAIT = 2 * SECOND;

type Sample = readonly [value: number, ...labels: string[]];

/** Adds a gauge for each fact of the overview. One with no value yet has no sample. */
export function addOverviewMetrics(registry: Registry, overviews: Cached<Overview>): void {
  const gauge = (name: string, help: string, labelNames: string[], samplesOf: (overview: Overview) => Sample[]) =>
    new Gauge({
      name: `nextread_${name}`,
      help,
      labelNames,
      registers: [registry],
      async collect() {
        // The reader of the overview reports its own failures.
        await Promise.race([overviews.get().catch(() => {}), setTimeout(SCRAPE_WAIT, undefined, { ref: false })]);
        this.reset();
        if (labelNames.length === 0) this.remove();
        for (const [value, ...labels] of overviews.latest ? samplesOf(overviews.latest) : [])
          this.labels(...labels).set(value);
      },
    });

  gauge('overview_timestamp_seconds', 'When the facts of the console were last read.', [], ({ time }) => [
    [time / SECOND],
  ]);
  for (const count of ['clicks', 'readers'] as const)
    gauge(`last_hour_${count}`, `The site's ${count} in the last hour.`, [], ({ traffic }) => [
      [traffic.at(-1)![count]],
    ]);
  for (const count of ['shown', 'clicked'] as const)
    gauge(`last_hour_boxes_${count}`, `Boxes ${count} in the last hour.`, ['placement'], ({ boxes }) =>
      boxes.map((box) => [box[count], box.placement ?? '']),
    );
  gauge('model_age_seconds', 'Time since the last hour that the serving model learned.', [], ({ present, model }) =>
    model.trainedUntil === null ? [] : [[(present - model.trainedUntil) / SECOND]],
  );
  gauge('model_rolled_back', 'Whether a rollback pins the weights.', [], ({ model }) => [[Number(model.isRolledBack)]]);
  gauge('hit_rate', 'Live HR@5 over the last day that was scored.', ['role', 'ranker'], ({ accuracy }) =>
    (['serving', 'baseline'] as const).flatMap((role): Sample[] => {
      const rate = accuracy?.[role];
      return rate ? [[rate.overall, role, rate.ranker]] : [];
    }),
  );
  gauge('problems', 'Problems that "nextread status" reports.', ['kind'], ({ problems }) =>
    Object.keys(REMEDIES).map((kind) => [problems.filter((problem) => problem.kind === kind).length, kind]),
  );
}
