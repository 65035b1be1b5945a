import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { CheckedFiles } from '../../src/workspace/integrity.ts';

afterEach(() => jest.restoreAllMocks());

test("a process that has used its allowance relies on another's check, until the file is written to or an hour passes", () => {
  const dir = scratchFolder();
  const path = join(dir, 'part');
  const stored = { file: 'part', bytes: 5, crc32: crc32('sound') };
  // Only a process that reads the file can see that this checksum is wrong.
  const misdescribed = { ...stored, crc32: 0 };
  writeFileSync(path, 'sound');
  const start = Date.now();
  const now = jest.spyOn(Date, 'now').mockReturnValue(start + 5000);
  const inNewProcess = (ownCheckBytes) => new CheckedFiles(dir, ownCheckBytes, new Map());
  const first = inNewProcess(0);
  first.pathOf(stored);
  expect(inNewProcess(0).pathOf(misdescribed)).toBe(path);
  expect(() => inNewProcess(5).pathOf(misdescribed)).toThrow('damaged');

  now.mockReturnValue(start + 3_700_000);
  expect(() => inNewProcess(0).pathOf(misdescribed)).toThrow('damaged');

  now.mockReturnValue(start + 5000);
  const { atime, mtimeMs } = statSync(path);
  writeFileSync(path, 'wound');
  utimesSync(path, atime, mtimeMs / 1000 - 1);
  for (const files of [first, inNewProcess(0)]) expect(() => files.pathOf(stored)).toThrow('damaged');
});
