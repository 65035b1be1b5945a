// Bundles sources for Node. It uses Rolldown because that keeps a module's `const`, which V8 folds into the code that
// reads it. esbuild, which bundles the pages and their style sheets, turns each into a `var`.
import { build } from 'rolldown';
import { manifest, root } from './project.mjs';

/** Nearly every command loads these. As some 400 small modules, they would take most of a short command's time. */
const INLINED = [
  '@duckdb/node-api',
  'apache-arrow',
  'commander',
  'csv-parse',
  'htmlparser2',
  'p-queue',
  'tinyglobby',
  'zod',
];
const EXTERNAL = Object.keys(manifest.dependencies).filter((name) => !INLINED.includes(name));

/**
 * Each command loads only its own chunks, so `status` never waits for TensorFlow.
 * @param {Record<string, string>} input The entry points, by the name of their output.
 * @param {string} dir
 * @returns {Promise<string[]>} The paths of the modules that were bundled.
 */
export async function bundle(input, dir) {
  const { output } = await build({
    cwd: root,
    input,
    platform: 'node',
    // The benchmarks import at once what the commands load when they need it.
    checks: { ineffectiveDynamicImport: false },
    transform: { target: 'node26' },
    external: (id) => EXTERNAL.some((name) => id === name || id.startsWith(`${name}/`)),
    output: { dir, format: 'esm', comments: false, minifyInternalExports: false },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
