import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { FileLog } from '../../src/log/file-log.ts';
import { clickOn, eventLogContract, replayed } from './event-log-contract.ts';

describe('the contract', () =>
  eventLogContract(() => {
    const dir = scratchFolder();
    return () => new FileLog(dir);
  }));

const idsIn = async (log) => (await replayed(log)).map(({ event }) => event.clicks[0].articleId);

/** Each entry's article, and a loss as `!` if it has bytes or `?` if it has none. */
async function scanned(dir, position = '') {
  let text = '';
  for await (const { event, bytes } of new FileLog(dir).scan(position))
    text += event?.clicks[0].articleId ?? (bytes.length > 0 ? '!' : '?');
  return text;
}

/** Each of `runs` is a process that appends a click for each of its letters. */
async function write(dir, ...runs) {
  for (const run of runs) {
    const log = new FileLog(dir);
    for (const id of run) await log.append(clickOn(id));
    await log.close();
  }
  return dir;
}

const segment = (dir, number) => join(dir, 'inbox', `00000000000${number}.jsonl`);

test.each(['{"crc32":"1234', '\0'.repeat(300)])('a write that a crash tore is no loss, and is erased', async (tail) => {
  const dir = await write(scratchFolder(), 'a');
  appendFileSync(segment(dir, 1), tail);
  expect(await scanned(dir)).toBe('a');
  const log = new FileLog(dir);
  const [{ position }] = await replayed(log);
  await log.trim(position);
  expect(readFileSync(segment(dir, 1), 'utf8').trim()).toBe('');
  appendFileSync(segment(dir, 1), tail);
  expect(await scanned(await write(dir, 'b'), position)).toBe('b');
});

test('a change to any byte loses at most its own entry, and never in silence', async () => {
  const dir = await write(scratchFolder(), 'abc');
  const bytes = readFileSync(segment(dir, 1));
  const length = bytes.indexOf('\n') + 1;
  for (const [place, byte] of bytes.entries())
    for (const wrong of [byte ^ 1, 10].filter((wrong) => wrong !== byte)) {
      writeFileSync(segment(dir, 1), Buffer.from(bytes).fill(wrong, place, place + 1));
      const line = place < length ? 0 : place <= bytes.indexOf('\n', length) ? 1 : 2;
      expect(await scanned(dir)).toBe(byte === 10 ? 'abc' : ['!bc', 'a!c', 'ab!'][line]);
    }
});

test.each([
  ['the first segment', (dir) => rmSync(segment(dir, 1)), '?cdef'],
  ['a middle segment', (dir) => rmSync(segment(dir, 2)), 'ab?ef'],
  ['the last segment', (dir) => rmSync(segment(dir, 3)), 'abcd?'],
  ['the folder', (dir) => rmSync(join(dir, 'inbox'), { recursive: true }), '?'],
  ['the end of an acknowledged line', (dir) => truncateSync(segment(dir, 3), 20), 'abcd!'],
  [
    'a whole line',
    (dir) => writeFileSync(segment(dir, 2), `${readFileSync(segment(dir, 2))}`.replace(/.*\n/, '')),
    'ab?def',
  ],
])('the loss of %s is reported, also after more appends', async (_, lose, expected) => {
  const dir = await write(scratchFolder(), 'ab', 'cd', 'ef');
  lose(dir);
  expect(await scanned(dir)).toBe(expected);
  expect(await scanned(await write(dir, 'g'))).toBe(`${expected}g`);
});

test('positions go on from the archived one when the folder is older', async () => {
  const [dir, older] = [await write(scratchFolder(), 'a'), scratchFolder()];
  cpSync(dir, older, { recursive: true });
  const { position } = (await replayed(new FileLog(await write(dir, 'b', 'c')))).at(-1);
  const log = new FileLog(older, position);
  await log.append(clickOn('d'));
  await log.close();
  expect(await scanned(older, position)).toBe('d');
});

test('a folder that is trimmed beyond the archived position shows a loss', async () => {
  const dir = await write(scratchFolder(), 'abc');
  const [a, b] = await replayed(new FileLog(dir));
  await new FileLog(dir).trim(b.position);
  expect([await scanned(dir, a.position), await scanned(dir, b.position)]).toEqual(['?c', 'c']);
});

test('appends are kept after the folder is removed under the writer', async () => {
  const dir = scratchFolder();
  const log = new FileLog(dir);
  await log.append(clickOn('a'));
  rmSync(join(dir, 'inbox'), { recursive: true });
  await log.append(clickOn('b'));
  expect(await scanned(dir)).toBe('?b');
  await log.close();
});

test('lines with no checksum are read, and checked by their shape', async () => {
  const dir = scratchFolder();
  mkdirSync(join(dir, 'inbox'));
  const [a, b, c] = [...'abc'].map((id) => JSON.stringify(clickOn(id)));
  writeFileSync(segment(dir, 1), `${a}\n${b.replace('"clicks":', '"clickz":')}\n${c}\n{"type":"cli`);
  expect(await scanned(await write(dir, 'd'))).toBe('a!cd');
});

test('appends that come together share one fsync, and are never read if it fails', async () => {
  const dir = scratchFolder();
  const log = new FileLog(dir);
  const file = await open(__filename);
  const datasync = jest.spyOn(Object.getPrototypeOf(file), 'datasync');
  await file.close();
  await Promise.all(['a', 'b', 'c'].map((id) => log.append(clickOn(id))));
  expect(datasync).toHaveBeenCalledTimes(1);
  let seen;
  datasync.mockImplementationOnce(async () => {
    seen = await scanned(dir);
    throw new Error('disk failure');
  });
  await expect(log.append(clickOn('d'))).rejects.toThrow('disk failure');
  datasync.mockRestore();
  await log.append(clickOn('e'));
  await log.close();
  expect([seen, await scanned(dir), readdirSync(join(dir, 'inbox')).length]).toEqual(['abc', 'abce', 1]);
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
