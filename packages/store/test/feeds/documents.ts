/** Small documents in each format. */
export const rss = (items, channel = '') => `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:atom="http://www.w3.org/2005/Atom"
  xmlns:media="http://search.yahoo.com/mrss/" xmlns:dc="http://purl.org/dc/elements/1.1/">
<channel><title>News</title><link>https://news.example/</link>${channel}
${items.map((item) => `<item>${item}</item>`).join('\n')}
</channel></rss>`;

export const wxr = (items) =>
  rss(items, '<language>nb-NO</language><wp:wxr_version>1.2</wp:wxr_version>').replace(
    '<rss ',
    '<!-- Import this <file> under Tools. -->\n<rss xmlns:wp="http://wordpress.org/export/1.2/" ',
  );

export const wp = (members) =>
  Object.entries(members)
    .map(([name, value]) => `<wp:${name}><![CDATA[${value}]]></wp:${name}>`)
    .join('');

export const sitemap = (...entries) =>
  `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries.map((entry) => `<url>${entry}</url>`).join('')}</urlset>`;

export const newsEntry = (path, title) =>
  `<loc>https://news.example${path}</loc><news:news><news:title>${title}</news:title></news:news>`;

export const restPost = (id, rest = {}) => ({
  id,
  date_gmt: '2026-03-14T09:00:00',
  modified_gmt: '2026-03-14T10:00:00',
  status: 'publish',
  link: `https://news.example/story-${id}/`,
  title: { rendered: `Story ${id}` },
  ...rest,
});
