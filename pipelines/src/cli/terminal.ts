/** What commands print, and how those that run until told to stop are told. */
import { once } from 'node:events';
import { escapeControls } from '@nextread/shared';

/** Standard error's own `write`, from before `escapeOutput` replaces it. */
const writeUnescaped = process.stderr.write.bind(process.stderr);

/** Escapes control characters in all text written to `stream` from now on, by this program or by a library. */
export function escapeOutput(stream: NodeJS.WriteStream): void {
  const write = stream.write.bind(stream) as (chunk: string | Uint8Array, ...rest: unknown[]) => boolean;
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) =>
    write(typeof chunk === 'string' ? escapeControls(chunk) : chunk, ...rest);
}

/** Erases the terminal's current line, and moves the cursor to its start. */
export function eraseLine(): void {
  writeUnescaped('\r\x1b[K');
}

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
