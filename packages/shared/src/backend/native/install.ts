/**
 * Sets up `@tensorflow/tfjs-node` in the user's cache.
 *
 * The package's install script downloads libtensorflow from Google. Where that is blocked, npm drops the package,
 * and pnpm and npm 12 never run the script at all. So nextread keeps a copy of its own, made once: by the usual
 * download if it can, else against conda-forge's library. An addon counts only once it has loaded.
 */
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { NextreadError } from '../../errors.ts';
import { ADDON, addonIn, cacheFolder, PACKAGE, packageIn, VERSION } from './cache.ts';

/** Of the builds that the addon works with, this one costs least for each operation. */
const CONDA_LIBRARY = 'libtensorflow=2.8.0=cpu*';
const CONDA_TOOLS = ['micromamba', 'mamba', 'conda'];
/** The package's download has no time limit of its own. */
const STEP_MILLISECONDS = 20 * 60_000;

/**
 * Returns the path of an addon that loads, or throws with the cause and the remedy. It builds beside the cache's
 * folder and renames, so that a killed or a concurrent set-up leaves nothing half made.
 */
export function install(): string {
  const home = cacheFolder();
  if (!loadFailure(home)) return addonIn(home);
  // Not mkdtemp, whose folder no other user could read.
  const draft = `${home}.draft-${randomUUID()}`;
  try {
    mkdirSync(draft, { recursive: true });
  } catch (error) {
    throw new NextreadError(`${(error as Error).message}. Set NEXTREAD_CACHE to a folder that this user can write.`);
  }
  try {
    process.stderr.write(`Setting up TensorFlow in ${home}. This happens once.\n`);
    build(draft);
    if (loadFailure(home)) {
      rmSync(home, { recursive: true, force: true });
      renameSync(draft, home);
    }
    return addonIn(home);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function build(draft: string): void {
  const manifest = { private: true, dependencies: { [PACKAGE]: VERSION }, allowScripts: { [PACKAGE]: true } };
  writeFileSync(join(draft, 'package.json'), JSON.stringify(manifest));
  const npm = (command: string) => run(draft, `npm ${command} --prefix . --global=false --no-audit --no-fund`);
  demand(npm('install --ignore-scripts'), `npm could not fetch ${PACKAGE}`);
  const scriptFailure = npm(`rebuild ${PACKAGE} --ignore-scripts=false`);
  const addonFailure = loadFailure(draft);
  if (!addonFailure) return;

  if (!hasLibrary(draft)) {
    const cause = `TensorFlow's library could not be downloaded: ${scriptFailure ?? 'npm did not run the install script'}.`;
    addCondaLibrary(draft, cause);
  } else if (process.platform === 'win32') {
    throw new NextreadError(`TensorFlow's addon could not be installed: ${scriptFailure ?? addonFailure}.`);
  }
  // Also after a download: Arm has no prebuilt addon, and node-gyp cannot build one in a path with a space.
  compile(packageIn(draft));
  demand(loadFailure(draft), "TensorFlow's addon was compiled, but does not load");
}

function hasLibrary(draft: string): boolean {
  const folder = join(packageIn(draft), 'deps/lib');
  return existsSync(folder) && readdirSync(folder).some((name) => name.includes('tensorflow'));
}

const hasCompiler = (folder: string): boolean => !run(folder, 'c++ --version');

function addCondaLibrary(draft: string, cause: string): void {
  const conda = CONDA_TOOLS.find((tool) => !run(draft, `${tool} --version`));
  if (!conda || !hasCompiler(draft)) {
    throw new NextreadError(
      `${cause} Allow access to storage.googleapis.com, or install micromamba (or conda or mamba) and a C++ ` +
        'compiler so that it can come from conda-forge.',
    );
  }
  process.stderr.write(`The usual download failed. Taking libtensorflow from conda-forge with ${conda}.\n`);
  const create = `${conda} create --yes --quiet --prefix ./conda --override-channels --channel conda-forge`;
  demand(run(draft, `${create} "${CONDA_LIBRARY}"`), `${cause} Nor could ${conda} install it`);

  const deps = join(packageIn(draft), 'deps');
  rmSync(deps, { recursive: true, force: true });
  mkdirSync(deps);
  for (const part of ['lib', 'include']) symlinkSync(relative(deps, join(draft, 'conda', part)), join(deps, part));
}

/** Compiles the addon against the library in the package's `deps`. */
function compile(folder: string): void {
  if (!hasCompiler(folder))
    throw new NextreadError('No prebuilt addon for TensorFlow works here. Install a C++ compiler to build one.');
  symlinkSync(join(dirname(process.execPath), '../include/node'), join(folder, 'deps/node'));
  mkdirSync(dirname(join(folder, ADDON)), { recursive: true });
  const linking =
    process.platform === 'darwin'
      ? '-undefined dynamic_lookup -Wl,-rpath,@loader_path/../../deps/lib'
      : `-Wl,-rpath,'$ORIGIN/../../deps/lib'`;
  const command =
    'c++ -std=c++17 -O2 -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding -Ideps/node -Ideps/include ' +
    `binding/*.cc -Ldeps/lib -ltensorflow -ltensorflow_framework ${linking} -o ${ADDON}`;
  demand(run(folder, command), "TensorFlow's addon did not compile (it needs Node's headers, in include/node)");
}

/** Why the addon in `folder` does not load, if it does not. Another process tries, since a wrong one can crash. */
function loadFailure(folder: string): string | undefined {
  if (!existsSync(addonIn(folder))) return 'there is no addon';
  const program = 'try { require(process.argv[1]) } catch (error) { console.error(String(error)); process.exit(1) }';
  return failureOf(spawnSync(process.execPath, ['--eval', program, addonIn(folder)], { encoding: 'utf8' }));
}

/** Returns why the command failed, if it did. Commands hold only constants, and paths reach them as the working directory. */
const run = (cwd: string, command: string): string | undefined =>
  failureOf(spawnSync(command, { cwd, shell: true, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: STEP_MILLISECONDS }));

/** The first line of a failed process's output that reports an error, or else its last. */
function failureOf({ status, signal, error, stdout, stderr }: SpawnSyncReturns<string>): string | undefined {
  if (status === 0) return undefined;
  if (error) return error.message;
  const lines = `${stdout}${stderr}`.trim().split('\n');
  const line =
    lines.find((text) => /error:|undefined reference|cannot find|npm error code E/i.test(text)) ?? lines.at(-1);
  return line?.replace(/^npm error /, '').trim() || `it ended with ${signal ?? `code ${status}`}`;
}

function demand(failure: string | undefined, step: string): void {
  if (failure) throw new NextreadError(`${step}: ${failure}.`);
}
