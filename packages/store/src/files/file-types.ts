/** What a file is, told by its first bytes. */
import { InputError } from '@nextread/shared';
import { readStart } from './copy.ts';
import type { PlainFile } from './source.ts';

/** Patterns for the first bytes, read as Latin-1. */
const SIGNATURES = {
  parquet: 'PAR1',
  gzip: '\x1f\x8b',
  zstd: '\\(\xb5/\xfd|[P-_]\\*M\x18',
  bzip2: 'BZh\\d(1AY&SY|\x17rE8P)',
  zip: 'PK(\x03\x04|\x05\x06)',
  tar: '.{257}ustar[\0 ]',
  npy: '\x93NUMPY',
};

/** Formats that people bring by mistake, and the way out. */
const UNSUPPORTED: Record<string, string> = {
  '\xd0\xcf\x11\xe0': 'an Excel workbook in the old format, or one with a password. Save it as .xlsx, with none',
  '\xfd7zXZ': 'compressed with xz. Unpack it first',
  '\x04"M\x18': 'compressed with LZ4. Unpack it first',
  '\xff\x06\0\0sNaPpY': 'compressed with Snappy. Unpack it first',
  '7z\xbc\xaf': 'a 7-Zip archive. Unpack it first',
  'Rar!\x1a': 'a RAR archive. Unpack it first',
  'ARROW1|FEA1|\xff{4}': 'an Arrow (Feather) file. Save it as Parquet',
  'Obj\x01': 'an Avro file. Export it as Parquet or JSON Lines',
  'ORC[\0-\x1f]': 'an ORC file. Export it as Parquet',
  'SQLite format 3\0': 'an SQLite database. Export the table as CSV',
  '.{8}DUCK[\0-\x7f]\0': 'a DuckDB database. Export the table as Parquet',
  '\x80[\x02-\x05]': 'a Python pickle, which can run code when it is read. Save it as Parquet, or with numpy.save',
  '\x89HDF': 'an HDF5 file. Save it as Parquet',
  '%PDF-': 'a PDF document. Export the rows as CSV',
  '\xff\xfe\0\0|\0\0\xfe\xff': 'text in UTF-32. Save it as UTF-8',
  'version https://git-lfs': 'a Git LFS pointer. Fetch the data with git lfs pull',
  '(\xef\xbb\xbf)?\\s*<(!(DOCTYPE|doctype) html|html)':
    'a web page, perhaps an error or a login page. Download the data again',
  '(\xef\xbb\xbf)?\\s*<\\?xml':
    'XML, which is read only as a feed of articles, and from no archive but a zip of XML files. Unpack it, or export the rows as CSV or JSON',
};

export type FileType = keyof typeof SIGNATURES | 'text';

/** Throws if the type is known and cannot be read. */
export async function fileType({ path, copy }: PlainFile): Promise<FileType> {
  const start = (await readStart(copy, 512)).toString('latin1');
  const matches = (pattern: string) => new RegExp(`^(?:${pattern})`, 's').test(start);
  const type = Object.entries(SIGNATURES).find(([, pattern]) => matches(pattern))?.[0];
  const unsupported = type ? undefined : Object.keys(UNSUPPORTED).find(matches);
  if (unsupported) throw new InputError(`${path}: this is ${UNSUPPORTED[unsupported]}.`);
  return (type ?? 'text') as FileType;
}
