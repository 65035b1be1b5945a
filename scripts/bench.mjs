// Bundles pipelines/bench and runs it. The bundle stays out of dist/, which is published.
import './setup.mjs';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundling, root } from './project.mjs';

const { build } = await import('esbuild');
const outdir = join(root, 'node_modules/.cache/bench');
await build({
  ...bundling,
  entryPoints: { main: 'pipelines/bench/main.ts', 'network-thread': 'pipelines/src/networks/thread-main.ts' },
  outdir,
});
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');

process.chdir(process.env.INIT_CWD ?? '.');
const { runBenchmarks } = await import(pathToFileURL(join(outdir, 'main.js')).href);
await runBenchmarks(join(root, 'dist/cli.js'));
