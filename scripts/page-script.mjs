// Bundles the page script with its style sheet, for the server to give out as /nextread.js.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './project.mjs';

/**
 * @param {string} file
 * @param {import('esbuild').BuildOptions} [options]
 */
async function minified(file, options) {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'packages/web/src/page', file)],
    bundle: true,
    minify: true,
    target: ['chrome103', 'firefox101', 'safari16.4'],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

const script = await minified('main.ts', { define: { STYLE: JSON.stringify(await minified('style.css')) } });

mkdirSync(join(root, 'packages/serving/dist'), { recursive: true });
writeFileSync(join(root, 'packages/serving/dist/page-script.json'), JSON.stringify({ script }));
