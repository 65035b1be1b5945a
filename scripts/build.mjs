// Bundles the workspace packages into dist/. Third-party packages stay outside as dependencies.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { manifest, root } from './project.mjs';
import './page.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });

await build({
  absWorkingDir: root,
  entryPoints: {
    cli: 'pipelines/src/cli/main.ts',
    index: 'pipelines/src/index.ts',
    'task-process': 'pipelines/src/redis/task-process.ts',
  },
  outdir: 'dist',
  bundle: true,
  // Each command loads only its own chunks, so `status` never waits for TensorFlow.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(manifest.dependencies),
});
