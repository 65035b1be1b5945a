import { accessSync, constants, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { TFJSBinding } from '@tensorflow/tfjs-node/dist/tfjs_binding.js';
import { locateBinding } from './install.ts';

/**
 * tfjs-node's native binding. It keeps its tensors in one unguarded global, so any thread but the main one loads a
 * copy of the file, which has a global of its own. TensorFlow itself is shared: the main thread must load it first.
 */
export function loadBinding(): TFJSBinding {
  const require = createRequire(import.meta.url);
  const path = locateBinding();
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // Few kernels here are large enough to gain from TensorFlow's own threads, which would crowd nextread's. With one,
  // sums are also taken in the same order on every machine.
  process.env.TF_NUM_INTRAOP_THREADS ??= '1';
  // oneDNN multiplies tall, transposed matrices up to twice as fast.
  process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
  if (isMainThread) return require(path);
  // Hardened machines run no code from the temporary folder, and containers often cannot write to any other.
  const folder = mkdtempSync(join(isWritable(dirname(path)) ? dirname(path) : tmpdir(), 'nextread-'));
  try {
    copyFileSync(path, join(folder, basename(path)));
    return require(join(folder, basename(path)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
