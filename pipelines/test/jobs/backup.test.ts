import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { trainNar } from '../../src/index.ts';
import { backup } from '../../src/jobs/backup.ts';
import { run, startServer } from '../server/site.ts';
import { add, at, BASELINE, manifestOf, sessions } from './site.ts';

test('a backup made under posts, ingests and training restores all that came before it, and goes on', async () => {
  const [dir, out] = [scratchFolder(), join(scratchFolder(), 'copy')];
  await add(dir, 'clicks', sessions(0, 3, ['a', 'b', 'c']), { settings: BASELINE });
  await trainNar({ dir });
  const server = await startServer(dir, { 'server.archiveSeconds': 0.1 });
  await server.ok('PUT', '/v1/rules/legal', { action: 'ban', articles: { article_id: 'b' } });
  let [acknowledged, isRunning] = [0, true];
  const post = async (to) => {
    await to.click({ timestamp: at(3), article_id: 'a', session_id: `posted ${acknowledged}` });
    acknowledged++;
  };
  for (let n = 0; n < 5; n++) await post(server);
  const posting = (async () => {
    while (isRunning) await post(server);
  })();
  const before = acknowledged;
  const others = add(dir, 'clicks', sessions(3, 4.5)).then(() => trainNar({ dir }));
  await backup({ dir, out });
  isRunning = false;
  await Promise.all([posting, others]);
  await server.stop();
  rmSync(dir, { recursive: true });

  expect(run(out, 'verify').files).toBeGreaterThan(2);
  const { clicks } = run(out, 'status');
  expect(clicks).toBeGreaterThanOrEqual(540 + before);
  const restored = await startServer(out);
  expect(await restored.ask({ session: ['a'] })).toMatchObject({ source: 'model', items: [{ article_id: 'c' }] });
  await post(restored);
  await restored.stop();
  expect(run(out, 'status').clicks).toBe(clicks + 1);
});

test('a backup replaces nothing, and leaves nothing where a file is damaged', async () => {
  const [dir, parent] = [scratchFolder(), scratchFolder()];
  await add(dir, 'clicks', sessions(0, 1));
  await expect(backup({ dir, out: dir })).rejects.toThrow('not empty');
  const path = join(dir, manifestOf(dir).clicks.parts[0].file);
  writeFileSync(path, readFileSync(path).fill(0, 100, 110));
  await expect(backup({ dir, out: join(parent, 'copy') })).rejects.toThrow(`${path} is damaged`);
  expect(readdirSync(parent)).toEqual([]);
});
