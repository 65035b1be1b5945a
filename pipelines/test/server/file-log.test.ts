import { appendFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { FileLog } from '../../src/server/log/file-log.ts';
import { clickLogContract, clickOn, replayed } from './click-log-contract.ts';

describe('the contract', () =>
  clickLogContract(() => {
    const dir = scratchFolder();
    return () => new FileLog(dir);
  }));

const idsIn = async (log) => (await replayed(log)).map(({ event }) => event.clicks[0].articleId);

test('a line that a crash tore is passed over, and harms none after it', async () => {
  const dir = scratchFolder();
  const [before, after] = [new FileLog(dir), new FileLog(dir)];
  await before.append(clickOn('a'));
  await before.close();
  appendFileSync(join(dir, 'inbox', readdirSync(join(dir, 'inbox'))[0]), '{"type":"clicks","cli');
  await after.append(clickOn('b'));
  await after.close();
  expect(await idsIn(after)).toEqual(['a', 'b']);
});

test('appends that come together share one fsync, and fail if it does', async () => {
  const log = new FileLog(scratchFolder());
  const file = await open(__filename);
  const datasync = jest.spyOn(Object.getPrototypeOf(file), 'datasync');
  await file.close();
  await Promise.all(['a', 'b', 'c'].map((id) => log.append(clickOn(id))));
  expect(datasync).toHaveBeenCalledTimes(1);
  datasync.mockRejectedValueOnce(new Error('disk failure'));
  await expect(log.append(clickOn('d'))).rejects.toThrow('disk failure');
  datasync.mockRestore();
  await log.close();
});

test('it writes again once it can', async () => {
  const dir = scratchFolder();
  const log = new FileLog(dir);
  writeFileSync(join(dir, 'inbox'), 'in the way');
  await expect(log.append(clickOn('a'))).rejects.toThrow('EEXIST');
  rmSync(join(dir, 'inbox'));
  await log.append(clickOn('b'));
  await log.close();
  expect(await idsIn(log)).toEqual(['b']);
});

test('trimming keeps the folder to one segment', async () => {
  const dir = scratchFolder();
  const log = new FileLog(dir);
  for (const id of 'abc') await log.append(clickOn(id.repeat(2 ** 20)));
  expect(readdirSync(join(dir, 'inbox'))).toHaveLength(3);
  await log.trim((await replayed(log)).at(-1).position);
  await log.close();
  expect(readdirSync(join(dir, 'inbox'))).toHaveLength(1);
});
