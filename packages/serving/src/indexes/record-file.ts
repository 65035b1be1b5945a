import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { ensureCapacity, KeyIndex } from '@nextread/nar/serving';
import { keyOf, NextreadError } from '@nextread/shared';
import { TemporaryFolder } from '@nextread/store/files';

/**
 * Texts by id, in a temporary file that only grows. Memory holds some 30 bytes for each, none of them on the heap. Ids
 * are numbered from 0, in the order of their arrival.
 */
export class RecordFile implements Disposable {
  private readonly folder = new TemporaryFolder();
  private readonly descriptor = openSync(this.folder.file('records'), 'w+');
  private readonly keys: KeyIndex;
  private starts = new Float64Array(0);
  private lengths = new Int32Array(0);
  private end = 0;

  /** Room is made for `expected` ids at once, since growing a large table would hold up a server. */
  constructor(expected: number) {
    this.keys = KeyIndex.withCapacity(expected);
  }

  /** Adds or replaces each id's text, and returns the ids' numbers. */
  put(records: readonly (readonly [id: string, text: string])[]): number[] {
    const bytes = Buffer.from(records.map(([, text]) => text).join(''));
    if (writeSync(this.descriptor, bytes, 0, bytes.length, this.end) < bytes.length)
      throw new NextreadError('The disk of the temporary folder is full.');
    this.starts = ensureCapacity(this.starts, this.keys.size + records.length);
    this.lengths = ensureCapacity(this.lengths, this.keys.size + records.length);
    return records.map(([id, text]) => {
      const number = this.keys.add(keyOf(id));
      this.starts[number] = this.end;
      this.lengths[number] = Buffer.byteLength(text);
      this.end += this.lengths[number];
      return number;
    });
  }

  /** -1 for an id that it lacks. */
  numberOf(id: string): number {
    return this.keys.find(keyOf(id));
  }

  textAt(number: number): string {
    const bytes = Buffer.allocUnsafe(this.lengths[number]!);
    return bytes.toString('utf8', 0, readSync(this.descriptor, bytes, 0, bytes.length, this.starts[number]!));
  }

  [Symbol.dispose](): void {
    closeSync(this.descriptor);
    this.folder[Symbol.dispose]();
  }
}
