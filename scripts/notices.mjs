import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { root } from './project.mjs';

/**
 * The licences and notices of the libraries in a bundle, which ask to travel with each copy.
 * @param {readonly string[]} modules The paths of the files in the bundle.
 */
export function noticesOf(modules) {
  const inputs = modules.map((path) => path.replaceAll('\\', '/'));
  const libraries = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const texts = [...libraries].flatMap((folder) =>
    readdirSync(resolve(root, folder))
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(resolve(root, folder, file), 'utf8')),
  );
  return [...new Set(texts)].join('\n').replaceAll('\r', '');
}
