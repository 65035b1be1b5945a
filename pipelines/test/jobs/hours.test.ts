import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { status, trainNar } from '../../src/index.ts';
import { add, ask, at, BASELINE, figuresOf, manifestOf, newsroom, START, sessions } from './site.ts';

async function siteWith(clicks) {
  const dir = scratchFolder();
  await add(dir, 'clicks', clicks, { settings: BASELINE });
  return dir;
}

test('an hour is complete once traffic has passed it by the lateness', async () => {
  const dir = await siteWith(sessions(0, 2.1));
  expect(await trainNar({ dir })).toMatchObject({ hours: 1, clicks: 120, trainedUntil: at(1) });
  await add(dir, 'clicks', sessions(2.1, 2.3));
  expect(await trainNar({ dir })).toMatchObject({ hours: 1, trainedUntil: at(2) });
  expect(await trainNar({ dir })).toMatchObject({ hours: 0, trainedUntil: at(2) });
});

test('a limit in the past closes the last hour with traffic, and no limit closes any beyond', async () => {
  const dir = await siteWith(sessions(0, 2));
  expect((await trainNar({ dir, until: '2999-01-01' })).trainedUntil).toBe(at(1));
  expect((await trainNar({ dir, until: at(50) })).trainedUntil).toBe(at(2));
});

test('stragglers and wild timestamps close no hour, are not hour 0, and do not move the serving clock', async () => {
  const real = sessions(0, 2.5);
  const stragglers = real.map((click, place) => ({ ...click, article_id: 'c', timestamp: at(5 + place / 50) }));
  const wild = ['1970-01-01T00:00:01Z', at(3000), ...Array(9).fill('2099-01-01T00:00:00Z')].map((timestamp, place) => ({
    timestamp,
    article_id: 'a',
    session_id: `wild${place}`,
  }));
  const dir = await siteWith([...real, ...stragglers, ...wild]);
  const { items } = await ask(await siteWith(real));
  expect((await ask(dir)).items).toEqual(items);
  expect(await trainNar({ dir })).toMatchObject({ hours: 2, trainedUntil: at(2) });
  expect(manifestOf(dir).checkpoints.at(-1).origin).toBe(START);
  expect((await ask(dir)).items).toEqual(items);
});

test('a gap of a year is crossed at once, and old checkpoints are pruned', async () => {
  const dir = await siteWith([...sessions(0, 2), ...sessions(10_000, 10_003.5)]);
  const settings = { workspace: { checkpoints: 3, checkpointSeconds: 0 } };
  expect(await trainNar({ dir, settings })).toMatchObject({ hours: 5 });
  expect((await status({ dir })).checkpoints).toEqual([at(10_001), at(10_002), at(10_003)]);
});

test('late clicks are counted and reach the context, and a rebuild gives the figures of a log that came on time', async () => {
  const { clicks } = newsroom({ hours: 5, clicksPerHour: 600 });
  const isLate = ({ timestamp }, place) => place % 5 === 0 && Math.floor((timestamp - START) / HOUR) === 2;
  const late = [...clicks.filter(isLate), { timestamp: at(2.99), article_id: 'late', session_id: 'late' }];
  const punctual = clicks.filter((click, place) => !isLate(click, place));
  const onTime = await siteWith([...punctual, ...late]);
  await trainNar({ dir: onTime });

  const dir = await siteWith(punctual);
  await trainNar({ dir, until: at(3) });
  await add(dir, 'clicks', late);
  expect((await status({ dir })).lateClicks).toBe(late.length);
  expect(await trainNar({ dir })).toMatchObject({ hours: 1, lateClicks: late.length });
  expect((await status({ dir })).lateClicks).toBe(late.length);
  expect((await ask(dir, { count: 1000 })).ids).toContain('late');
  expect(await figuresOf(dir)).not.toEqual(await figuresOf(onTime));

  expect(await trainNar({ dir, rebuildFrom: at(2) })).toMatchObject({ hours: 2, trainedUntil: at(4) });
  expect(await figuresOf(dir)).toEqual(await figuresOf(onTime));
  expect((await status({ dir })).lateClicks).toBe(0);
});

test('status judges the data by the wall clock, and the model by the data', async () => {
  const now = Math.floor((Date.now() - START) / HOUR);
  const dir = await siteWith(sessions(now - 30, now - 24));
  const problems = async () => (await status({ dir })).problems.map((problem) => problem.split(':')[0]);
  expect(await problems()).toEqual(['The data is stale', 'No model has been trained.']);
  await trainNar({ dir });
  await add(dir, 'clicks', sessions(now - 1, now));
  expect(await problems()).toEqual(['The model is stale']);
  await trainNar({ dir });
  expect(await problems()).toEqual([]);
});

test('clicks that were dated ahead of the wall clock close their hours once it has passed them', async () => {
  const dir = scratchFolder();
  const jobAt = (hour) => ({ dir, settings: BASELINE, clock: () => START + hour * HOUR });
  await add(dir, 'clicks', sessions(0, 4.5), jobAt(2.5));
  expect((await trainNar(jobAt(2.5))).trainedUntil).toBe(at(2));
  await add(dir, 'clicks', sessions(6, 7), jobAt(5));
  expect((await trainNar(jobAt(5))).trainedUntil).toBe(at(4));
});
