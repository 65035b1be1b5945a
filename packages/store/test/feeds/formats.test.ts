import { gzipSync } from 'node:zlib';
import { resolveSettings } from '@nextread/shared';
import { readArticles } from '@nextread/store/files';
import { articlesIn, jsonLines, refusal, save } from '../files/samples.ts';
import { newsEntry, restPost, rss, sitemap, wp, wxr } from './documents.ts';

const [NINE, TEN] = [9, 10].map((hour) => Date.UTC(2026, 2, 14, hour));
const STORY = {
  title: 'Fish & chips’ rise: 2 < 3',
  url: 'https://news.example/fish/',
  teaser: 'Prices are up.',
  body: 'Cod costs more. So does oil.',
  image: 'https://news.example/fish.jpg',
  category: 'Food & drink',
  categories: ['Food & drink', 'Money'],
  publishedAt: NINE,
};
const HTML = '<p>Cod costs <a href="/cod">more</a>.</p><script>track()</script><p>So does oil.</p>';

const RSS = rss(
  [
    `<title>Fish &amp;amp; <![CDATA[<em>chips</em>&#8217;]]> rise: 2 &lt; 3</title>
    <link>https://news.example/fish/?utm_source=rss</link><guid isPermaLink="false">https://news.example/?p=17</guid>
    <pubDate>Sat, 14 Mar 2026 05:00:00 EDT</pubDate><dc:creator>Desk</dc:creator>
    <category><![CDATA[Food &amp; drink]]></category><category>Money</category>
    <description>&lt;p&gt;Prices are up.&lt;/p&gt;</description><content:encoded><![CDATA[${HTML}]]></content:encoded>
    <enclosure url="/fish.mp3" type="audio/mpeg" length="1"/><media:thumbnail url="/fish.jpg"/>`,
  ],
  '<language>en</language>',
);
const ATOM = `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en" xml:base="https://news.example/"><title>News</title>
  <entry><id>urn:fish</id><title type="html">Fish &amp;amp; chips&amp;rsquo; rise: 2 &amp;lt; 3</title>
  <link rel="enclosure" type="image/jpeg" href="/fish.jpg"/><link href="/fish/"/>
  <published>2026-03-14T10:00:00+01:00</published><updated>2026-03-14T10:00:00Z</updated>
  <category term="food" label="Food &amp; drink"/><category term="Money"/><summary>Prices are up.</summary>
  <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">${HTML}</div></content></entry></feed>`;
const JSON_FEED = JSON.stringify({
  version: 'https://jsonfeed.org/version/1.1',
  title: 'News',
  language: 'en',
  items: [
    {
      id: 'fish',
      url: STORY.url,
      title: STORY.title,
      summary: STORY.teaser,
      content_html: HTML,
      image: STORY.image,
      tags: STORY.categories,
      date_published: '2026-03-14T09:00:00Z',
    },
  ],
});
const REST = restPost(17, {
  link: STORY.url,
  title: { rendered: 'Fish &#038; <i>chips</i>&#8217; rise: 2 &lt; 3' },
  content: { rendered: HTML, protected: false },
  excerpt: { rendered: '<p>Prices are up.</p>\n' },
  categories: [4, 9],
  meta: { paid: true, _private: 1, nested: {} },
  acf: [],
  _embedded: {
    'wp:featuredmedia': [{ source_url: STORY.image }],
    'wp:term': [
      ['Food &amp; drink', 'Money'].map((name) => ({ taxonomy: 'category', name })),
      [{ taxonomy: 'post_tag', name: 'cod' }],
    ],
  },
});
const meta = (meta_key, meta_value) => `<wp:postmeta>${wp({ meta_key, meta_value })}</wp:postmeta>`;
const EXPORT = wxr([
  `<title><![CDATA[Fish &amp; chips’ rise: 2 < 3]]></title><link>${STORY.url}</link>
  <content:encoded><![CDATA[<!-- wp:paragraph -->[caption id="5"][/caption]${HTML}]]></content:encoded>
  <excerpt:encoded>Prices are up.</excerpt:encoded>
  ${wp({ post_id: 17, post_name: 'fish', post_type: 'post', status: 'publish', post_password: '' })}
  ${wp({ post_date_gmt: '2026-03-14 09:00:00', post_modified_gmt: '2026-03-14 10:00:00' })}
  <category domain="category"><![CDATA[Food &amp; drink]]></category><category domain="category">Money</category>
  <category domain="post_tag">cod</category>${meta('_thumbnail_id', 5)}${meta('_wp_old_slug', 'fsh')}${meta('paid', 'yes')}`,
  wp({ post_id: 5, post_type: 'attachment', attachment_url: STORY.image }),
  wp({ post_id: 6, post_type: 'page', status: 'publish' }),
  wp({ post_id: 7, post_type: 'post', status: 'draft', post_date_gmt: '0000-00-00 00:00:00' }),
  wp({ post_id: 8, post_type: 'post', status: 'publish', post_password: 'secret' }),
]);
const OF_WORDPRESS = { id: '17', updatedAt: TEN, tags: ['cod'] };

