import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Line } from './source.ts';

/** The lines of a text file that are not blank, numbered from 1. */
export async function* filledLines(path: string): AsyncGenerator<Required<Line>> {
  const input = createReadStream(path);
  let line = 0;
  try {
    for await (const text of createInterface({ input })) {
      line++;
      if (/[^ \t\v\f]/.test(text)) yield { line, text };
    }
  } finally {
    input.destroy();
  }
}
