// Bundles the report and the console, each with its script, chart library and style sheet.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { noticesOf } from './notices.mjs';
import { root } from './project.mjs';

/**
 * @param {string} name The folder in packages/web/src.
 * @param {string} target
 */
async function bundle(name, target) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['main.ts', 'style.css'].map((file) => `packages/web/src/${name}/${file}`),
    outdir: dirname(target),
    bundle: true,
    minify: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    metafile: true,
    write: false,
  });

  /** @param {string} extension */
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text;
  const modules = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const script = `${output('.js')}/* Observable Plot, D3 and their parts:\n\n${noticesOf(modules)}*/`;

  mkdirSync(join(root, dirname(target)), { recursive: true });
  writeFileSync(join(root, target), JSON.stringify({ script, style: output('.css') }));
}

await Promise.all([
  bundle('report', 'pipelines/dist/page.json'),
  bundle('console', 'packages/serving/dist/console.json'),
]);
