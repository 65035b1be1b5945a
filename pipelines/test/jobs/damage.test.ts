/** Files that are damaged in place, and so keep their size. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Random } from '@nextread/shared';
import { storedClicks, Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { embedArticles, forgetReader, status, trainAcr, trainNar } from '../../src/index.ts';
import { nextread } from '../cli.ts';
import { until } from '../server/site.ts';
import { add, at, BASELINE, manifestOf, SMALL_ACR, sessions } from './site.ts';

/** Inverts the bytes from `start` to `end`. Doing it again restores the file. */
function invert(path, start, end = start + 1) {
  const bytes = readFileSync(path);
  for (let place = start; place < end; place++) bytes[place] ^= 0xff;
  writeFileSync(path, bytes);
}

const random = new Random(1);
/** Text that does not compress. */
const noise = (length) => Array.from({ length }, () => random.below(36).toString(36)).join('');

async function withLargePart() {
  const dir = scratchFolder();
  const click = (n) => ({ timestamp: at(n / 1000), article_id: 'a', user_id: `u${n}`, city: noise(3000) });
  await add(
    dir,
    'clicks',
    Array.from({ length: 400 }, (_, n) => click(n)),
    { settings: BASELINE },
  );
  const [{ file, bytes }] = manifestOf(dir).clicks.parts;
  expect(bytes).toBeGreaterThan(2 ** 20);
  return { dir, path: join(dir, file), bytes };
}

test('one wrong byte in a small file stops a job, which goes on once the file is restored', async () => {
  const dir = scratchFolder();
  await add(dir, 'clicks', sessions(0, 3), { settings: BASELINE });
  const before = manifestOf(dir);
  const path = join(dir, before.clicks.parts[0].file);
  invert(path, 200);
  await expect(trainNar({ dir })).rejects.toThrow(`${path} is damaged`);
  expect(manifestOf(dir)).toEqual(before);
  invert(path, 200);
  expect(await trainNar({ dir })).toMatchObject({ hours: 2 });
});

test('a large file is named when a query fails on it', async () => {
  const { dir, path } = await withLargePart();
  invert(path, 4, 100);
  await expect(trainNar({ dir, until: at(1) })).rejects.toThrow(`${path} is damaged`);
});

test('damage that leaves a large file readable stops a job that needs the file, and no other', async () => {
  const { dir, path, bytes } = await withLargePart();
  expect(nextread('verify', '--dir', dir)).toMatchObject({ status: 0, stdout: 'Checked 1 file. None is damaged.\n' });
  invert(path, bytes >> 1);
  await expect(trainNar({ dir, until: at(1) })).rejects.toThrow(`${path} is damaged`);
  expect(await add(dir, 'articles', [{ article_id: 'a', published_at: at(0) }])).toMatchObject({ kept: 1 });
  expect(nextread('verify', '--dir', dir)).toMatchObject({
    status: 1,
    stderr: `nextread: ${path} is damaged. Restore it from a backup.\n`,
  });
  expect(JSON.parse(nextread('verify', '--dir', dir, '--json').stdout).problems).toEqual([
    expect.stringContaining(path),
  ]);
});

test('a manifest with any byte changed is refused', async () => {
  const dir = scratchFolder();
  await add(dir, 'clicks', sessions(0, 1));
  const path = join(dir, 'manifests', readdirSync(join(dir, 'manifests')).sort().at(-1));
  const bytes = readFileSync(path);
  for (const place of bytes.keys()) {
    writeFileSync(path, Buffer.from(bytes).fill(bytes[place] ^ 1, place, place + 1));
    await expect(status({ dir })).rejects.toThrow(`${path} is damaged`);
  }
});

test('forget waits for a process that is reading the old files, and then deletes them', async () => {
  const dir = scratchFolder();
  await add(dir, 'clicks', [...sessions(0, 1), { timestamp: at(0), article_id: 'a', user_id: 'ada' }]);
  const reader = await Workspace.open(dir);
  const [part] = reader.manifest.clicks.parts;
  const forgotten = forgetReader({ dir, userId: 'ada' });
  await until(() => reader.isBehind);
  await setTimeout(200);
  expect(await reader.database.count(storedClicks(reader))).toBe(part.rows);
  reader[Symbol.dispose]();
  expect(await forgotten).toEqual({ clicks: 1 });
  expect(existsSync(join(dir, part.file))).toBe(false);
});

test('damage is never copied into a new file by forget or by a merge', async () => {
  const { dir, path } = await withLargePart();
  // One letter for another leaves the file readable.
  const bytes = readFileSync(path);
  const place = bytes.toString('latin1').search(/[a-z0-9]{200}/) + 100;
  writeFileSync(path, bytes.fill('!', place, place + 1));
  await expect(forgetReader({ dir, userId: 'u7' })).rejects.toThrow(`${path} is damaged`);
  for (let hour = 1; hour < 7; hour++) await add(dir, 'clicks', sessions(4 * hour, 4 * hour + 3));
  const before = manifestOf(dir);
  await expect(add(dir, 'clicks', sessions(40, 43))).rejects.toThrow(`${path} is damaged`);
  expect(manifestOf(dir)).toEqual(before);
});

test('a large file of articles is named when a shard cannot be read', async () => {
  const dir = scratchFolder();
  const articles = Array.from({ length: 400 }, (_, n) => ({
    article_id: `a${n}`,
    title: 'the news',
    body: noise(3000),
  }));
  await add(dir, 'articles', articles, { settings: SMALL_ACR });
  await trainAcr({ dir });
  const [{ file, bytes }] = manifestOf(dir).articles.parts;
  const path = join(dir, file);
  invert(path, 100_000, bytes - 100_000);
  await expect(embedArticles({ dir })).rejects.toThrow(`${path} is damaged`);
});
