/** Takes a user's file out of its compression, archive or workbook, down to text and Parquet. */
import { createWriteStream } from 'node:fs';
import { rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { DECOMPRESSORS, damagedArchive, type Member, tarMembers, zipMembers } from './archives.ts';
import { asText, checkFileSize } from './copy.ts';
import { writeEmbeddings } from './embeddings-file.ts';
import { fileType } from './file-types.ts';
import { readNumpy } from './npy.ts';
import { byName, isData } from './paths.ts';
import { scratchPath } from './scratch-path.ts';
import type { PlainFile, TextFile } from './source.ts';
import { readSheets } from './workbook.ts';

/** A .tar.gz of gzipped logs is three deep. */
const MAX_DEPTH = 4;
const MAX_MEMBERS = 100_000;
/** A workbook and an array are read in memory. */
const MAX_WORKBOOK_MEGABYTES = 200;
const MAX_ARRAY_GIGABYTES = 2;

export type Unpacked = PlainFile | TextFile;

/** Unpacks one of the user's files. The limits on size count all that it holds. */
class Unpacking {
  #folders = 0;
  /** The bytes written at each depth. */
  readonly #bytes: number[] = [];

  constructor(
    private readonly path: string,
    private readonly root: string,
    private readonly input: Settings['input'],
    private readonly takeIds: () => string | undefined,
  ) {}

  /** A member's name is never a path on the disk, so none can point outside the folder. */
  newFolder(): string {
    if (this.#folders === MAX_MEMBERS) throw new InputError(`${this.path}: holds more than ${MAX_MEMBERS} files.`);
    return join(this.root, String(this.#folders++));
  }

  #newFile(path: string): PlainFile {
    const folder = this.newFolder();
    return { path, folder, copy: scratchPath({ folder }, 'copy') };
  }

  async #save(path: string, bytes: AsyncIterable<Uint8Array>, depth: number): Promise<PlainFile> {
    const file = this.#newFile(path);
    const count = (length: number) => {
      this.#bytes[depth] = (this.#bytes[depth] ?? 0) + length;
      checkFileSize(this.path, this.#bytes[depth], this.input);
    };
    async function* counted() {
      for await (const chunk of bytes) {
        count(chunk.length);
        yield chunk;
      }
    }
    await pipeline(counted, createWriteStream(file.copy));
    return file;
  }

  async #extract(path: string, members: AsyncIterable<Member> | Member[], depth: number): Promise<PlainFile[]> {
    const files: PlainFile[] = [];
    for await (const { name, bytes } of members)
      if (isData(name)) files.push(await this.#save(`${path}/${name}`, bytes(), depth));
    return files.sort((a, b) => byName(a.path, b.path));
  }

  async #fromNumpy(path: string, arrays: readonly PlainFile[]): Promise<PlainFile> {
    for (const { copy } of arrays)
      if ((await stat(copy)).size > MAX_ARRAY_GIGABYTES * 1e9)
        throw new InputError(`${path}: a NumPy array may hold at most ${MAX_ARRAY_GIGABYTES} GB. Save it as Parquet.`);
    const parquet = this.#newFile(path);
    await writeEmbeddings(parquet.copy, await readNumpy(path, arrays, this.takeIds()));
    return parquet;
  }

  async #fromWorkbook({ path, copy }: PlainFile, bytes: number): Promise<TextFile[]> {
    if (bytes > MAX_WORKBOOK_MEGABYTES * 1e6)
      throw new InputError(
        `${path}: a workbook may hold at most ${MAX_WORKBOOK_MEGABYTES} MB once unzipped. Save it as CSV.`,
      );
    checkFileSize(path, bytes, this.input);
    const sheets: TextFile[] = [];
    for (const { name, csv } of await readSheets(copy)) {
      const sheet = this.#newFile(`${path}, sheet "${name}"`);
      await writeFile(sheet.copy, csv);
      sheets.push({ ...(await asText(sheet, { ...this.input, encoding: 'utf-8' })), workbook: path });
    }
    return sheets;
  }

  async #fromZip(file: PlainFile, depth: number): Promise<Unpacked[]> {
    const members = await zipMembers(file.copy);
    const has = (wanted: string) => members.some(({ name }) => name === wanted);
    if (has('xl/workbook.xml'))
      return this.#fromWorkbook(
        file,
        members.reduce((sum, { size }) => sum + size, 0),
      );
    if (has('[Content_Types].xml') || has('mimetype') || has('Index/Document.iwa'))
      throw new InputError(
        `${file.path}: this is an office document other than an .xlsx workbook. Save it as .xlsx or CSV.`,
      );
    const files = await this.#extract(file.path, members, depth);
    const isNpz = files.length > 0 && files.every(({ path }) => path.endsWith('.npy'));
    return isNpz ? [await this.#fromNumpy(file.path, files)] : files;
  }

  async unpack(file: PlainFile, depth = 0): Promise<Unpacked[]> {
    const { path, copy } = file;
    const type = await fileType(file);
    if (type === 'parquet') return [file];
    if (type === 'text') return [await asText(file, this.input)];
    if (type === 'npy') return [await this.#fromNumpy(path, [file])];
    if (depth === MAX_DEPTH)
      throw new InputError(`${path}: is packed more than ${MAX_DEPTH} times over. Unpack it first.`);

    const open = async (): Promise<Unpacked[]> => {
      if (type === 'zip') return this.#fromZip(file, depth);
      if (type === 'tar') return this.#extract(path, tarMembers(copy), depth);
      return [await this.#save(path, DECOMPRESSORS[type](copy), depth)];
    };
    const contents = await open().catch(damagedArchive(path, type));
    await rm(file.folder, { recursive: true, force: true });
    const files: Unpacked[] = [];
    for (const inner of contents) files.push(...('head' in inner ? [inner] : await this.unpack(inner, depth + 1)));
    return files;
  }
}

/** Gives a function that unpacks the file at `path` into the folder `root`. The user's file is never changed. */
export function unpacker(input: Settings['input']): (path: string, root: string) => Promise<Unpacked[]> {
  let arrays = 0;
  return async (path, root) => {
    const takeIds = () => {
      if (input.ids && arrays++ > 0)
        throw new InputError(`${path}: --ids names the rows of one NumPy array. Read each on its own, with its ids.`);
      return input.ids;
    };
    checkFileSize(path, (await stat(path)).size, input);
    const unpacking = new Unpacking(path, root, input, takeIds);
    return unpacking.unpack({ path, folder: unpacking.newFolder(), copy: resolve(path) });
  };
}
