import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openWorkspace } from '@nextread/serving/models';
import { HOUR, MINUTE } from '@nextread/shared';
import { storedClicks } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { ingest } from '../../src/index.ts';

/** Headless Chromium names itself in its own, and so counts as a bot. */
export const BROWSER =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36';

export function fileOf(name, rows) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, rows.map((row) => JSON.stringify(row)).join('\n'));
  return path;
}

/** A workspace with no clicks. Articles a1 to a12 are published, a1 the newest, and `secret` is under embargo. */
export async function workspaceOf(site, now) {
  const article = (id, publishedAt) => ({
    article_id: id,
    title: `Story ${id}`,
    teaser: `What happened in ${id}.`,
    category: 'news',
    url: `${site}/news/${id}`,
    image: `${site}/picture.svg`,
    published_at: new Date(publishedAt).toISOString(),
  });
  const published = Array.from({ length: 12 }, (_, index) => article(`a${index + 1}`, now - (index + 1) * MINUTE));
  const dir = scratchFolder();
  const files = [fileOf('articles.jsonl', [...published, article('secret', now + 5 * HOUR)])];
  await ingest('articles', { dir, files, clock: () => now });
  return dir;
}

/** Every click that a server has acknowledged, in order. */
export async function clicksIn(dir) {
  using workspace = await openWorkspace({ dir });
  return await workspace.database.all(`FROM ${storedClicks(workspace)} ORDER BY timestamp, source_file, source_row`);
}

/** The articles of each session or reader. */
export function pathsOf(clicks) {
  const ids = [...new Set(clicks.map(({ user_id, session_id }) => user_id ?? session_id))];
  return ids.map((id) =>
    clicks.filter((click) => (click.user_id ?? click.session_id) === id).map((click) => click.article_id),
  );
}
