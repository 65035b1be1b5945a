#!/usr/bin/env node
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { InputError, NextreadError } from '@nextread/shared';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { escapeOutput, warn } from './terminal.ts';

/** 0 done, 1 failed, 2 bad usage or bad input. Only a fault in nextread itself shows a stack trace. */
function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof NextreadError || isSystemError)) throw error;
  warn(error.message);
  return error instanceof InputError ? 2 : 1;
}

// From what survives while a checkpoint loads, V8 would guess that each request's objects are long-lived too,
// and every later collection would take three times as long.
setFlagsFromString('--no-allocation-site-pretenuring');

escapeOutput(process.stdout);
escapeOutput(process.stderr);
// Node's own report of an uncaught error would bypass the streams.
process.on('uncaughtException', (error) => {
  warn(inspect(error));
  process.exit(1);
});

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// A job must not outlive the server that started it, which keeps its time limit.
process.once('disconnect', () => process.exit(1));
process.channel?.unref();

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitStatus(error);
}
