import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.mjs';

/**
 * The licences and notices of the libraries in a bundle, which ask to travel with each copy.
 * @param {import('esbuild').Metafile} metafile
 */
export function noticesOf({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const libraries = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const texts = [...libraries].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(root, folder, file), 'utf8')),
  );
  return [...new Set(texts)].join('\n').replaceAll('\r', '');
}
