/** The native set-up, with scripts in place of npm and the compiler. `.ci/installs` runs it with the real ones. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { backendStatus } from '../../packages/shared/src/backend/index.ts';
import { addonIn, addonsOnDisk, cacheFolder } from '../../packages/shared/src/backend/native/cache.ts';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { CLI, nextread } from './cli.ts';

const PACKAGE = 'node_modules/@tensorflow/tfjs-node';
const ADDON = 'lib/napi-v8/tfjs_binding.node';
const BLOCKED = 'echo "npm error Error: connect ECONNREFUSED" >&2; exit 1';
/** As on Arm Linux: the library comes, with an addon for another processor. */
const WRONG_ADDON = `cd ${PACKAGE}; /bin/mkdir -p deps/lib lib/napi-v8; echo >deps/lib/libtensorflow.so; echo x86 >${ADDON}`;

/** A machine with an empty cache, on which `npm rebuild` runs `rebuild`, and the PATH has only `tools` besides. */
function machine(rebuild, tools = {}) {
  const folder = scratchFolder();
  const [bin, cache, calls] = ['bin', 'my cache', 'calls'].map((name) => join(folder, name));
  mkdirSync(bin);
  const npm = `echo $1 >>"${calls}"; if [ $1 = install ]; then /bin/mkdir -p ${PACKAGE}; else ${rebuild}; fi`;
  for (const [name, script] of Object.entries({ npm, ...tools }))
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const node = (args, env = {}) =>
    spawnSync(process.execPath, args, { encoding: 'utf8', env: { PATH: bin, NEXTREAD_CACHE: cache, ...env } });
  return {
    cache,
    setup: (args = [], env = {}) => node([CLI, 'setup', ...args], env),
    status: (dir) => JSON.parse(node([CLI, 'status', '--dir', dir, '--json']).stdout).backend,
    attempts: () => (existsSync(calls) ? readFileSync(calls, 'utf8').match(/install/g).length : 0),
  };
}

function writeClicks(folder) {
  const clicks = Array.from({ length: 400 }, (_, i) => `s${i >> 2},a${(i * 7) % 30},${1_700_000_000 + 20 * i}`);
  writeFileSync(join(folder, 'clicks.csv'), ['session_id,article_id,timestamp', ...clicks].join('\n'));
  return join(folder, 'clicks.csv');
}

const compiler = (script) => ({ 'c++': `[ $1 = --version ] || { ${script}; }` });

test('a blocked download is explained once, and is tried again only on request', () => {
  const { setup, attempts } = machine(BLOCKED);
  expect(setup()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The wasm backend is ready'),
    stderr: expect.stringMatching(/could not be downloaded: Error: connect ECONNREFUSED\. Allow access .* tries again/),
  });
  expect(setup(['--no-retry'])).toMatchObject({ status: 0, stderr: '' });
  expect(setup(['--no-retry'], { NEXTREAD_BACKEND: 'native' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ECONNREFUSED'),
  });
  expect(attempts()).toBe(1);
  setup();
  expect(attempts()).toBe(2);
});

test('status names the backend and the cause, and sets nothing up', () => {
  const { setup, status, attempts } = machine(BLOCKED);
  const dir = join(scratchFolder(), 'site');
  nextread('ingest', 'clicks', writeClicks(scratchFolder()), '--dir', dir);
  expect([status(dir), attempts()]).toEqual([{ name: null, problem: null }, 0]);
  setup();
  expect(status(dir)).toEqual({ name: 'wasm', problem: expect.stringContaining('ECONNREFUSED') });
});

test('NEXTREAD_BACKEND=wasm sets nothing up, and an unknown name is refused', () => {
  const { setup, cache } = machine(BLOCKED);
  expect(setup([], { NEXTREAD_BACKEND: 'wasm' })).toMatchObject({ status: 0, stderr: '' });
  expect(setup([], { NEXTREAD_BACKEND: 'gpu' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('must be "native" or "wasm", not "gpu"'),
  });
  expect(existsSync(cache)).toBe(false);
});

test.each([
  ['no compiler', {}, 'Install a C++ compiler'],
  ['a compile error', compiler('echo "a.cc:1: fatal error: node_api.h" >&2; exit 1'), 'fatal error: node_api.h'],
  ['a compiled addon that does not load', compiler('true'), 'was compiled, but does not load'],
])('after a download, %s is not blamed on it', (_, tools, cause) => {
  const { stdout, stderr } = machine(WRONG_ADDON, tools).setup();
  expect([stdout, stderr]).toEqual([expect.stringContaining('wasm'), expect.stringContaining(cause)]);
  expect(stderr).not.toContain('download');
});

test('a cache that cannot be made is named as the cause', () => {
  const { setup, cache } = machine(BLOCKED);
  writeFileSync(cache, '');
  expect(setup()).toMatchObject({ status: 0, stderr: expect.stringContaining('Set NEXTREAD_CACHE') });
});

(backendStatus().name === 'native' ? describe : describe.skip)('with a real addon', () => {
  const addon = addonsOnDisk().at(-1);

  test('one that does not load is replaced by one built from source, which other users can read', () => {
    const build = `/bin/cp "${addon}" ${ADDON}; /bin/rm -r deps/lib; /bin/ln -s "${join(addon, '../../../deps/lib')}" deps`;
    const { setup, cache } = machine(WRONG_ADDON, compiler(build));
    const home = join(cache, basename(cacheFolder()));
    mkdirSync(dirname(addonIn(home)), { recursive: true, mode: 0o700 });
    writeFileSync(addonIn(home), 'x86');
    expect(setup().stdout).toContain('The native backend is ready');
    expect(readdirSync(cache)).toEqual([basename(home)]);
    expect(statSync(home).mode).toBe(statSync(join(home, 'node_modules')).mode);
  });

  test("a program's own threads can each evaluate, one after another and at once", () => {
    const out = scratchFolder();
    writeClicks(out);
    writeFileSync(
      join(out, 'program.mjs'),
      `import { once } from 'node:events';
      import { isMainThread, parentPort, threadId, Worker } from 'node:worker_threads';
      if (isMainThread) {
        const study = async () => {
          const worker = new Worker(new URL(import.meta.url));
          const [[ranker]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
          return ranker;
        };
        console.log(...(await Promise.all([study(), study()])), await study());
      } else {
        const { evaluate } = await import(${JSON.stringify(join(dirname(CLI), 'index.js'))});
        const settings = { replay: { rankers: ['gru4rec'], protocols: ['sampled'], negatives: 5 } };
        const { results } = await evaluate({ clicks: ['clicks.csv'], out: 'study' + threadId, settings });
        parentPort.postMessage(results[0].ranker);
      }`,
    );
    const env = { ...process.env, NEXTREAD_BACKEND: 'native' };
    const stdout = execFileSync(process.execPath, ['program.mjs'], { cwd: out, env, encoding: 'utf8', stdio: 'pipe' });
    expect(stdout).toBe('gru4rec gru4rec gru4rec\n');
  });
});
