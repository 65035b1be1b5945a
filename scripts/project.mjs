import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {{ packageManager: string, dependencies: Record<string, string> }} */
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Nearly every command loads these. As 250 small modules, they would take most of a short command's time. */
const INLINED = ['apache-arrow', 'zod'];

/**
 * How the sources are bundled. Other third-party packages stay outside as dependencies.
 * @type {import('esbuild').BuildOptions}
 */
export const bundling = {
  absWorkingDir: root,
  bundle: true,
  // Each command loads only its own chunks, so `status` never waits for TensorFlow.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(manifest.dependencies).filter((name) => !INLINED.includes(name)),
};
