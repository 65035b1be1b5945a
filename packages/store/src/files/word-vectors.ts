/** Pre-trained word vectors: GloVe, word2vec text and binary, and fastText `.vec`, gzipped or not. */
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { WordVectors } from '@nextread/shared';
import { InputError } from '@nextread/shared';

const MAX_DIMENSION = 4096;
/** No word and its vector take more bytes than this. */
const MAX_ENTRY_BYTES = 2 ** 17;
const GZIP = 0x1f8b;
const NEWLINE = 0x0a;
const SPACE = 0x20;
const FORMATS = 'Give GloVe, word2vec or fastText .vec vectors, gzipped or not.';

/** What the start of a file says about the rest. */
interface Layout {
  readonly dimension: number;
  readonly binary: boolean;
  /** Where the first word starts. */
  readonly start: number;
  /** The number of words, where a header states it. */
  readonly count?: number;
}

/**
 * Streams through `path` and keeps the vectors of the `wanted` words, which are in lower case. A word
 * that the file has only with capitals takes the first such spelling's vector.
 */
export async function readWordVectors(path: string, wanted: ReadonlySet<string>): Promise<WordVectors> {
  const vectors = new Map<string, Float32Array>();
  let layout: Layout | undefined;
  let count = 0;
  let rest: Buffer = Buffer.alloc(0);

  const location = () =>
    layout?.binary ? `${path}, word ${count}` : `${path}, line ${count + (layout?.start ? 1 : 0)}`;

  function readEntry(entry: Buffer, { binary, dimension }: Layout): void {
    const gap = entry.indexOf(SPACE);
    const spelling = entry.toString('utf8', 0, gap < 0 ? entry.length : gap).trim();
    count++;
    const word = spelling.normalize('NFKC').toLowerCase();
    if (!wanted.has(word) || (word !== spelling && vectors.has(word))) return;
    const numbers = entry.subarray(gap + 1);
    const vector = binary ? new Float32Array(Uint8Array.from(numbers).buffer) : parseNumbers(numbers.toString());
    // Some of GloVe's "words" are phrases.
    if (vector.length > dimension && Number.isNaN(vector[0])) return;
    if (vector.length !== dimension || !vector.every(Number.isFinite)) {
      throw new InputError(`${location()}: "${spelling}" is not followed by ${dimension} finite numbers.`);
    }
    vectors.set(word, vector);
  }

  function readCompleteEntries(): Layout {
    let start = 0;
    if (!layout) {
      layout = layoutOf(path, rest);
      start = layout.start;
    }
    for (let end = entryEnd(rest, start, layout); end > 0; start = end, end = entryEnd(rest, start, layout)) {
      readEntry(rest.subarray(start, end), layout);
    }
    rest = rest.subarray(start);
    if (rest.length > MAX_ENTRY_BYTES)
      throw new InputError(`${location()}: what follows is no word vector. ${FORMATS}`);
    return layout;
  }

  for await (const chunk of bytesOf(path)) {
    rest = Buffer.concat([rest, chunk]);
    if (rest.length > MAX_ENTRY_BYTES) readCompleteEntries();
  }
  const whole = readCompleteEntries();
  if (!whole.binary && rest.length > 0) readEntry(rest, whole);

  if (count < (whole.count ?? 0)) {
    throw new InputError(`${path}: its header promises ${whole.count} words, but it ends after ${count}.`);
  }
  if (vectors.size === 0 && wanted.size > 0) {
    throw new InputError(`${path}: it has none of the articles' words. Is it for another language?`);
  }
  return { dimension: whole.dimension, vectors };
}

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    await using file = await open(path);
    const { buffer: magic } = await file.read(Buffer.alloc(2));
    const stored = createReadStream(path, { highWaterMark: 2 ** 20 });
    // A failure in either stream reaches this loop through the last one.
    yield* magic.readUInt16BE() === GZIP ? pipeline(stored, createGunzip({ chunkSize: 2 ** 20 }), () => {}) : stored;
  } catch (cause) {
    throw new InputError(`${path}: cannot be read (${(cause as Error).message}).`, { cause });
  }
}

const parseNumbers = (text: string): Float32Array => Float32Array.from(text.match(/\S+/g) ?? [], Number);

function layoutOf(path: string, head: Buffer): Layout {
  const [first = '', second = ''] = head.toString('utf8', 0, MAX_ENTRY_BYTES).split('\n', 2);
  const numbersOf = (line: string) => parseNumbers(line).subarray(1);
  const header = /^(\d+) (\d+)$/.exec(first.trim());
  const dimension = header ? Number(header[2]) : numbersOf(first).length;
  if (dimension < 2 || dimension > MAX_DIMENSION || !numbersOf(first).every(Number.isFinite)) {
    throw new InputError(`${path}, line 1: expected a header, or a word and 2 to ${MAX_DIMENSION} numbers. ${FORMATS}`);
  }
  if (!header) return { dimension, binary: false, start: 0 };

  const start = head.indexOf(NEWLINE) + 1;
  const numbers = numbersOf(second);
  const isText = numbers.length === dimension && numbers.every(Number.isFinite);
  // Binary floats soon contain a byte that text cannot. If there is none, this is text with a bad line.
  const binary = !isText && /[^\P{Cc}\s]|\ufffd/u.test(head.toString('utf8', start, start + 256).slice(0, -1));
  return { dimension, binary, start, count: Number(header[1]) };
}

/** Where the entry at `start` ends, or 0 if `bytes` holds only part of it. */
function entryEnd(bytes: Buffer, start: number, { binary, dimension }: Layout): number {
  if (!binary) return bytes.indexOf(NEWLINE, start) + 1;
  const gap = bytes.indexOf(SPACE, start);
  const end = gap + 1 + dimension * Float32Array.BYTES_PER_ELEMENT;
  return gap >= 0 && end <= bytes.length ? end : 0;
}
