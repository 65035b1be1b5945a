import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embeddingRows } from '@nextread/shared/arrow';
import {
  addVectors,
  findVectors,
  idList,
  MAX_STORED_DIMENSION,
  storeVectors,
  Workspace,
  writeVectors,
} from '@nextread/store/workspace';
import { scratchFolder } from '../../../shared/test/scratch.ts';

const create = (dir = scratchFolder(), settings = {}) => Workspace.open(dir, { create: true, settings });

async function commitNote(workspace, text) {
  const forgotten = await workspace.save('readers', 'note', { text });
  await workspace.commit(({ clicks }) => ({ clicks: { ...clicks, forgotten } }));
  return forgotten;
}

test("a replaced file lasts for as long as a reader holds its manifest, and a user's own files for good", async () => {
  const writer = await create();
  mkdirSync(join(writer.dir, 'store/readers'), { recursive: true });
  writeFileSync(join(writer.dir, 'store/readers/mine.arrow'), '');
  const first = await commitNote(writer, 'first');
  const reader = await Workspace.open(writer.dir);
  await commitNote(writer, 'second');
  expect(await reader.load(reader.manifest.clicks.forgotten)).toEqual({ text: 'first' });

  reader[Symbol.dispose]();
  await commitNote(writer, 'third');
  await writer.save('readers', 'uncommitted', {});
  writer[Symbol.dispose]();
  expect(existsSync(join(writer.dir, first.file))).toBe(false);
  expect(readdirSync(join(writer.dir, 'store/readers')).sort()).toEqual(['mine.arrow', expect.stringMatching(/^note/)]);
  expect(readdirSync(join(writer.dir, 'manifests'))).toHaveLength(1);
});

test('only the settings that were given are kept, and null takes one back', async () => {
  const dir = scratchFolder();
  for (const settings of [{ seed: 7, replay: { every: 2 } }, { seed: null }]) {
    const workspace = await create(dir, settings);
    await workspace.commit();
    workspace[Symbol.dispose]();
  }
  const workspace = await Workspace.open(dir);
  expect(workspace.manifest.settings).toEqual({ replay: { every: 2 } });
  workspace[Symbol.dispose]();
});

/** Article n's vector is n + shift, n + shift + 1, and so on. */
async function withVectors(workspace, space, from, to, shift = 0) {
  const vectors = `(SELECT range::VARCHAR AS article_id, range(range + ${shift}, range + ${shift + space.dimension}) AS embedding,
    0::UBIGINT AS source_hash FROM range(${from}, ${to}))`;
  return addVectors(workspace, space, [
    await storeVectors(workspace, (path) => writeVectors(workspace.database, vectors, path)),
  ]);
}

async function endsOf(workspace, space, ids) {
  const rows = [...embeddingRows(await findVectors(workspace, space, idList(ids)))];
  return Object.fromEntries(rows.map(([id, vector]) => [id, [vector[0], vector.at(-1)]]));
}

test.each([
  [3, 9000],
  [MAX_STORED_DIMENSION, 4000],
])('vectors of %i numbers are read from their place in any row group', async (dimension, rows) => {
  const workspace = await create();
  const space = await withVectors(workspace, { name: 'x', dimension, parts: [], batches: 0 }, 0, rows);
  const numbers = [0, 2047, 2048, rows - 1];
  expect(await endsOf(workspace, space, [...numbers.map(String), 'unknown'])).toEqual(
    Object.fromEntries(numbers.map((n) => [n, [n, n + dimension - 1]])),
  );
  workspace[Symbol.dispose]();
});

test('merging small parts does not bring back a vector that a larger part replaced', async () => {
  const workspace = await create();
  let space = await withVectors(workspace, { name: 'x', dimension: 1, parts: [], batches: 0 }, 0, 1, 500);
  space = await withVectors(workspace, space, 0, 100);
  for (let n = 1; n < 8; n++) space = await withVectors(workspace, space, n, n + 1, 1000);
  expect(space.parts.map(({ rows }) => rows)).toEqual([100, 7]);
  expect(await endsOf(workspace, space, ['0', '1', '8'])).toEqual({ 0: [0, 0], 1: [1001, 1001], 8: [8, 8] });
  workspace[Symbol.dispose]();
});
