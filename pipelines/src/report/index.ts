import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Summary } from '@nextread/web/report-data';
import { writeHourly } from './hourly.ts';
import { reportHtml } from './html.ts';
import type { Study } from './study.ts';
import { summarise } from './summary.ts';

export { formatExperiment, formatResults } from './terminal.ts';
export type { Study, Summary };

/** Writes summary.json, hourly.csv and report.html into `folder`, which is made if need be. */
export async function writeReport(study: Study, folder: string): Promise<Summary> {
  const summary = summarise(study);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'summary.json'), `${JSON.stringify(summary, null, 2)}\n`);
  await writeHourly(study.hours, join(folder, 'hourly.csv'));
  await writeFile(join(folder, 'report.html'), reportHtml(study, summary));
  return summary;
}
