import { InputError } from '@nextread/shared';
import type { FileKind } from './schemas.ts';

/** Row counts for a set of files. `rows` is `kept` plus the sum of `dropped`. Empty rows are not counted. */
export interface ReadSummary {
  readonly kind: FileKind;
  readonly files: number;
  readonly rows: number;
  readonly kept: number;
  /** The number of rows for each reason. */
  readonly dropped: Readonly<Record<string, number>>;
  /** Where `input.skipBadRows` wrote the rows that it skipped, if there were any. */
  readonly skippedFile?: string;
  /** What was ambiguous, but no reason to stop. */
  readonly notes?: readonly string[];
}

/** The summary after `rows` more have been dropped. */
export function afterDropping(summary: ReadSummary, reason: string, rows: number): ReadSummary {
  if (rows === 0) return summary;
  const dropped = { ...summary.dropped, [reason]: (summary.dropped[reason] ?? 0) + rows };
  return { ...summary, kept: summary.kept - rows, dropped };
}

/** Such as "1,200 of 1,203 rows kept (duplicate: 3)". */
export function describeSummary({ rows, kept, dropped, skippedFile, notes = [] }: ReadSummary): string {
  const count = (value: number) => value.toLocaleString('en');
  const reasons = Object.entries(dropped).map(([reason, rows]) => `${reason}: ${count(rows)}`);
  const remarks = [...reasons, ...(skippedFile ? [`skipped rows are in ${skippedFile}`] : []), ...notes];
  return `${count(kept)} of ${count(rows)} rows kept${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

export function checkNotEmpty(summary: ReadSummary, paths: readonly string[]): void {
  if (summary.kept > 0) return;
  const where = paths.length > 3 ? `${paths[0]} and ${paths.length - 1} more` : paths.join(', ');
  const why = summary.rows > 0 ? describeSummary(summary) : `there are no ${summary.files > 0 ? 'rows' : 'data files'}`;
  throw new InputError(`${where}: no ${summary.kind} were found: ${why}.`);
}
