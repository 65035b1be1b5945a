import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { save } from '../../../packages/store/test/files/samples.ts';
import { embedArticles, forgetReader, ingest, similar, status, trainAcr, trainNar } from '../../src/index.ts';
import { add, ask, at, BASELINE, jsonLines, manifestOf, newsroom, SMALL_ACR, START, sessions } from './site.ts';

test('an overlapping file adds only what is new, and a click with an id counts once though its time differs', async () => {
  const dir = scratchFolder();
  const clicks = sessions(0, 1);
  await add(dir, 'clicks', [...clicks.slice(0, 80), { ...clicks[0], click_id: 'c1' }]);
  const again = [...clicks.slice(40), { ...clicks[0], click_id: 'c1', timestamp: at(9) }];
  expect(await add(dir, 'clicks', again)).toMatchObject({ rows: 81, kept: 40, dropped: { 'already stored': 41 } });
  expect((await status({ dir })).clicks).toBe(120);
});

test('an id is looked for two days either way, and older files are not opened', async () => {
  const dir = scratchFolder();
  const click = (hour) => ({ timestamp: at(hour), article_id: 'a', session_id: 's', click_id: 'c1' });
  await add(dir, 'clicks', [click(0)]);
  for (const hour of [-48, 48]) expect(await add(dir, 'clicks', [click(hour)])).toMatchObject({ kept: 0 });
  rmSync(join(dir, manifestOf(dir).clicks.parts[0].file));
  expect(await add(dir, 'clicks', [click(49)])).toMatchObject({ kept: 1 });
});

test('a reused click id is a new click after two days, whatever else its file holds', async () => {
  const dir = scratchFolder();
  const click = (hour) => ({ timestamp: at(hour), article_id: 'a', session_id: 's', click_id: '1' });
  expect(await add(dir, 'clicks', [click(0), click(1), click(100)])).toMatchObject({ kept: 2 });
  expect(await add(dir, 'clicks', [{ ...click(0), click_id: '2' }, click(200)])).toMatchObject({ kept: 2 });
});

test.each([
  ['cut', Math.floor],
  ['rounded', Math.round],
])('an export with no click ids and times %s to seconds adds nothing', async (_, whole) => {
  const dir = scratchFolder();
  const clicks = [200, 1700].map((ms) => ({ timestamp: START + ms, article_id: `a${ms}`, session_id: 's' }));
  await add(
    dir,
    'clicks',
    clicks.map((click) => ({ ...click, click_id: click.article_id })),
  );
  const exported = clicks.map((click) => ({ ...click, timestamp: whole(click.timestamp / 1000) }));
  expect(await add(dir, 'clicks', exported)).toMatchObject({ kept: 0 });
});

test.each([
  ['dated', { updated_at: at(0) }],
  ['undated', {}],
])('a column that a file lacks leaves the %s article its value, and an empty cell clears it', async (_, dated) => {
  const rows = [
    { article_id: 'a', title: 'Bridge', url: '/bridge', category: 'news', ...dated },
    { article_id: 'a', withdrawn: true },
    { article_id: 'a', category: 'local' },
    { article_id: 'a', withdrawn: false },
    { article_id: 'a', url: '' },
  ];
  const [apart, together] = [scratchFolder(), scratchFolder()];
  for (const row of rows) await add(apart, 'articles', [row]);
  await ingest('articles', { dir: together, files: rows.map((row) => jsonLines([row])) });
  for (const dir of [apart, together])
    expect((await ask(dir, { categories: ['local'] })).items).toMatchObject([{ title: 'Bridge', url: undefined }]);
});

test('forgetting a reader takes the clicks before their login too', async () => {
  const dir = scratchFolder();
  const visit = [undefined, 'ada', 'bob'].map((user_id, n) => ({
    timestamp: at(n / 60),
    article_id: `a${n}`,
    session_id: 's',
    user_id,
  }));
  await add(dir, 'clicks', visit);
  expect(await forgetReader({ dir, userId: 'ada' })).toMatchObject({ clicks: 2 });
});

