import { decodeSnapshot, embeddingRows, embeddingTable, encodeSnapshot } from '@nextread/shared/arrow';

test('a snapshot comes back whole', () => {
  const state = {
    clock: 1.5,
    ids: ['007', 'á/1'],
    nested: { keys: Float64Array.of(2 ** 53 - 1, Number.NaN), none: new Int32Array(0), rows: [Uint8Array.of(1, 2, 3)] },
  };
  expect(decodeSnapshot(encodeSnapshot(state).toUint8Array(true))).toEqual(state);
  expect(decodeSnapshot(encodeSnapshot({ only: 'text' }).toUint8Array(true))).toEqual({ only: 'text' });
});

test('embedding rows follow slices and concatenation', () => {
  const table = embeddingTable(['a', 'b', 'c'], Float32Array.of(1, 2, 3, 4, 5, 6), 2);
  const rows = [...embeddingRows(table.slice(2).concat(table.slice(0, 1)))];
  expect(rows.map(([id, vector]) => [id, ...vector])).toEqual([
    ['c', 5, 6],
    ['a', 1, 2],
  ]);
});
