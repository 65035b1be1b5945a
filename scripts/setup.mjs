// Brings a checkout up to date: dependencies, then the build. Each step is skipped when its inputs
// are unchanged. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest, root } from './project.mjs';

const SOURCES = [
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/src`),
  'pipelines/src',
  'scripts',
];

/**
 * Runs `step` unless it last ran on the same inputs.
 * @param {string} stamp
 * @param {string} inputs
 * @param {() => unknown} step
 */
async function whenChanged(stamp, inputs, step) {
  const path = join(root, stamp);
  const digest = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  await step();
  writeFileSync(path, digest);
}

function installDependencies() {
  // No dependency needs its install script, except TensorFlow, which nextread sets up itself.
  const install = 'install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false';
  const { status } = spawnSync(`npm exec --yes --package=${manifest.packageManager} -- pnpm ${install}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    // `npm pack --dry-run` and `npm install --global` hand their flags down to this npm.
    env: { ...process.env, npm_config_dry_run: 'false', npm_config_global: 'false' },
  });
  if (status !== 0) process.exit(1);
}

function sourceVersions() {
  return SOURCES.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file} ${statSync(join(root, folder, file)).mtimeMs}`,
    ),
  );
}

const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
await whenChanged('node_modules/.installed', lockfile, installDependencies);
// The report's page bundles libraries, so the lockfile is an input of the build too.
await whenChanged(
  'dist/.built',
  [JSON.stringify(manifest), lockfile, ...sourceVersions()].join('\n'),
  () => import('./build.mjs'),
);
