// Bundles the report's script, chart library and style sheet, which every report.html then carries.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './project.mjs';

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['packages/web/src/report/main.ts', 'packages/web/src/report/style.css'],
  outdir: 'pipelines/dist',
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox115', 'safari16.4'],
  metafile: true,
  write: false,
});

// The libraries' licences ask that their notices travel with each copy.
const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
const libraries = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
const notices = new Set([...libraries].map((folder) => readFileSync(join(root, folder, 'LICENSE'), 'utf8')));

/** @param {string} extension */
const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text;
const script = `${output('.js')}/* Observable Plot, D3 and their parts:\n\n${[...notices].join('\n').replaceAll('\r', '')}*/`;

mkdirSync(join(root, 'pipelines/dist'), { recursive: true });
writeFileSync(join(root, 'pipelines/dist/page.json'), JSON.stringify({ script, style: output('.css') }));