test('a failed ingest changes nothing, not even a setting', async () => {
  const dir = join(scratchFolder(), 'new');
  const files = [jsonLines(sessions(1, 2)), jsonLines([{ timestamp: 'soon', article_id: 'a', session_id: 's' }])];
  await expect(ingest('clicks', { dir, files })).rejects.toThrow('"soon"');
  expect(existsSync(dir)).toBe(false);
  await add(dir, 'clicks', sessions(0, 1));
  const before = manifestOf(dir);
  await expect(ingest('clicks', { dir, files, settings: { seed: 2 } })).rejects.toThrow('"soon"');
  await expect(add(dir, 'clicks', sessions(1, 2), { settings: { workspace: { ranker: 'x' } } })).rejects.toThrow(
    'no ranker',
  );
  expect(manifestOf(dir)).toEqual(before);
});

test('small files are compacted', async () => {
  const dir = scratchFolder();
  for (let hour = 0; hour < 9; hour++) await add(dir, 'clicks', sessions(hour, hour + 1));
  expect(manifestOf(dir).clicks.parts.map(({ rows }) => rows)).toEqual([960, 120]);
  expect(readdirSync(join(dir, 'store/clicks'))).toHaveLength(2);
  expect((await add(dir, 'clicks', sessions(3, 4))).kept).toBe(0);
});

test.each([
  ['with', (hour) => ({ updated_at: at(hour) })],
  ['without', () => ({})],
])('an old export %s dates reverts no edit and no withdrawal', async (_, dated) => {
  const dir = scratchFolder();
  const old = ['a', 'b'].map((article_id) => ({ article_id, title: 'Draft', withdrawn: false, ...dated(0) }));
  await add(dir, 'articles', old);
  await add(dir, 'articles', [
    { article_id: 'a', title: 'Final', ...dated(1) },
    { article_id: 'b', withdrawn: true, ...dated(1) },
  ]);
  await add(dir, 'articles', old);
  expect((await ask(dir)).items).toMatchObject([{ article_id: 'a', title: 'Final' }]);
});

test('the same withdrawal is obeyed again after it was lifted', async () => {
  const dir = scratchFolder();
  const listed = [];
  for (const withdrawn of [true, false, true]) {
    await add(dir, 'articles', [{ article_id: 'a', withdrawn }]);
    listed.push((await ask(dir)).ids);
  }
  expect(listed).toEqual([[], ['a'], []]);
});

test('ids come back unchanged, in a folder with an awkward name', async () => {
  const dir = join(scratchFolder(), "it's [a]=b *");
  const ids = ['007', 'á/1', '9007199254740993', '7', "o'clock"];
  await add(
    dir,
    'articles',
    ids.map((article_id) => ({ article_id })),
    { settings: BASELINE },
  );
  await add(
    dir,
    'embeddings',
    ids.map((article_id, place) => ({ article_id, embedding: [1, place] })),
  );
  await add(dir, 'clicks', sessions(0, 2, ids));
  await trainNar({ dir });
  const { ids: listed, source } = await ask(dir, { session: ['7'] });
  expect([source, listed.sort()]).toEqual(['model', ['007', '9007199254740993', "o'clock", 'á/1']]);
  expect((await similar({ dir, id: '007', count: 2 })).items).toMatchObject([
    { article_id: 'á/1', score: expect.closeTo(Math.SQRT1_2) },
    { article_id: '9007199254740993', score: expect.closeTo(1 / Math.sqrt(5)) },
  ]);
});

test('vectors of another length need a space of their own', async () => {
  const dir = scratchFolder();
  const short = [{ article_id: 'a', embedding: [1, 2] }];
  const long = [{ article_id: 'a', embedding: [1, 2, 3] }];
  await add(dir, 'embeddings', short);
  expect((await add(dir, 'embeddings', short)).dropped).toEqual({ 'already stored': 1 });
  await expect(add(dir, 'embeddings', long)).rejects.toThrow('--space');
  await add(dir, 'embeddings', long, { space: 'large' });
  await add(dir, 'embeddings', [{ article_id: 'b', embedding: [3, 4] }]);
  expect(await status({ dir })).toMatchObject({ space: 'large', embedded: 1 });
});