test.each([
  ['RSS', RSS, { id: '17', language: 'en', fields: { author: 'Desk' } }],
  ['Atom', ATOM, { id: 'urn:fish', language: 'en', updatedAt: TEN }],
  ['JSON Feed', JSON_FEED, { id: 'fish', language: 'en' }],
  ["WordPress's REST JSON", JSON.stringify([REST], null, 2), { ...OF_WORDPRESS, fields: { paid: true } }],
  [
    "WordPress's export",
    gzipSync(EXPORT),
    { ...OF_WORDPRESS, language: 'nb-NO', fields: { paid: 'yes', sticky: false } },
  ],
])('%s gives plain text, whatever is set for other files', async (_, document, own) => {
  const settings = { timezone: 'Asia/Tokyo', input: { columns: { expires_at: 'Until' } } };
  expect(await articlesIn(save(document), settings)).toEqual([{ ...STORY, ...own }]);
});

test('an export counts what is no public post, and gives the earlier URLs of those that are', async () => {
  const { summary, urls } = await readArticles([save(EXPORT)], resolveSettings());
  expect(summary).toMatchObject({ rows: 5, kept: 1, dropped: { 'not a post': 2, 'not published': 2 } });
  expect(urls.map(([, url]) => url.replace('https://news.example', '')).sort()).toEqual(['/?p=17', '/fish/', '/fsh/']);
});

test('a news sitemap gives its news entries, under their URLs', async () => {
  const entry = `<loc>https://www.news.example/fish/</loc><image:image><image:loc>${STORY.image}</image:loc></image:image>
    <n:news><n:publication><n:language>en</n:language></n:publication><n:title>Fish &amp; chips</n:title>
    <n:publication_date>2026-03-14T10:00+01:00</n:publication_date><n:keywords>cod, oil</n:keywords></n:news>`;
  expect(await articlesIn(save(sitemap(entry, '<loc>https://news.example/about</loc>')))).toEqual([
    {
      id: 'https://news.example/fish',
      url: 'https://www.news.example/fish/',
      title: 'Fish & chips',
      image: STORY.image,
      language: 'en',
      tags: ['cod', 'oil'],
      publishedAt: NINE,
    },
  ]);
});

test('appended pages of posts are read, and a category with no name keeps its slug or its id', async () => {
  const pages = jsonLines([restPost(1, { class_list: ['category-sport'] })], [restPost(2, { categories: [4] })]);
  expect((await articlesIn(save(pages))).map(({ category }) => category)).toEqual(['sport', '4']);
});

test('a feed is read in the encoding that it declares, and only links to web pages are kept', async () => {
  const text = rss(['<guid>a</guid><title>Bl\xe5 \x93video\x94 &lt;video></title><link>javascript:x()</link>']);
  const path = save(Buffer.from(text.replace('UTF-8', 'windows-1252'), 'latin1'));
  expect(await articlesIn(path)).toEqual([{ id: 'a', title: 'Blå “video” <video>' }]);
});

