import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { WHOLE_ARTICLE } from '@nextread/store/files';
import { catalogueIds, findArticles, ingestArticles, ingestClicks, Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { save } from '../files/samples.ts';
import { newsEntry, restPost, rss, sitemap, wp, wxr } from './documents.ts';

/** A site on the loopback interface, and a workspace to ingest it into. A page is a text, or a handler. */
async function openSite(pages, feeds = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, origin);
    const page = pages[url.pathname];
    requests.push(request.url);
    if (typeof page === 'function') return page(response, url, request);
    if (page === undefined) return response.writeHead(404).end();
    const etag = `"${Buffer.from(page).reduce((sum, byte) => (sum * 31 + byte) | 0)}"`;
    response.writeHead(request.headers['if-none-match'] === etag ? 304 : 200, { etag }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const workspace = await Workspace.open(scratchFolder(), { create: true, settings: { feeds } });
  return {
    origin,
    requests,
    workspace,
    ingest: (path, options?) => ingestArticles(workspace, [origin + path], options),
    articles: () => findArticles(workspace, catalogueIds(workspace), WHOLE_ARTICLE),
    [Symbol.dispose]() {
      workspace[Symbol.dispose]();
      server.close().closeAllConnections();
    },
  };
}

const item = (day) => `<guid>d${day}</guid><link>/day-${day}</link><pubDate>${day} Mar 2026 09:00 +0000</pubDate>`;
const page = (days, next?) => rss(days.map(item), next ? `<atom:link rel="next" href="${next}"/>` : '');

test('a feed is read to its last page, and then only as far as it has changed', async () => {
  const pages = { '/feed': page([4, 3], '/2'), '/2': page([2], '/3'), '/3': page([1], '/feed') };
  using site = await openSite(pages);
  expect(await site.ingest('/feed')).toMatchObject({ files: 1, kept: 4 });
  const { version } = site.workspace.manifest;
  expect(await site.ingest('/feed')).toMatchObject({ rows: 0, unchanged: 1 });
  pages['/feed'] += '<!-- built again -->';
  expect(await site.ingest('/feed')).toMatchObject({ kept: 0, dropped: { 'already stored': 2 } });
  expect(site.workspace.manifest.version).toBe(version);
  Object.assign(pages, { '/feed': page([5, 4], '/2'), '/2': page([3], '/3') });
  expect(await site.ingest('/feed')).toMatchObject({ kept: 1 });
  expect(site.requests).toEqual(['/feed', '/2', '/3', '/feed', '/feed', '/feed', '/2']);
});

test('a feed whose newest items come last is always read whole', async () => {
  const pages = { '/feed': page([1], '/2'), '/2': page([2]) };
  using site = await openSite(pages);
  await site.ingest('/feed');
  pages['/2'] = page([2, 3]);
  expect(await site.ingest('/feed')).toMatchObject({ kept: 1 });
});

test('a page that fails stores nothing, so the next read is whole', async () => {
  const pages = { '/feed': page([2], '/2') };
  using site = await openSite(pages);
  await expect(site.ingest('/feed')).rejects.toThrow(`${site.origin}/2: the server answered 404`);
  pages['/2'] = page([1]);
  expect(await site.ingest('/feed')).toMatchObject({ kept: 2 });
});

test("WordPress's pages are all read, and later only new and changed posts are asked for", async () => {
  const posts = [1, 2, 3].map((id) => restPost(id));
  const list = (response, { searchParams }) => {
    const isAfter = (time, name) => time > (searchParams.get(name) ?? '');
    const found = posts.filter(
      (post) => isAfter(post.date_gmt, 'after') && isAfter(post.modified_gmt, 'modified_after'),
    );
    const first = 2 * ((searchParams.get('page') ?? 1) - 1);
    response.writeHead(200, { 'X-WP-TotalPages': Math.ceil(found.length / 2) });
    response.end(JSON.stringify(found.slice(first, first + 2)));
  };
  posts[0].date_gmt = posts[0].modified_gmt = posts[1].date_gmt = posts[1].modified_gmt = '2025-01-01T00:00:00';
  using site = await openSite({ '/wp-json/wp/v2/posts': list });
  expect(await site.ingest('/wp-json/wp/v2/posts')).toMatchObject({ rows: 3, kept: 3 });
  posts[0] = { ...posts[0], modified_gmt: '2026-03-15T00:00:00', title: { rendered: 'Edited' } };
  posts.push(restPost(4, { modified_gmt: '2025-01-01T00:00:00', title: { rendered: 'Scheduled' } }));
  expect(await site.ingest('/wp-json/wp/v2/posts')).toMatchObject({ rows: 4, kept: 2 });
  expect((await site.articles()).map(({ title }) => title)).toEqual(['Edited', 'Story 2', 'Story 3', 'Scheduled']);
});

test('each sitemap of an index is asked whether it has changed', async () => {
  const index =
    '<sitemapindex><sitemap><loc>/a.xml.gz</loc></sitemap><sitemap><loc>/b.xml</loc></sitemap></sitemapindex>';
  const pages = { '/index': index, '/a.xml.gz': gzipSync(sitemap(newsEntry('/a', 'A'))), '/b.xml': sitemap() };
  using site = await openSite(pages);
  expect(await site.ingest('/index')).toMatchObject({ kept: 1 });
  expect(await site.ingest('/index')).toMatchObject({ rows: 0, unchanged: 1 });
  pages['/b.xml'] = sitemap(newsEntry('/b', 'B'));
  expect(await site.ingest('/index')).toMatchObject({ rows: 1, kept: 1 });
});

test('a feed goes on from an export, and only a later export withdraws a post', async () => {
  const exported = (status, day) =>
    wxr([
      `<link>https://news.example/a/</link><content:encoded>The whole story.</content:encoded>
      ${wp({ post_id: 1, status: 'publish' })}`,
      wp({ post_id: 2, status, post_modified_gmt: `2026-03-0${day} 00:00:00` }),
    ]);
  const feed = rss([
    '<guid>own-guid</guid><link>https://news.example/a</link><description>Short.</description>',
    '<guid>https://news.example/?p=2</guid><pubDate>2 Mar 2026 09:00 GMT</pubDate>',
  ]);
  using site = await openSite({ '/feed': feed });
  const ingestExport = (...args) => ingestArticles(site.workspace, [save(exported(...args))]);
  await ingestExport('draft', 1);
  await site.ingest('/feed');
  await ingestExport('draft', 1);
  const [first, second, ...others] = await site.articles();
  expect([first.body, first.teaser, second.withdrawn, others]).toEqual(['The whole story.', 'Short.', undefined, []]);
  await ingestExport('trash', 3);
  expect((await site.articles())[1]).toMatchObject({ id: '2', withdrawn: true });
});

test('a URL may give a table, behind a password that no message shows and no file keeps', async () => {
  const table = (response, url, { headers }) => {
    const isAllowed = headers.authorization === `Basic ${btoa('me:p@ss')}`;
    response.writeHead(isAllowed ? 200 : 401).end(`timestamp,session_id,article_id\n${url.searchParams.get('t')},s,a`);
  };
  using site = await openSite({ '/t': table });
  const urlOf = (time) => `${site.origin.replace('//', '//me:p%40ss@')}/t?token=abc&t=${time}`;
  await ingestArticles(site.workspace, [urlOf(1)]);
  expect(JSON.stringify(site.workspace.manifest)).not.toMatch(/p%40ss|token/);
  expect(await ingestClicks(site.workspace, [urlOf(1773478800)])).toMatchObject({ kept: 1, matchRate: 1 });
  await expect(ingestClicks(site.workspace, [urlOf('soon')])).rejects.toThrow(
    `${site.origin}/t?token=…&t=soon, line 2`,
  );
});

test.each([
  ['never ends', (response) => response.write('<rss>'), { timeoutSeconds: 0.2 }, 'feeds.timeoutSeconds'],
  ['is too large', (response) => response.write(' '.repeat(3000)), { maxMegabytes: 0.002 }, 'feeds.maxMegabytes'],
  ['is too large unzipped', gzipSync(page([1]) + ' '.repeat(3000)), { maxMegabytes: 0.002 }, 'feeds.maxMegabytes'],
  [
    'has endless pages',
    (response, { search }) => response.end(page([1], `?${search}x`)),
    { maxPages: 3 },
    'feeds.maxPages',
  ],
  ['is a web page', '<!DOCTYPE html><html><body>Hello</body></html>', {}, 'this is a web page'],
  ['breaks off', (response) => response.destroy(), {}, 'the download failed'],
])('a feed that %s is refused', async (_, feed, limits, message) => {
  using site = await openSite({ '/feed': feed }, limits);
  await expect(site.ingest('/feed')).rejects.toThrow(new RegExp(`^${site.origin}/feed: .*${message}`));
});

test('a link to another site is not followed', async () => {
  using other = await openSite({ '/2': page([1]) });
  using site = await openSite({ '/feed': page([2], `${other.origin}/2`) });
  await expect(site.ingest('/feed')).rejects.toThrow('on another site');
  expect(other.requests).toEqual([]);
});

test('a download can be cancelled', async () => {
  const controller = new AbortController();
  using site = await openSite({ '/feed': () => controller.abort(new Error('stopping')) });
  await expect(site.ingest('/feed', { signal: controller.signal })).rejects.toThrow('stopping');
});