test('only new articles and changed texts are embedded', async () => {
  const dir = scratchFolder();
  const { articles } = newsroom({ hours: 0, archive: 40 });
  await add(dir, 'articles', [...articles, { article_id: 'no text' }], { settings: SMALL_ACR });
  await expect(embedArticles({ dir })).rejects.toThrow('acr train');
  await trainAcr({ dir });
  expect(await embedArticles({ dir })).toEqual([{ space: 'acr-1', articles: 40 }]);
  const [moved, rewritten, model] = articles;
  await add(dir, 'articles', [
    { ...moved, url: 'https://news.example/moved' },
    { ...model, article_id: rewritten.article_id },
    { ...model, article_id: 'twin' },
  ]);
  expect(await embedArticles({ dir })).toEqual([{ space: 'acr-1', articles: 2 }]);
  expect(await embedArticles({ dir })).toEqual([{ space: 'acr-1', articles: 0 }]);
  const { items } = await similar({ dir, id: model.article_id, count: 2 });
  expect(items.map(({ article_id }) => article_id).sort()).toEqual([rewritten.article_id, 'twin']);
  expect(items[1].score).toBeCloseTo(1, 5);
  expect(await status({ dir })).toMatchObject({ articles: 42, embedded: 41 });
});

test('a forgotten reader is gone from the clicks and from every checkpoint, and stays gone', async () => {
  const dir = scratchFolder();
  const own = [{ timestamp: at(0.5), article_id: 'b', user_id: 'ada' }];
  await add(dir, 'clicks', [...sessions(0, 4), ...own], { settings: BASELINE });
  await trainNar({ dir });
  const request = { session: ['a'], userId: 'ada' };
  expect((await ask(dir, request)).ids).toEqual([]);

  const before = readdirSync(join(dir, 'store'), { recursive: true }).filter((name) => /clicks.|context/.test(name));
  expect(await forgetReader({ dir, userId: 'ada' })).toEqual({ clicks: 1 });
  expect(before.map((name) => existsSync(join(dir, 'store', name)))).toEqual([false, false, false]);
  expect((await add(dir, 'clicks', own)).dropped).toEqual({ 'forgotten reader': 1 });
  expect((await ask(dir, request)).ids).toEqual(['b']);
  await trainNar({ dir, rebuildFrom: at(2) });
  expect((await ask(dir, request)).ids).toEqual(['b']);
});

test('retention drops old clicks once they are trained on, and they stay dropped', async () => {
  const dir = scratchFolder();
  const settings = { ...BASELINE, workspace: { ...BASELINE.workspace, retentionDays: 1 } };
  await add(dir, 'clicks', [...sessions(0, 2), ...sessions(72, 76)], { settings });
  await trainNar({ dir, until: at(1) });
  expect((await status({ dir })).clicks).toBe(720);
  await trainNar({ dir, settings: { workspace: { checkpoints: 2 } } });
  expect((await status({ dir })).clicks).toBe(480);
  expect(manifestOf(dir).clicks.retainedFrom).toBe(START + 48 * HOUR);
  expect((await add(dir, 'clicks', sessions(0, 1))).dropped).toEqual({ 'past retention': 120 });
});

test('an hour of only bots and assets is a quiet hour', async () => {
  const line = (path, agent) =>
    `192.0.2.1 - - [14/Mar/2026:03:00:00 +0000] "GET ${path} HTTP/1.1" 200 1 "-" "${agent}"\n`;
  const files = [save(line('/a', 'Googlebot/2.1') + line('/a.css', 'Mozilla/5.0'))];
  expect(await ingest('clicks', { dir: scratchFolder(), files })).toMatchObject({ rows: 2, kept: 0 });
});
