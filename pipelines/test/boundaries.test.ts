import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

const root = join(__dirname, '../..');
const MAY_IMPORT = { shared: [], acr: ['shared'], nar: ['shared'] };
/** Models and signals get their inputs as arguments. */
const OUTSIDE_WORLD = /^node:(fs|net|http|child_process)|^@duckdb|^@nextread\/shared\/(files|workspace)/;

/** What each source file under `folder` imports, as written. Types count too, so the text is read and not a bundle. */
function importsOf(folder) {
  return globSync(`${folder}/src/**/*.ts`, { cwd: root }).flatMap((file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(/(?:from |import\(|^import )'([^'\s]+)'/gm)].map(
      ([, name]) => ({ file, name }),
    ),
  );
}

test.each([...Object.keys(MAY_IMPORT).map((name) => `packages/${name}`), 'pipelines'])(
  '%s reaches other packages only by their names',
  (folder) => {
    const imports = importsOf(folder).filter(({ name }) => name.startsWith('.') && !name.endsWith('.json'));
    expect(imports.length).toBeGreaterThan(10);
    expect(imports.filter(({ file, name }) => !join(file, '..', name).startsWith(join(folder, 'src')))).toEqual([]);
  },
);

test.each(Object.entries(MAY_IMPORT))('%s imports only %j of the others', (owner, allowed) => {
  const packages = importsOf(`packages/${owner}`).flatMap(({ name }) => name.match(/^@nextread\/(\w+)/)?.[1] ?? []);
  expect([...new Set(packages)]).toEqual(allowed);
});

test.each(['acr', 'nar'])('%s touches no file and no network', (owner) => {
  expect(importsOf(`packages/${owner}`).filter(({ name }) => OUTSIDE_WORLD.test(name))).toEqual([]);
});
