// Bundles the workspace packages into dist/.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.mjs';
import { noticesOf } from './notices.mjs';
import { root } from './project.mjs';
import './page.mjs';
import './page-script.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });

const entries = {
  cli: 'pipelines/src/cli/main.ts',
  index: 'pipelines/src/index.ts',
  'network-thread': 'pipelines/src/networks/thread-main.ts',
  'task-process': 'pipelines/src/tasks/task-process.ts',
};
const modules = await bundle(entries, 'dist');
chmodSync(join(root, 'dist/cli.js'), 0o755);
writeFileSync(join(root, 'dist/LICENSES.txt'), noticesOf(modules));
