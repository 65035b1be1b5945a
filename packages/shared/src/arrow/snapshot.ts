import {
  Field,
  List,
  makeData,
  makeVector,
  RecordBatch,
  RecordBatchFileWriter,
  Schema,
  Struct,
  tableFromIPC,
} from 'apache-arrow';

type NumberArray = Float64Array | Float32Array | Int32Array | Uint32Array | Uint16Array | Uint8Array;

/** Where a typed array stood in the saved object: the name of the column that holds it. */
const COLUMN = '$column';
const OUTLINE = 'nextread.outline';

/**
 * Saves state as an Arrow IPC file of one row. `state` is JSON data (so no NaN and no infinities)
 * with typed arrays anywhere in it. Each array becomes a list column, and the rest goes into the
 * schema's metadata. The result yields the file in pieces, which are views of those arrays.
 */
export function encodeSnapshot(state: object): RecordBatchFileWriter {
  const arrays: NumberArray[] = [];
  const outline = JSON.stringify(state, (_, value) =>
    ArrayBuffer.isView(value) ? { [COLUMN]: arrays.push(value as NumberArray) - 1 } : value,
  );
  const children = arrays.map((array) => {
    const child = makeVector(array).data[0]!;
    const type = new List(new Field('item', child.type));
    return makeData({ type, length: 1, valueOffsets: Int32Array.of(0, array.length), child });
  });
  const fields = children.map((column, index) => new Field(String(index), column.type));
  const row = makeData({ type: new Struct(fields), length: 1, children });
  const batch = new RecordBatch(new Schema(fields, new Map([[OUTLINE, outline]])), row);
  return RecordBatchFileWriter.writeAll([batch]);
}

/** The state that `encodeSnapshot` saved. Its arrays are views of `bytes`. */
export function decodeSnapshot<State>(bytes: Uint8Array): State {
  const table = tableFromIPC(bytes);
  return JSON.parse(table.schema.metadata.get(OUTLINE)!, (_, value) => {
    if (value?.[COLUMN] === undefined) return value;
    const items = table.getChildAt(value[COLUMN])!.data[0]!.children[0]!;
    return items.values.subarray(0, items.length);
  });
}