test('a feed adds to the article that has its URL, and its teaser does not replace the body', async () => {
  const body = 'The whole story, which is long.';
  const cms = jsonLines({ article_id: 'cms-1', url: '/fish', title: 'Old', body, category: 'Money', tags: ['cod'] });
  const item = `<guid>x</guid><link>${STORY.url}</link><title>New</title><description>Short.</description>
    <category>cod</category><category>Money</category>`;
  const other = '<link>https://news.example/other/</link><description>All there is.</description>';
  const files = [cms, rss([item, other]), sitemap(newsEntry('/other', 'Other'))].map((text) => save(text));
  const url = 'https://news.example/other';
  expect(await articlesIn(files)).toEqual([
    { id: 'cms-1', url: STORY.url, title: 'New', body, teaser: 'Short.', category: 'Money', tags: ['cod'] },
    { id: url, url, title: 'Other', body: 'All there is.', teaser: 'All there is.' },
  ]);
});

test("two sites' posts with one number stay apart", async () => {
  const feedOf = (host) => save(rss([`<guid>https://${host}/?p=1</guid><link>https://${host}/hello/</link>`]));
  const articles = await articlesIn([feedOf('a.example'), feedOf('b.example')]);
  expect(articles.map(({ id }) => id)).toEqual(['1', 'https://b.example/hello']);
});

test.each([
  ['a feed that is cut off', RSS.slice(0, -20), ': the feed is cut off'],
  [
    'a JSON Feed with a stray comma',
    '{"version": "https://jsonfeed.org/version/1.1", "items": [],}',
    ': not a valid feed (Expected',
  ],
  ['an export that is cut off', EXPORT.slice(0, -20), ': the XML is cut off'],
  ['posts that are cut off', JSON.stringify([REST]).slice(0, -20), ': not valid JSON'],
  ['an ordinary sitemap', sitemap('<loc>https://news.example/</loc>'), ': this sitemap has no <news:news>'],
  ['a bad date', rss(['<guid>a</guid>', '<guid>b</guid><pubDate>soon</pubDate>']), ', item 2, column "published_at"'],
  ['bytes in another encoding', Buffer.from(rss(['<title>å</title>']), 'latin1'), ': the bytes are not UTF-8'],
])('%s is refused under its own name', async (_, document, message) => {
  const path = save(document);
  expect(await refusal(articlesIn(path))).toContain(path + message);
});

test("what WordPress adds to a feed's item is not the article's", async () => {
  const item = `<guid>a</guid><pubDate>Sat, 14 Mar 2026 10:00:00 CET</pubDate>
    <description><![CDATA[<p>Prices are up. <a href="/a" class="more-link">Continue reading<span> Fish</span></a></p>
    <p>The post <a href="/a">Fish</a> appeared first on <a href="/">News</a>.</p>]]></description>
    <media:content url="https://2.gravatar.com/avatar/abc" medium="image"/><media:content url="/fish.jpg" medium="image"/>`;
  expect(await articlesIn(save(rss([item])))).toMatchObject([
    { teaser: STORY.teaser, image: STORY.image, publishedAt: NINE },
  ]);
});

test("an export gives an author's name and a post's earlier dates, and no shortcodes or serialised fields", async () => {
  const meta = (meta_key, meta_value) => `<wp:postmeta>${wp({ meta_key, meta_value })}</wp:postmeta>`;
  const post = `<link>https://news.example/2026/03/14/fish/</link><dc:creator>ab</dc:creator>
    <content:encoded>[gallery] Cod [sic] [embed]https://video.example/1[/embed]</content:encoded>
    ${wp({ post_id: 17, post_name: 'fish', post_date: '2026-03-14 09:00:00' })}
    ${meta('_wp_old_date', '2026-03-13')}${meta('related', 'a:1:{i:0;i:18;}')}`;
  const author = `<wp:author>${wp({ author_login: 'ab', author_display_name: 'Ann Berg' })}</wp:author>`;
  const { articles, urls } = await readArticles(
    [save(wxr([post]).replace('<item>', `${author}<item>`))],
    resolveSettings({}),
  );
  expect(articles.map(({ body, fields }) => [body, fields])).toEqual([
    ['Cod [sic]', { author: 'Ann Berg', sticky: false }],
  ]);
  expect(urls).toContainEqual(['17', 'https://news.example/2026/03/13/fish/']);
});
