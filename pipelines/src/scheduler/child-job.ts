import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { MINUTE, NextreadError } from '@nextread/shared';

/** How much of a failed job's standard error is kept. */
const MESSAGE_LENGTH = 2000;

export interface ChildJob {
  /** The CLI's script and its arguments. */
  readonly args: readonly string[];
  readonly minutes: number;
  readonly signal: AbortSignal;
}

/** Runs a command in a process of its own, which gives way to the server, and is killed at its time limit or at `signal`. */
export async function runChildJob({ args, minutes, signal }: ChildJob): Promise<void> {
  // The channel carries nothing. Its closing tells the job that this process was killed.
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
  let message = '';
  child.stderr!.setEncoding('utf8').on('data', (text: string) => {
    message = (message + text).slice(-MESSAGE_LENGTH);
  });
  const ended = once(child, 'close');
  // A priority that is lower already could be raised only by root.
  if (child.pid !== undefined)
    setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  // Every job can be killed at any moment without loss.
  const kill = () => child.kill('SIGKILL');
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    kill();
  }, minutes * MINUTE);
  signal.addEventListener('abort', kill);
  if (signal.aborted) kill();
  const [status, killedBy] = await ended.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', kill);
  });
  if (status === 0 || signal.aborted) return;
  if (isOverdue) throw new NextreadError(`It was killed at its time limit of ${minutes} minutes.`);
  throw new NextreadError(message.trim() || `It ended with ${status ?? killedBy}.`);
}
