/** Writes the answers served, and which of them were seen. No line has a reader's or a session's id. */
import { appendFileSync, ftruncateSync } from 'node:fs';
import type { Settings } from '@nextread/shared';
import { newAnswerFile } from '../workspace/answer-files.ts';
import { type Lock, tryLockFile } from '../workspace/lock.ts';

/** The log's allowance is split over at least about this many files. */
const FILES = 16;
/** `forget` reads each file whole. */
const MAX_FILE_BYTES = 64 * 2 ** 20;

/** All that an experiment needs to know of an answer's reader. */
export interface Exposure {
  readonly experiment: number;
  /** A hash of the reader's key, different in each experiment. */
  readonly reader: number;
  /** Tells the reader's visits apart. It is absent where no session is open. */
  readonly visit?: number | undefined;
  /** The articles opened in the visit so far. */
  readonly reads?: number | undefined;
}

export interface LoggedAnswer {
  readonly request_id: string;
  readonly time: number;
  readonly group: string;
  readonly model: string | null;
  readonly source: string;
  readonly items: readonly string[];
  readonly placement?: string | undefined;
  /** Those of `items` that a rule placed. */
  readonly pinned?: readonly string[] | undefined;
  /** Whether the page will report that the box was seen. If so, the answer counts only once it is seen or clicked. */
  readonly reportsSeen?: boolean | undefined;
  readonly exposure?: Exposure | undefined;
}

/** The `experiment` of an answer that is in none. Lines written under format 2 lack the key. */
const NO_EXPERIMENT = 0;

export const logAllowance = ({ server }: Settings): number => server.answerLogMegabytes * 2 ** 20;

/** Lines outlast the process once a call returns, but are not waited for on the disk. */
export class AnswerLog {
  /** Its lock tells other processes that the file is still growing. */
  private file: { readonly lock: Lock; bytes: number } | undefined;

  constructor(
    private readonly dir: string,
    private readonly settings: Settings,
  ) {}

  write(answers: readonly LoggedAnswer[]): void {
    this.append(
      answers.map(({ exposure, ...answer }) => Object.assign(answer, exposure ?? { experiment: NO_EXPERIMENT })),
    );
  }

  /** Records that the boxes of these answers were seen. A repeated or unknown id changes no count. */
  seen(requestIds: readonly string[]): void {
    this.append(requestIds.map((request_id) => ({ request_id, seen: true })));
  }

  /** Records a click that a box reports by itself. It counts as a stored click that quotes the answer would. */
  clicked(requestId: string, articleId: string): void {
    this.append([{ request_id: requestId, clicked: articleId }]);
  }

  private append(lines: readonly object[]): void {
    this.file ??= { lock: tryLockFile(newAnswerFile(this.dir), 'a')!, bytes: 0 };
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    try {
      appendFileSync(this.file.lock.descriptor, text);
    } catch (error) {
      // Half a line would spoil the next one.
      ftruncateSync(this.file.lock.descriptor, this.file.bytes);
      throw error;
    }
    this.file.bytes += Buffer.byteLength(text);
    if (this.file.bytes >= Math.min(MAX_FILE_BYTES, logAllowance(this.settings) / FILES)) this.close();
  }

  close(): void {
    this.file?.lock[Symbol.dispose]();
    this.file = undefined;
  }
}
