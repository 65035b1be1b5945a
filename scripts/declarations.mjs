// Writes the library's type declarations to dist/types. The workspace packages are not published,
// so their names become relative paths.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { root } from './project.mjs';

const types = join(root, 'dist/types');
execSync('npm exec -- tsc --project tsconfig.types.json', { cwd: root, stdio: ['ignore', 2, 2] });

for (const name of readdirSync(types, { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join(types, name);
  const text = readFileSync(file, 'utf8').replace(/(?<=['"])@nextread\/(\w+)([\w/-]*)(?=['"])/g, (_, owner, folder) => {
    const path = join(types, 'packages', owner, 'src', folder);
    const target = existsSync(`${path}.d.ts`) ? `${path}.ts` : join(path, 'index.ts');
    return `./${relative(dirname(file), target).replaceAll(sep, '/')}`;
  });
  writeFileSync(file, text);
}
