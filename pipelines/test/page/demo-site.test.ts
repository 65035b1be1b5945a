import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { CLI } from '../cli.ts';
import { until } from '../server/site.ts';

test('demo-site serves pages whose box is filled from the feed, plays readers, and leaves nothing behind', async () => {
  const child = spawn(process.execPath, [CLI, 'demo-site'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'close');
  let keyFile;
  try {
    const output = String((await Promise.race([once(child.stdout, 'data'), exited]))[0]);
    const [site, server] = output.match(/http:[^\s,]+/g);
    keyFile = output.match(/key in (.*)/)[1];
    const textAt = async (url) => (await fetch(url)).text();
    const [, path] = (await textAt(site)).match(/<li><a href="(.*?)"/);
    expect(await textAt(site + path)).toContain(`<script async src="${server}/nextread.js">`);

    await until(async () => /^nextread_clicks_total [1-9]/m.test(await textAt(`${server}/metrics`)));
    const body = JSON.stringify({ article: site + path, boxes: [{}] });
    const answer = await (
      await fetch(`${server}/v1/page/views`, { method: 'POST', headers: { origin: site }, body })
    ).json();
    expect(answer.article_id).toBe(path.split('/').at(-1));
    const [{ url, title, image }] = answer.lists[0].items;
    expect(await textAt(url)).toContain(`<h1>${title}</h1>`);
    expect(await textAt(image)).toMatch(/^<svg/);
    expect(existsSync(keyFile)).toBe(true);
  } finally {
    child.kill();
  }
  expect((await exited)[0]).toBe(0);
  expect(existsSync(keyFile)).toBe(false);
}, 300_000);
