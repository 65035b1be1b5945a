// Bundles the workspace packages into dist/.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { noticesOf } from './notices.mjs';
import { bundling, root } from './project.mjs';
import './page.mjs';
import './page-script.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });

const { metafile } = await build({
  ...bundling,
  entryPoints: {
    cli: 'pipelines/src/cli/main.ts',
    index: 'pipelines/src/index.ts',
    'network-thread': 'pipelines/src/networks/thread-main.ts',
    'task-process': 'pipelines/src/tasks/task-process.ts',
  },
  outdir: 'dist',
  metafile: true,
});
writeFileSync(join(root, 'dist/LICENSES.txt'), noticesOf(metafile));
