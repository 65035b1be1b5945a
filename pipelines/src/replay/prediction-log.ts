import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Outcome } from '@nextread/nar';

const BUFFERED_LINES = 4096;

/** Writes outcomes as JSON Lines. */
export class PredictionLog implements Disposable {
  private readonly file: number;
  private lines: string[] = [];

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.file = openSync(path, 'w');
  }

  add({ sessionId, time, ...rest }: Outcome): void {
    const line = { session_id: sessionId, timestamp: new Date(time).toISOString(), ...rest };
    if (this.lines.push(`${JSON.stringify(line)}\n`) >= BUFFERED_LINES) this.flush();
  }

  private flush(): void {
    writeFileSync(this.file, this.lines.join(''));
    this.lines = [];
  }

  [Symbol.dispose](): void {
    this.flush();
    closeSync(this.file);
  }
}
