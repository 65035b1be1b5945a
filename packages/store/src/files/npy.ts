/** NumPy's .npy and .npz files, as embeddings. An array has no ids, so they come from a second one or from a file. */
import { readFile } from 'node:fs/promises';
import { InputError } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import { parse } from 'csv-parse/sync';
import { normalizeName } from './columns.ts';
import { markedEncoding } from './copy.ts';
import type { PlainFile } from './source.ts';
import { MAX_DIMENSION } from './values.ts';

interface NumpyArray {
  readonly shape: readonly number[];
  /** The item at `index` in row-major order. */
  at(index: number): number | bigint | string;
}

type ItemReader = (bytes: Buffer, offset: number, size: number) => number | bigint | string;

/** IEEE 754 binary16 */
function halfFloat(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}

/** By the letter of a little-endian type. `U` is UTF-32 and `S` is bytes, both padded with NUL. */
const ITEM_READERS: Record<string, ItemReader> = {
  f: (bytes, offset, size) => {
    if (size === 2) return halfFloat(bytes.readUInt16LE(offset));
    return size === 4 ? bytes.readFloatLE(offset) : bytes.readDoubleLE(offset);
  },
  i: (bytes, offset, size) => (size === 8 ? bytes.readBigInt64LE(offset) : bytes.readIntLE(offset, size)),
  u: (bytes, offset, size) => (size === 8 ? bytes.readBigUInt64LE(offset) : bytes.readUIntLE(offset, size)),
  S: (bytes, offset, size) => bytes.toString('utf8', offset, offset + size).replaceAll('\0', ''),
  U: (bytes, offset, size) =>
    Array.from({ length: size / 4 }, (_, at) => String.fromCodePoint(bytes.readUInt32LE(offset + 4 * at)))
      .join('')
      .replaceAll('\0', ''),
};

function parseArray(path: string, bytes: Buffer): NumpyArray {
  const cutOff = new InputError(`${path}: this NumPy array is cut off or damaged. Copy the file again.`);
  if (bytes.length < 12) throw cutOff;
  const start = bytes[6] === 1 ? 10 + bytes.readUInt16LE(8) : 12 + bytes.readUInt32LE(8);
  if (bytes.length < start) throw cutOff;
  const header = bytes.toString('latin1', 0, start);
  const [, letter = '', count] = header.match(/'descr': *'[<|](f(?=[248]')|[iu](?=[1248]')|[SU])(\d+)'/) ?? [];
  const read = ITEM_READERS[letter];
  if (!read)
    throw new InputError(
      `${path}: this NumPy array holds Python objects, records or big-endian numbers. ` +
        'Save vectors with astype("float32"), and ids with astype(str).',
    );
  const shape = (header.match(/'shape': *\((.*?)\)/)?.[1]?.match(/\d+/g) ?? []).map(Number);
  const size = Number(count) * (letter === 'U' ? 4 : 1);
  if (size === 0 || bytes.length < start + shape.reduce((product, length) => product * length, size)) throw cutOff;
  const [rows = 1, width = 1] = shape;
  const isByColumn = /'fortran_order': *True/.test(header);
  const position = (index: number) => (isByColumn ? (index % width) * rows + Math.floor(index / width) : index);
  return { shape, at: (index) => read(bytes, start + position(index) * size, size) };
}

const idsIn = (array: NumpyArray): string[] =>
  Array.from({ length: array.shape[0] ?? 0 }, (_, at) => String(array.at(at)));

/** Ids from an array, a JSON list, a table with the column `article_id`, or a file with one on each line. */
async function readIds(path: string): Promise<string[]> {
  const bytes = await readFile(path).catch((error: Error) => {
    throw new InputError(`${path} (--ids): ${error.message}`, { cause: error });
  });
  if (bytes.toString('latin1', 1, 6) === 'NUMPY') return idsIn(parseArray(path, bytes));
  try {
    const text = new TextDecoder(markedEncoding(bytes), { fatal: true }).decode(bytes).trim();
    if (text.startsWith('[')) return (await import('lossless-json')).parse(text, null, String) as string[];
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    const delimiter = lines[0]!.match(/[\t;,]/)?.[0] ?? '\t';
    const column = lines[0]!
      .split(delimiter)
      .findIndex((name) => normalizeName(name.replaceAll('"', '')) === 'articleid');
    return column < 0 ? lines : parse(text, { delimiter, from: 2, trim: true }).map((row) => row[column]!);
  } catch (error) {
    throw new InputError(`${path} (--ids): cannot read ids from this file: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** `files` are one .npy file, or the members of an .npz file. `idsPath` is used unless they hold the ids. */
export async function readNumpy(path: string, files: readonly PlainFile[], idsPath?: string): Promise<EmbeddingTable> {
  const arrays = await Promise.all(files.map(async (file) => parseArray(file.path, await readFile(file.copy))));
  const [matrix, ...others] = arrays.filter(({ shape }) => shape.length === 2);
  const [rows = 0, dimension = 0] = matrix?.shape ?? [];
  if (!matrix || others.length > 0 || dimension < 1 || dimension > MAX_DIMENSION)
    throw new InputError(
      `${path}: embeddings are one NumPy array with a row of 1 to ${MAX_DIMENSION} numbers for each article, and this ` +
        `holds the shape ${arrays.map(({ shape }) => `(${shape.join(', ')})`).join(' and ')}. Give a file of ids with --ids.`,
    );
  const lists = arrays.filter(({ shape }) => shape.length === 1 && shape[0] === rows);
  if (lists.length !== 1 && !idsPath)
    throw new InputError(
      `${path}: a NumPy array does not say which article each of its ${rows} rows is. ` +
        'Give a file with their ids, in the same order, with --ids FILE.',
    );
  const ids = lists.length === 1 ? idsIn(lists[0]!) : (await readIds(idsPath!)).map(String);
  if (ids.length !== rows) throw new InputError(`${path}: has ${rows} rows, but ${idsPath} has ${ids.length} ids.`);
  const vectors = new Float32Array(rows * dimension);
  for (let index = 0; index < vectors.length; index++) vectors[index] = Number(matrix.at(index));
  return embeddingTable(ids, vectors, dimension);
}
