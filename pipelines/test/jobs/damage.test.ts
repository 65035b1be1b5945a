/** Parquet files that are damaged in place, and so keep their size. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { embedArticles, forgetReader, status, trainAcr, trainNar } from '../../src/index.ts';
import { nextread } from '../cli.ts';
import { add, at, BASELINE, manifestOf, SMALL_ACR, sessions } from './site.ts';

/** Inverts the bytes from `start` to `end`. Doing it again restores the file. */
function invert(path, start, end = start + 1) {
  const bytes = readFileSync(path);
  for (let place = start; place < end; place++) bytes[place] ^= 0xff;
  writeFileSync(path, bytes);
}

const random = new Random(1);
/** Text that does not compress, which makes a file too large to be checked at every use. */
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

test('routine jobs do not read a large file whole, and verify does', async () => {
  const { dir, path, bytes } = await withLargePart();
  expect(nextread('verify', '--dir', dir)).toMatchObject({ status: 0, stdout: 'Checked 1 file. None is damaged.\n' });
  invert(path, bytes >> 1);
  await add(dir, 'clicks', sessions(0, 1 / 3));
  expect((await status({ dir })).clicks).toBe(440);
  expect(nextread('verify', '--dir', dir)).toMatchObject({
    status: 1,
    stderr: `nextread: ${path} is damaged. Restore it from a backup.\n`,
  });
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
