/** One simulated site, as the files that different publishers would hold. The tutorial's GA4 and WordPress files come from here. */
import { MINUTE, SECOND } from '@nextread/shared';
import { stringify } from 'csv-stringify/sync';
import { simulateNewsroom } from '../../src/simulator/index.ts';

const ORIGIN = 'https://www.news.example';
const IDLE = 30 * MINUTE;
const DEVICES = [
  { device: 'desktop', os: 'Windows', agent: 'Windows NT 10.0; Win64; x64', suffix: 'Safari/537.36' },
  { device: 'mobile', os: 'Android', agent: 'Linux; Android 14; Pixel 8', suffix: 'Mobile Safari/537.36' },
];
const REFERRERS = {
  search: 'https://www.google.com/',
  social: 'https://m.facebook.com/',
  internal: `${ORIGIN}/politics/`,
};
/** The ways in which readers reach an article. */
const SPELLINGS = [
  ({ path }) => path,
  ({ path }) => `${path}?utm_source=newsletter&utm_medium=email`,
  ({ path }) => path,
  ({ path }, n) => `${path.slice(0, -1)}?fbclid=Iw${n}`,
  ({ path }) => `${path}amp/`,
  ({ id }) => `/?p=${id}`,
  ({ path }) => path.replace('-', '%2D'),
];

const iso = (time) => new Date(time).toISOString().slice(0, 19);
const wholeSeconds = (time) => Math.floor(time / SECOND) * SECOND;

/** An access log has whole seconds and no sessions, so here too a visit ends only with a pause. */
export function simulateSite(options) {
  const newsroom = simulateNewsroom(options);
  const articles = new Map(
    Array.from(newsroom.articles(), ({ id, title, body, category, publishedAt }, index) => {
      const path = `/${category}/${title.toLowerCase().replace(/\W+/g, '-')}-${index}/`;
      return [id, { id: 1000 + index, title, body, category, publishedAt: wholeSeconds(publishedAt), path }];
    }),
  );
  const readers = new Map();
  const views = [...newsroom.hours()]
    .flatMap(({ clicks }) => clicks)
    .map((click, n) => {
      const [time, key, article] = [
        wholeSeconds(click.time),
        click.userId ?? click.sessionId,
        articles.get(click.articleId),
      ];
      const reader = readers.get(key) ?? { number: readers.size, last: -Infinity };
      const isFirst = time - reader.last > IDLE;
      const session = isFirst ? time / SECOND : reader.session;
      readers.set(key, { ...reader, last: time, session });
      const referrer = isFirst ? ['search', 'social', 'internal'][n % 3] : 'internal';
      const path = SPELLINGS[n % SPELLINGS.length](article, n);
      return { time, article, path, reader: reader.number, session, referrer, ...DEVICES[reader.number % 2] };
    });
  // Readers who follow a link on the site go by way of the front page, or of a section's.
  const withFrontPages = views.flatMap((view, n) =>
    view.referrer === 'internal' && n % 2 === 0
      ? [{ ...view, article: undefined, path: n % 4 === 0 ? '/' : `/${view.article.category}/` }, view]
      : view,
  );
  return { articles: [...articles.values()], views: withFrontPages };
}

export const ga4Identity = ({ reader, session }) => ({
  user_id: `${100_000_000 + reader}.1740000000`,
  session_id: session,
});

/** `identityOf` gives a view's `user_id` and `session_id`. */
export const plainClicks = ({ views }, identityOf) =>
  stringify(
    views.map((view) => ({
      timestamp: `${iso(view.time)}Z`,
      article_id: view.article?.id ?? view.path,
      ...identityOf(view),
      device: view.device,
      os: view.os,
      referrer: view.referrer,
    })),
    { header: true },
  );

export const plainArticles = ({ articles }) =>
  stringify(
    articles.map(({ id, title, body, category, publishedAt }) => ({
      article_id: id,
      title,
      body,
      category,
      published_at: `${iso(publishedAt)}Z`,
    })),
    { header: true },
  );

export function ga4Events({ views }) {
  const events = views.flatMap(({ time, path, reader, session, referrer, device, os }) =>
    [...(time === session * SECOND ? ['session_start'] : []), 'page_view', 'scroll'].map((event_name, index) => ({
      event_date: iso(time).slice(0, 10).replaceAll('-', ''),
      event_timestamp: String((time + (event_name === 'scroll' ? index * SECOND : 0)) * 1000),
      event_name,
      event_params: [
        { key: 'page_location', value: { string_value: ORIGIN + path } },
        { key: 'ga_session_id', value: { int_value: String(session) } },
        { key: 'page_referrer', value: { string_value: REFERRERS[referrer] } },
      ],
      user_pseudo_id: ga4Identity({ reader, session }).user_id,
      device: { category: device, operating_system: os },
    })),
  );
  return events.map((event) => `${JSON.stringify(event)}\n`).join('');
}

const escaped = (text) => text.replace(/[&<']/g, (character) => `&#${character.charCodeAt(0)};`);

export function wordpressPosts({ articles }) {
  const posts = articles.toReversed().map(({ id, title, body, category, publishedAt, path }) => ({
    id,
    date_gmt: iso(publishedAt),
    modified_gmt: iso(publishedAt),
    status: 'publish',
    link: ORIGIN + path,
    title: { rendered: escaped(title) },
    content: { rendered: `<p>${escaped(body)}</p>\n`, protected: false },
    _embedded: { 'wp:term': [[{ taxonomy: 'category', name: category }], []] },
  }));
  return `[\n${posts.map((post) => JSON.stringify(post)).join(',\n')}\n]\n`;
}

export function accessLog({ views }) {
  const lines = views.flatMap(({ time, path, reader, referrer, agent, suffix }, n) => {
    const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
    const browser = `Mozilla/5.0 (${agent}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0.0.0 ${suffix}`;
    const line = (request, status, client = browser) =>
      `2001:db8::${reader.toString(16)} - - [${day}/${month}/${year}:${clock} +0000] "${request} HTTP/1.1" ${status} 512 ` +
      `"${REFERRERS[referrer]}" "${client}"\n`;
    const others = [
      line('GET /wp-content/style.css?v=3', 200),
      line(`GET ${path}`, 200, 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)'),
      line('GET /no-such-story/', 404),
      line(`POST ${path}`, 200),
    ];
    return [line(`GET ${path}`, 200), others[n % others.length]];
  });
  return lines.join('');
}

export function rssFeed({ articles }) {
  const items = articles.toReversed().map(
    ({ id, title, body, category, publishedAt, path }) => `<item>
      <title>${escaped(title)}</title><link>${ORIGIN}${path}?utm_source=rss</link>
      <guid isPermaLink="false">${ORIGIN}/?p=${id}</guid><pubDate>${new Date(publishedAt).toUTCString()}</pubDate>
      <category>${category}</category><description>${escaped(body.slice(0, 40))}…</description>
      <content:encoded><![CDATA[<p>${escaped(body)}</p>]]></content:encoded></item>`,
  );
  return `<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
    <channel><title>News</title><link>${ORIGIN}</link>${items.join('\n')}</channel></rss>`;
}
