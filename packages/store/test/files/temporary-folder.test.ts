import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { save } from './samples.ts';

test("a killed process's folder is deleted by the next, and no other is", async () => {
  const [script, TMPDIR] = [join(scratchFolder(), 'hold.cjs'), scratchFolder()];
  const contents = `import { TemporaryFolder } from './temporary-folder.ts';
    new TemporaryFolder(); console.log('ready'); process.stdin.resume();`;
  const stdin = { contents, resolveDir: 'packages/store/src/files' };
  buildSync({ stdin, bundle: true, platform: 'node', outfile: script });
  const start = async () => {
    const child = spawn(process.execPath, [script], { env: { ...process.env, TMPDIR } });
    await once(child.stdout, 'data');
    return child;
  };
  const owners = () => new Set(readdirSync(TMPDIR).map((name) => Number(name.split('-')[2])));

  const [living, killed] = [await start(), await start()];
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  expect(owners()).toEqual(new Set([living.pid, killed.pid]));

  const next = await start();
  expect(owners()).toEqual(new Set([living.pid, next.pid]));

  const foreign = `nextread-00000000-${killed.pid}-abcdef`;
  save('', `${foreign}/copy`, TMPDIR);
  for (const child of [living, next, await start()]) {
    child.stdin.end();
    await once(child, 'exit');
  }
  expect(readdirSync(TMPDIR)).toEqual([foreign]);
});
