/**
 * Finds a working `@tensorflow/tfjs-node`, or sets one up.
 *
 * The package's install script downloads libtensorflow from Google. Where that is blocked, npm drops
 * the package, and pnpm never runs the script at all. So nextread keeps a copy of its own in the
 * user's cache, made once: by the usual download if it can, else against conda-forge's library.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { NextreadError } from '../errors.ts';

const PACKAGE = '@tensorflow/tfjs-node';
const VERSION = '4.22.0';
const BINDING = 'lib/napi-v8/tfjs_binding.node';
/** Of the builds that the binding works with, this one costs least for each operation. */
const CONDA_LIBRARY = 'libtensorflow=2.8.0=cpu*';
const CONDA_TOOLS = ['micromamba', 'mamba', 'conda'];

/** The path of tfjs-node's native binding. */
export function locateBinding(): string {
  const dependency = createRequire(import.meta.url)
    .resolve.paths(PACKAGE)
    ?.map((folder) => join(folder, PACKAGE))
    .find(isBuilt);
  if (dependency) return join(dependency, BINDING);

  const caches = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const cache = resolve(process.env.NEXTREAD_CACHE || join(caches, 'nextread'));
  const home = join(cache, `tfjs-node-${VERSION}-${process.platform}-${process.arch}`);
  if (!isBuilt(packageIn(home))) install(home);
  return join(packageIn(home), BINDING);
}

const packageIn = (home: string): string => join(home, 'node_modules', PACKAGE);
const isBuilt = (folder: string): boolean => existsSync(join(folder, BINDING));

/** Builds beside `home` and renames, so that a killed or a concurrent set-up leaves nothing half made. */
function install(home: string): void {
  process.stderr.write(`Setting up TensorFlow in ${home}. This happens once.\n`);
  mkdirSync(dirname(home), { recursive: true });
  const draft = mkdtempSync(`${home}.draft-`);
  try {
    writeFileSync(join(draft, 'package.json'), JSON.stringify({ private: true, dependencies: { [PACKAGE]: VERSION } }));
    const npm = (command: string) => run(draft, `npm ${command} --prefix . --global=false --no-audit --no-fund`);
    demand(npm('install --ignore-scripts'), `npm could not fetch ${PACKAGE}`);
    if (!npm(`rebuild ${PACKAGE}`).ok || !isBuilt(packageIn(draft))) buildAgainstConda(draft);
    if (isBuilt(packageIn(home))) return;
    rmSync(home, { recursive: true, force: true });
    renameSync(draft, home);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function buildAgainstConda(home: string): void {
  const conda = CONDA_TOOLS.find((tool) => run(home, `${tool} --version`).ok);
  if (!conda || !run(home, 'c++ --version').ok) {
    throw new NextreadError(
      `TensorFlow's native library could not be downloaded. Allow access to storage.googleapis.com, or install ` +
        `micromamba (or conda or mamba) and a C++ compiler so that it can come from conda-forge. Then run this again.`,
    );
  }
  process.stderr.write(`The usual download failed. Taking libtensorflow from conda-forge with ${conda}.\n`);
  const create = `${conda} create --yes --quiet --prefix ./conda --override-channels --channel conda-forge`;
  demand(run(home, `${create} "${CONDA_LIBRARY}"`), `${conda} could not install libtensorflow`);

  const folder = packageIn(home);
  const deps = join(folder, 'deps');
  rmSync(deps, { recursive: true, force: true });
  mkdirSync(deps);
  for (const part of ['lib', 'include']) symlinkSync(relative(deps, join(home, 'conda', part)), join(deps, part));
  symlinkSync(join(dirname(process.execPath), '../include/node'), join(deps, 'node'));
  mkdirSync(dirname(join(folder, BINDING)), { recursive: true });

  const linking =
    process.platform === 'darwin'
      ? '-undefined dynamic_lookup -Wl,-rpath,@loader_path/../../deps/lib'
      : `-Wl,-rpath,'$ORIGIN/../../deps/lib'`;
  const compile =
    'c++ -std=c++17 -O2 -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding -Ideps/node -Ideps/include ' +
    `binding/*.cc -Ldeps/lib -ltensorflow -ltensorflow_framework ${linking} -o ${BINDING}`;
  demand(run(folder, compile), `TensorFlow's binding did not compile (it needs Node's headers, in include/node)`);
}

/** Commands hold only this file's constants. Paths reach them as the working directory, never as text. */
function run(cwd: string, command: string): { ok: boolean; output: string } {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8', maxBuffer: 2 ** 26 });
  return { ok: status === 0, output: `${stdout}${stderr}` };
}

function demand({ ok, output }: { ok: boolean; output: string }, failure: string): void {
  if (!ok) throw new NextreadError(`${failure}:\n${output.trim().split('\n').slice(-15).join('\n')}`);
}
