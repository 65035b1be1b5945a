import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaceRecords } from '@nextread/serving/models';
import { Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { report } from '../../src/jobs/report.ts';
import { add, BASELINE, sessions } from '../jobs/site.ts';
import { madeUpHours, START } from './study.ts';

async function untrained() {
  const dir = scratchFolder();
  await add(dir, 'clicks', sessions(0, 1), { settings: BASELINE });
  return dir;
}

test('an untrained workspace is told to train', async () => {
  const out = scratchFolder();
  await report({ dir: await untrained(), out });
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('No hour of clicks has been processed yet');
});

test('a stored coverage above 1 is reported as 1', async () => {
  const dir = await untrained();
  const hours = madeUpHours({ hours: 1, warmup: 0, rankers: ['co-occurrence'], protocols: ['live'] });
  Object.assign(hours[0].results[0].coverage, { total: 301, count: 300 });
  using workspace = await Workspace.open(dir);
  const records = await replaceRecords(workspace, START, hours);
  await workspace.commit(() => ({ records }));
  expect((await report({ dir, out: scratchFolder() })).results[0].coverage).toBe(1);
});
