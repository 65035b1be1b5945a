import { appendFileSync, writeFileSync } from 'node:fs';
import type { Document } from './document.ts';
import type { Format } from './formats.ts';
import { changedAt, type Link, type Origin } from './item.ts';

const BUFFER_LENGTH = 2 ** 20;

/** A file to stage, and what messages call it. */
export interface SourceFile {
  readonly name: string;
  readonly path: string;
  /** Set for a file that was converted. */
  readonly origin?: Origin | undefined;
  /** The entries that conversion left out, by reason. */
  readonly dropped?: Readonly<Record<string, number>>;
}

/** JSON Lines with the items of all the pages of one source. */
export class ItemFile implements SourceFile {
  origin: Origin = 'feed';
  items = 0;
  readonly dropped: Record<string, number> = {};

  constructor(
    readonly name: string,
    readonly path: string,
  ) {
    writeFileSync(path, '');
  }

  /** Adds a document's items. `newest` is the latest time of any, NaN if one has none, and -Infinity if there are none. */
  async add(document: Document, format: Format): Promise<{ links: Link[]; newest: number }> {
    this.origin = format.origin;
    const links: Link[] = [];
    let [lines, newest] = ['', -Infinity];
    for await (const entry of format.entries(document)) {
      if ('link' in entry) links.push(entry);
      else if ('leftOut' in entry) this.dropped[entry.leftOut] = (this.dropped[entry.leftOut] ?? 0) + 1;
      else {
        this.items++;
        newest = Math.max(newest, changedAt(entry));
        // Half a surrogate pair, as a cut excerpt may end with, is not text that can be stored.
        lines += `${JSON.stringify(entry, (_, value) => (typeof value === 'string' ? value.replace(/\p{Surrogate}|\0/gu, '') : value))}\n`;
      }
      if (lines.length < BUFFER_LENGTH) continue;
      appendFileSync(this.path, lines);
      lines = '';
    }
    appendFileSync(this.path, lines);
    return { links, newest };
  }
}
