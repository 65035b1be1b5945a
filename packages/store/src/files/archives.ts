/** Compressed files and archives, as streams. Each library is loaded when its format is met. */
import { createReadStream, openAsBlob } from 'node:fs';
import { PassThrough, pipeline, Readable } from 'node:stream';
import { constants, createGunzip, createZstdDecompress } from 'node:zlib';
import { InputError, NextreadError } from '@nextread/shared';

export interface Member {
  readonly name: string;
  /** Must be read to its end, or not be called, before the next member is asked for. */
  bytes(): AsyncIterable<Uint8Array>;
}

/** Errors reach whoever reads the stream that is returned. */
const through = <Stream extends NodeJS.WritableStream>(path: string, stream: Stream): Stream =>
  pipeline(createReadStream(path), stream, () => {}) as unknown as Stream;

/** Gives a handler that turns a library's error into one for the user. */
export const damagedArchive =
  (path: string, type: string) =>
  (error: Error): never => {
    if (error instanceof NextreadError || 'syscall' in error) throw error;
    if (/encrypted/i.test(error.message))
      throw new InputError(`${path}: this archive has a password. Unpack it first.`);
    throw new InputError(`${path}: the ${type} data is cut off or damaged (${error.message}). Copy the file again.`);
  };

const ZSTD = {
  chunkSize: 2 ** 18,
  // By default, a frame with a damaged start would be taken for the end of the file.
  rejectGarbageAfterEnd: true,
  // The largest window that `zstd --long` can use.
  params: { [constants.ZSTD_d_windowLogMax]: 31 },
};

export const DECOMPRESSORS = {
  gzip: (path) => through(path, createGunzip({ chunkSize: 2 ** 18 })),

  zstd: (path) => through(path, createZstdDecompress(ZSTD)),

  async *bzip2(path) {
    const { default: unbzip2 } = await import('unbzip2-stream');
    yield* pipeline(createReadStream(path), unbzip2(), new PassThrough(), () => {});
  },
} satisfies Record<string, (path: string) => AsyncIterable<Uint8Array>>;

export async function* tarMembers(path: string): AsyncGenerator<Member> {
  const { extract } = await import('tar-stream');
  for await (const entry of through(path, extract())) {
    if (entry.header.type === 'file')
      yield { name: entry.header.name.replace(/^\.\//, ''), bytes: () => entry as AsyncIterable<Buffer> };
    entry.resume();
  }
}

/** `size` is what the archive declares. A member that holds more is refused when it is read. */
export async function zipMembers(path: string): Promise<(Member & { readonly size: number })[]> {
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js');
  const reader = new ZipReader(new BlobReader(await openAsBlob(path)), { checkSignature: true, useWebWorkers: false });
  return (await reader.getEntries()).flatMap((entry) => {
    if (entry.directory) return [];
    const bytes = () => {
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      const stream = Readable.fromWeb(readable as never);
      entry.getData(writable).catch((error) => stream.destroy(error));
      return stream;
    };
    return [{ name: entry.filename, size: entry.uncompressedSize, bytes }];
  });
}
