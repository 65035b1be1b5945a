/** What commands print, and how those that run until told to stop are told. */
import { once } from 'node:events';

/** Prints `result` as JSON, or else `lines`. Control characters from a file would move the cursor, so they become spaces. */
export function printResult({ json }: { readonly json?: boolean }, result: object, lines: readonly string[]): void {
  const text = json ? JSON.stringify(result, null, 2) : lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`nextread: ${message}\n`);
}

/** Call it before saying that the command is ready, or a signal sent at once would kill the process. */
export const stopSignal = (): Promise<unknown> => Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
