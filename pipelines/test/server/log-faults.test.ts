/** What commands and the server do when the event log is damaged or gone, or the disk is full. */
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { FileLog } from '../../../packages/store/src/log/file-log.ts';
import { forgetReader, Recommender, status } from '../../src/index.ts';
import { nextread } from '../cli.ts';
import { buildSite, END, KEY, READ_KEY, rowOf, run, startServer, textIn } from './site.ts';

let site;
beforeAll(async () => {
  site = await buildSite({ ranker: 'recently-popular' });
});

async function post(dir, ...events) {
  const log = new FileLog(dir);
  for (const event of events) await log.append(event);
  await log.close();
}

const clickBy = (userId) => ({ type: 'clicks', clicks: [{ ...site.nextHour[0], userId }] });

test('a damaged entry is kept aside and named until its record is deleted, and the rest is stored', async () => {
  const dir = site.copy();
  await post(dir, ...['ada', 'bob', 'cy'].map(clickBy));
  const segment = join(dir, 'inbox', '000000000001.jsonl');
  writeFileSync(segment, readFileSync(segment, 'utf8').replace(/"time":\d(?=.*"bob")/, '"time":7'));
  const naming = (status) => ({ status, stderr: expect.stringContaining(`${segment} has`) });
  expect(nextread('verify', '--dir', dir)).toMatchObject(naming(1));
  expect(nextread('recommend', '--dir', dir)).toMatchObject(naming(0));
  expect(nextread('verify', '--dir', dir)).toMatchObject(naming(1));
  expect(run(dir, 'status').clicks).toBe(site.clicks.length + 2);

  const records = join(dir, 'damaged');
  expect(textIn(records)).toContain('"bob"');
  const { unreached } = await forgetReader({ dir, userId: 'bob', warn() {} });
  expect(unreached).toEqual([expect.stringContaining(records)]);
  expect(textIn(records)).not.toContain('"bob"');
  rmSync(records, { recursive: true });
  expect(nextread('verify', '--dir', dir)).toMatchObject({ status: 0, stderr: '' });
});

test('a server on a workspace restored without its log stores what it acknowledges', async () => {
  const dir = site.copy();
  for (const reader of ['ada', 'bob']) await post(dir, clickBy(reader));
  await status({ dir });
  for (const folder of ['inbox', 'heads']) rmSync(join(dir, folder), { recursive: true });
  const server = await startServer(dir);
  await server.click(rowOf(site.nextHour[1]));
  await server.stop('SIGKILL');
  const warn = jest.fn();
  expect((await status({ dir, warn })).clicks).toBe(site.clicks.length + 3);
  expect(warn).not.toHaveBeenCalled();
});

test('where the log cannot be archived, a reader still sees it, and a writer fails', async () => {
  const dir = site.copy();
  const [{ article_id: id }] = run(dir, 'recommend').items;
  await post(dir, clickBy('ada'), { type: 'withdraw', at: END, article: { id } });
  const { store } = Workspace.prototype;
  const full = jest.spyOn(Workspace.prototype, 'store').mockImplementation(function (...args) {
    return this.hasOverlay ? store.apply(this, args) : Promise.reject(new Error('ENOSPC'));
  });
  const warn = jest.fn();
  expect((await status({ dir, warn })).clicks).toBe(site.clicks.length + 1);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('read in place'));
  using recommender = await Recommender.open({ dir, warn });
  expect((await recommender.recommend()).items.map(({ article_id }) => article_id)).not.toContain(id);
  await expect(forgetReader({ dir, userId: 'ada', warn })).rejects.toThrow('ENOSPC');
  full.mockRestore();
  expect(run(dir, 'status').clicks).toBe(site.clicks.length + 1);
});

const disk = scratchFolder();
const canMount = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', disk]).status === 0;
if (canMount) spawnSync('umount', [disk]);
else process.stderr.write('SKIPPED: the test of a full disk needs the right to mount a tmpfs.\n');

(canMount ? test : test.skip)('on a full disk a server restarts with its log, and stores no refused post', async () => {
  spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', disk]);
  try {
    const dir = join(disk, 'site');
    cpSync(site.copy(), dir, { recursive: true });
    const [{ article_id: id }] = run(dir, 'recommend').items;
    await post(dir, clickBy('ada'), { type: 'withdraw', at: END, article: { id } });
    expect(() => writeFileSync(join(disk, 'fill'), Buffer.alloc(2 ** 23))).toThrow('ENOSPC');
    const files = () => ['inbox', 'store/clicks'].map((folder) => readdirSync(join(dir, folder)));
    const before = files();
    const server = await startServer(dir, {}, { NEXTREAD_API_KEY: KEY, NEXTREAD_READ_KEY: READ_KEY, TMPDIR: disk });
    expect(await server.list({})).not.toContain(id);
    for (const click of site.nextHour.slice(1, 5))
      expect(await server.send('POST', '/v1/clicks', [rowOf(click)])).toMatchObject({ status: 503 });
    expect(run(dir, 'status').clicks).toBe(site.clicks.length + 1);
    expect(files()).toEqual(before);
    rmSync(join(disk, 'fill'));
    await server.click(rowOf(site.nextHour[5]));
    await server.stop();
    expect(run(dir, 'status').clicks).toBe(site.clicks.length + 2);
    expect(nextread('verify', '--dir', dir).status).toBe(0);
  } finally {
    spawnSync('umount', ['-l', disk]);
  }
});
