/** A row that cannot be read either stops the job or is written to a file. None is dropped in silence. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import type { Line, Source } from './source.ts';
import { explainReason, type Reason } from './values.ts';

export const SKIPPED_PREFIX = 'nextread-skipped-';

export interface BadRow {
  readonly row: number;
  readonly reason: Reason;
  /** The fields at fault. Without any, `value` says what is wrong with the row as a whole. */
  readonly fields: readonly string[];
  readonly value: string | null;
}

/** Finds each of `rows`, which are in order, in the user's file. */
async function* locate(source: Source, rows: AsyncIterable<BadRow>): AsyncGenerator<BadRow & Partial<Line>> {
  const lines = source.lines?.()[Symbol.asyncIterator]();
  let [linesRead, line]: [number, Line?] = [0];
  try {
    for await (const bad of rows) {
      for (; lines && linesRead < bad.row; linesRead++) line = (await lines.next()).value;
      yield { ...bad, line: line?.line, text: line?.text };
    }
  } finally {
    await lines?.return?.();
  }
}

export class BadRows {
  /** Where skipped rows went, once there are any. */
  file?: string;

  constructor(private readonly settings: Settings) {}

  /** Throws at the first of `rows`. With `skipBadRows`, writes them to a file instead and counts them in `dropped`. */
  async report(source: Source, rows: AsyncIterable<BadRow>, dropped: Record<string, number>): Promise<void> {
    let batch = '';
    for await (const { row, line, text, reason, fields, value } of locate(source, rows)) {
      const columns = source.layout.columns.filter(({ field }) => fields.includes(field.name));
      const names = columns.map(({ name }) => name);
      const column = (names.length > 2 ? `${names[0]}" to "${names.at(-1)}` : names.join('" or "')) || undefined;
      const shown = value && value.length > 80 ? `${value.slice(0, 80)}…` : value;
      const subject = column ? `${shown ? JSON.stringify(shown) : 'the value'} ` : '';
      const problem = subject + explainReason(reason, value ?? '', this.settings);
      if (!this.settings.input.skipBadRows) {
        const location = [source.path, line ? `line ${line}` : `row ${row}`, ...(column ? [`column "${column}"`] : [])];
        throw new InputError(`${location.join(', ')}: ${problem}.\nTo leave such rows out, add --skip-bad-rows.`);
      }
      dropped[reason] = (dropped[reason] ?? 0) + 1;
      batch += `${JSON.stringify({ file: source.path, ...(line ? { line } : { row }), column, problem, text })}\n`;
      if (batch.length < 2 ** 16) continue;
      this.#write(batch);
      batch = '';
    }
    if (batch) this.#write(batch);
  }

  /**
   * Each run gets its own file, so that a scheduled job overwrites nothing. It is private, as rows may identify
   * readers.
   */
  #write(text: string): void {
    const { skippedFolder } = this.settings.input;
    const stamp = new Date().toISOString().replace(/[-:]|\..*/g, '');
    mkdirSync(skippedFolder, { recursive: true });
    this.file ??= join(skippedFolder, `${SKIPPED_PREFIX}${stamp}-${randomBytes(2).toString('hex')}.jsonl`);
    writeFileSync(this.file, text, { flag: 'a', mode: 0o600 });
  }
}
