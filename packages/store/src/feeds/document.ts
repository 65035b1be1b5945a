/** A file or a download, as text. */
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { InputError, type Settings } from '@nextread/shared';

const HEAD_BYTES = 2 ** 16;
const BYTE_ORDER_MARKS = { efbb: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' } as Record<string, string | undefined>;
const XML_ENCODING = /^\s*<\?xml[^>]*\sencoding=["']([\w.:-]+)/;

export interface Location {
  /** What messages call it. */
  readonly name: string;
  readonly path: string;
  /** Where it was downloaded from, and the character set that the server named. */
  readonly url?: string;
  readonly charset?: string | undefined;
}

export const tooLarge = (name: string, { feeds }: Settings): InputError =>
  new InputError(`${name}: holds more than ${feeds.maxMegabytes} MB. If that is right, raise feeds.maxMegabytes.`);

export class Document {
  readonly name: string;
  readonly url: string | undefined;
  /** The start of the text, by which its format is told. */
  readonly head: string;
  readonly #encoding: string;

  private constructor(
    private readonly location: Location,
    private readonly settings: Settings,
    private readonly isGzipped: boolean,
    start: Buffer,
  ) {
    ({ name: this.name, url: this.url } = location);
    // The order of RFC 7303.
    this.#encoding =
      BYTE_ORDER_MARKS[start.toString('hex', 0, 2)] ??
      location.charset ??
      XML_ENCODING.exec(start.toString('latin1', 0, 200))?.[1] ??
      (location.url ? 'utf-8' : settings.input.encoding);
    this.head = this.#decoder(false).decode(start);
  }

  static async open(location: Location, settings: Settings): Promise<Document> {
    const start = await buffer(createReadStream(location.path, { end: HEAD_BYTES - 1 }));
    const isGzipped = start.toString('hex', 0, 2) === '1f8b';
    return new Document(location, settings, isGzipped, isGzipped ? unzipStart(start) : start);
  }

  #decoder(fatal: boolean) {
    try {
      return new TextDecoder(this.#encoding, { fatal });
    } catch {
      throw new InputError(`${this.name}: its encoding, ${JSON.stringify(this.#encoding)}, is not a known one.`);
    }
  }

  /** The text in pieces. Only a file on disk that is read in this way may exceed `feeds.maxMegabytes`. */
  async *chunks(isLimited = this.url !== undefined): AsyncGenerator<string> {
    const { name, settings } = this;
    const file = createReadStream(this.location.path);
    const decoder = this.#decoder(true);
    let size = 0;
    try {
      for await (const bytes of this.isGzipped ? pipeline(file, createGunzip(), () => {}) : file) {
        size += bytes.length;
        if (isLimited && size > settings.feeds.maxMegabytes * 1e6) throw tooLarge(name, settings);
        if (size > settings.input.maxFileGigabytes * 1e9)
          throw new InputError(`${name}: holds more than input.maxFileGigabytes. Split it, or raise that.`);
        yield decoder.decode(bytes, { stream: true });
      }
      decoder.decode();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code?.startsWith('Z_')) throw new InputError(`${name}: the gzip data is cut off or damaged.`);
      if (code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
      throw new InputError(
        `${name}: the bytes are not ${decoder.encoding.toUpperCase()} text. Correct the encoding that it declares.`,
      );
    }
  }

  async text(): Promise<string> {
    let text = '';
    for await (const chunk of this.chunks(true)) text += chunk;
    return text;
  }
}

/** Damage gives no text here, and is reported by whatever reads the whole file. */
function unzipStart(start: Buffer): Buffer {
  try {
    return gunzipSync(start.subarray(0, HEAD_BYTES / 4), { finishFlush: constants.Z_SYNC_FLUSH }).subarray(
      0,
      HEAD_BYTES,
    );
  } catch {
    return Buffer.alloc(0);
  }
}
