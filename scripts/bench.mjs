// Bundles pipelines/bench and runs it. The bundle stays out of dist/, which is published.
import './setup.mjs';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './project.mjs';

const { bundle } = await import('./bundle.mjs');
const outdir = join(root, 'node_modules/.cache/bench');
rmSync(outdir, { recursive: true, force: true });
await bundle({ main: 'pipelines/bench/main.ts', 'network-thread': 'pipelines/src/networks/thread-main.ts' }, outdir);
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');

process.chdir(process.env.INIT_CWD ?? '.');
const { runBenchmarks } = await import(pathToFileURL(join(outdir, 'main.js')).href);
await runBenchmarks(join(root, 'dist/cli.js'));
