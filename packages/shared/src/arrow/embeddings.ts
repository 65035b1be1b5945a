import { Field, FixedSizeList, Float32, makeData, makeVector, Table, Utf8, vectorFromArray } from 'apache-arrow';

/** Article vectors as they cross package boundaries: one row an article, all of one length. */
export type EmbeddingTable = Table<{ article_id: Utf8; embedding: FixedSizeList<Float32> }>;

/** Wraps `vectors`, which holds `dimension` numbers for each id in turn, without copying it. */
export function embeddingTable(ids: readonly string[], vectors: Float32Array, dimension: number): EmbeddingTable {
  const type = new FixedSizeList(dimension, new Field('item', new Float32()));
  const child = makeData({ type: new Float32(), data: vectors });
  return new Table({
    article_id: vectorFromArray(ids, new Utf8()),
    embedding: makeVector(makeData({ type, length: ids.length, child })),
  });
}

export const embeddingDimension = (table: EmbeddingTable): number => table.getChild('embedding')!.type.listSize;

/** Each article's id and a view of its vector. */
export function* embeddingRows(table: EmbeddingTable): Generator<[id: string, vector: Float32Array]> {
  const dimension = embeddingDimension(table);
  for (const batch of table.batches) {
    const ids = batch.getChild('article_id')!;
    const values: Float32Array = batch.getChild('embedding')!.data[0]!.children[0]!.values;
    for (let row = 0; row < batch.numRows; row++) {
      yield [ids.get(row)!, values.subarray(row * dimension, (row + 1) * dimension)];
    }
  }
}
