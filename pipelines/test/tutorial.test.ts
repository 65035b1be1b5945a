import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { CLI } from './cli.ts';
import { freePort } from './port.ts';

const root = join(__dirname, '../..');

test("the tutorial's commands go from GA4 and WordPress to a served recommendation", async () => {
  const [folder, bin] = [scratchFolder(), scratchFolder()];
  cpSync(join(root, 'data/examples'), folder, { recursive: true });
  writeFileSync(join(bin, 'nextread'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  const blocks = [...readFileSync(join(root, 'docs/tutorial.md'), 'utf8').matchAll(/^```sh\n(.*?)^```/gms)];
  const script = [`trap 'kill $(jobs -p) 2>/dev/null || true' EXIT`, ...blocks.map(([, commands]) => commands)].join(
    '\n',
  );

  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}`, PORT: String(await freePort()) };
  const { status, stdout, stderr } = spawnSync('bash', ['-e', '-c', script], { cwd: folder, env, encoding: 'utf8' });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(existsSync(join(folder, 'study/report.html'))).toBe(true);
  expect(stdout).toMatch(/Most unmatched +\/ \(/);
  expect(stdout).toMatch(/Ingested clicks .*\n +Match rate +100%/);
  const answer = JSON.parse(stdout.split('\n').findLast((line) => line.startsWith('{')));
  expect(answer).toMatchObject({ source: 'model', items: new Array(3).fill({ title: expect.any(String) }) });
});
