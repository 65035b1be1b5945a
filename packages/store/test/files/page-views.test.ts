/** Analytics exports and access logs. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { resolveSettings } from '@nextread/shared';
import { CLICKS, Database, loadReferrerKind, stageFiles } from '@nextread/store/files';
import { stringify } from 'csv-stringify/sync';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { jsonLines, refusal, save, saveParquet } from './samples.ts';

const NOON = Date.UTC(2026, 2, 14, 12);
const SITE = 'https://www.post.example';
const PHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1';
const DESKTOP = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0';
const BOT = 'Mozilla/5.0 (compatible; Googlebot/2.1)';

/** The staged rows, with only the columns that have a value. */
async function stage(path, given = {}, options = {}) {
  const settings = resolveSettings(given);
  using database = await Database.open(settings.input);
  const [{ table, summary }] = await stageFiles(database, [path], [CLICKS], settings, options);
  const rows = await database.all(`SELECT * EXCLUDE (source_file, source_row) FROM ${table} ORDER BY source_row`);
  return {
    summary,
    rows: rows.map((row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null))),
  };
}

describe('GA4', () => {
  const text = (key, value) => ({ key, value: { string_value: value } });
  const event = (name, second, page, rest = {}) => ({
    event_timestamp: String((NOON + 1000 * second) * 1000 + 7),
    event_name: name,
    event_params: [
      { key: 'ga_session_id', value: { int_value: '1773489000' } },
      text('page_location', `${SITE}${page}`),
      text('page_referrer', second === 0 ? 'https://www.google.co.uk/' : 'https://m.post.example/a'),
      text('cms_id', page.slice(1, 2)),
    ],
    user_id: 'member',
    user_pseudo_id: '55.1773480000',
    device: { category: 'mobile', operating_system: 'iOS', web_info: { hostname: 'www.post.example' } },
    geo: { country: 'Norway', region: 'Troms', city: '(not set)' },
    platform: 'WEB',
    ...rest,
  });
  const EVENTS = [
    event('page_view', 0, '/a?utm_source=x'),
    event('scroll', 5, '/a'),
    event('page_view', 9, '/b'),
    event('page_view', 9, '/b', { user_pseudo_id: undefined, event_params: [text('page_location', SITE)] }),
    event('page_view', 9, '/b', { event_params: [] }),
  ];
  const VISIT = {
    session_id: '1773489000',
    user_id: '55.1773480000',
    device: 'mobile',
    platform: 'WEB',
    os: 'iOS',
    country: 'Norway',
    region: 'Troms',
  };
  const FORMS = {
    'JSON Lines': () => save(jsonLines(...EVENTS)),
    'a JSON list': () => save(JSON.stringify(EVENTS, null, 1)),
    Parquet: () =>
      saveParquet(`SELECT * REPLACE (event_timestamp::BIGINT AS event_timestamp,
        event_params::STRUCT(key VARCHAR, value STRUCT(string_value VARCHAR, int_value BIGINT))[] AS event_params)
        FROM read_json('${save(jsonLines(...EVENTS))}')`),
  };

  test.each(Object.keys(FORMS))('as %s', async (form) => {
    const path = await FORMS[form]();
    const { rows, summary } = await stage(path);
    expect(rows).toEqual([
      { ...VISIT, timestamp: NOON, article_id: `${SITE}/a?utm_source=x`, referrer: 'search' },
      { ...VISIT, timestamp: NOON + 9000, article_id: `${SITE}/b`, referrer: 'internal' },
    ]);
    expect(summary).toEqual({
      kind: 'clicks',
      files: 1,
      rows: 5,
      kept: 2,
      dropped: { 'other event': 1, 'no reader': 1, 'no article': 1 },
    });

    const columns = { article_id: 'event_params.cms_id', user_id: 'user_id' };
    const where = ['event_name=scroll', 'device.web_info.hostname=www.post.example'];
    expect((await stage(path, { input: { columns, where } })).rows).toMatchObject([
      { timestamp: NOON + 5000, article_id: 'a', user_id: 'member', device: 'mobile' },
    ]);
  });

  test('a broken line is named', async () => {
    const path = save(`${jsonLines(EVENTS[0])}\n{"event_name": "page_view", "event_pa\n${jsonLines(EVENTS[2])}`);
    expect(await refusal(stage(path))).toMatch('line 3: the row is not a valid JSON object');
  });

  test('flattened by a query', async () => {
    const rows = ['page_view', 'scroll'].map((name) => `${NOON}000,${name},5.1,${SITE}/a`);
    const { rows: clicks } = await stage(
      save(`event_timestamp,event_name,user_pseudo_id,page_location\n${rows.join('\n')}`),
    );
    expect(clicks).toEqual([{ timestamp: NOON, user_id: '5.1', article_id: `${SITE}/a` }]);
  });
});

describe('Snowplow', () => {
  const POSITIONS = {
    collector_tstamp: 3,
    event: 5,
    event_id: 6,
    domain_userid: 15,
    geo_country: 18,
    page_url: 29,
    page_title: 30,
    page_referrer: 31,
    useragent: 77,
    domain_sessionid: 123,
    derived_tstamp: 124,
  };
  const VIEW = {
    collector_tstamp: '2026-03-14 12:00:03.000',
    derived_tstamp: '2026-03-14 12:00:00.000',
    event: 'page_view',
    event_id: '5f0c1a52-7d3e-4b9a-8c11-0a2b3c4d5e6f',
    domain_userid: 'u',
    domain_sessionid: 's',
    geo_country: 'NA',
    page_url: `${SITE}/a`,
    page_title: '"No, says the board',
    page_referrer: 'https://t.co/x',
    useragent: PHONE,
  };
  const EVENTS = [VIEW, { ...VIEW, event: 'page_ping' }, { ...VIEW, useragent: BOT }];
  const asLine = (event) => {
    const cells = Array(131).fill('');
    for (const [name, position] of Object.entries(POSITIONS)) cells[position] = event[name];
    return cells.join('\t');
  };

  test.each([
    ['the enriched TSV', EVENTS.map(asLine).join('\n')],
    [
      'the same saved as CSV',
      `Export\n${EVENTS.map(asLine)
        .join('\n')
        .replace(/.+/g, (line) => stringify([line.split('\t')]).trimEnd())}`,
    ],
    ['the same below a title as wide as its rows', `Export${'\t'.repeat(130)}\n${EVENTS.map(asLine).join('\t\n')}\t`],
    ["a warehouse's table", jsonLines(...EVENTS)],
  ])('%s is in UTC', async (_, content) => {
    const { rows, summary } = await stage(save(content), { timezone: 'Asia/Tokyo' });
    expect(rows).toEqual([
      {
        timestamp: NOON,
        article_id: `${SITE}/a`,
        session_id: 's',
        user_id: 'u',
        click_id: VIEW.event_id,
        device: 'mobile',
        os: 'iOS',
        country: 'NA',
        referrer: 'social',
      },
    ]);
    expect(summary.dropped).toEqual({ 'other event': 1, bot: 1 });
  });
});

describe('access logs', () => {
  const line = (request, { from = '192.0.2.1', status = 200, referrer = '-', agent = DESKTOP, rest = '' } = {}) =>
    `${from} - - [14/Mar/2026:13:00:00 +0100] "${request} HTTP/2.0" ${status} 512 "${referrer}" "${agent}"${rest}\n`;
  const readersIn = async (content, options?) =>
    (await stage(save(content), {}, options)).rows.map(({ user_id }) => user_id);

  test('give successful page requests by people', async () => {
    const log = [
      line('GET /web-2.0?p=1', { referrer: 'android-app://com.google.android.gm/' }),
      line('GET /bl\\xC3\\xA5', { status: 304, referrer: `${SITE}/web-2.0?p=1` }),
      line('GET /c', { referrer: 'https://blog.example.org/', agent: PHONE }),
      ...['GET /site.css?v=2', 'GET /wp-json/wp/v2/posts', 'GET /feed/', 'POST /c', 'HEAD /c'].map((request) =>
        line(request),
      ),
      ...[301, 404].map((status) => line('GET /c', { status })),
      line('\\x16\\x03', { status: 400 }),
      ...[BOT, '-', 'curl/8.5.0'].map((agent) => line('GET /c', { agent })),
    ];
    const { rows, summary } = await stage(save(log.join('')));
    expect(rows).toMatchObject([
      { timestamp: NOON, article_id: '/web-2.0?p=1', referrer: 'email', device: 'desktop', os: 'Windows' },
      { article_id: '/bl%C3%A5', referrer: 'internal', user_id: rows[0].user_id },
      { article_id: '/c', referrer: 'other', device: 'mobile' },
    ]);
    expect(rows[2].user_id).not.toBe(rows[0].user_id);
    expect(summary.dropped).toEqual({ 'not a page': 5, 'not successful': 3, bot: 3 });
  });

  test('find the client behind a virtual host or a proxy', async () => {
    const readers = await readersIn(
      line('GET /a') +
        line('GET /a', { from: 'post.example:443 192.0.2.1' }) +
        line('GET /a', { from: '10.0.0.1', rest: ' "192.0.2.1, 10.0.0.2"' }) +
        line('GET /a', { from: '192.0.2.1, 10.0.0.2', rest: ' "-" 0.012' }) +
        line('GET /a', { from: '2001:db8::1' }),
    );
    expect(readers.map((reader) => reader === readers[0])).toEqual([true, true, true, true, false]);
  });

  test('hash a reader with a private salt that lasts, or else repeatably', async () => {
    const [ours, theirs] = [0, 1].map(() => ({ saltFile: join(scratchFolder(), 'site', 'salt') }));
    const reader = await readersIn(line('GET /a'), ours);
    expect(await readersIn(line('GET /b'), ours)).toEqual(reader);
    expect(await readersIn(line('GET /a'), theirs)).not.toEqual(reader);
    expect(statSync(ours.saltFile).mode & 0o777).toBe(0o600);
    expect(await readersIn(line('GET /a'))).toEqual(await readersIn(line('GET /a')));
    expect(await readersIn(line('GET /a'))).not.toEqual(await readersIn(line('GET /b')));
  });

  test('name a broken line without writing down its address', async () => {
    const path = save(`${line('GET /a')}\n${line('GET /b').slice(0, 60)}`);
    expect(await refusal(stage(path))).toMatch('line 3: the line is not in the combined log format');
    const { summary } = await stage(path, { input: { skipBadRows: true, skippedFolder: scratchFolder() } });
    expect(JSON.parse(readFileSync(summary.skippedFile, 'utf8'))).toEqual({
      file: path,
      line: 3,
      problem: expect.any(String),
    });
  });
});

describe('any other export', () => {
  const ROWS = [
    { type: 'page', at: NOON, who: { id: 7 }, page: { url: '/a', paid: false } },
    { type: 'track', at: 'never mind' },
    { type: 'screen', at: NOON, who: { id: 8 }, page: { url: '/b', paid: true } },
  ];
  const columns = { timestamp: 'at', user_id: 'who.id', article_id: 'page.url' };
  const pagesWhere = async (...where) =>
    (await stage(save(jsonLines(...ROWS)), { input: { columns, where } })).rows.map(({ article_id }) => article_id);

  test('is read by paths and filters, and the rows left out are not checked', async () => {
    expect(await pagesWhere('type=page', 'clicks.type=screen', 'articles.status=live')).toEqual(['/a', '/b']);
    expect(await pagesWhere('type!=track', 'page.paid=False')).toEqual(['/a']);
    expect(await refusal(pagesWhere('kind=page'))).toMatch('no column is named "kind" (--where)');
  });

  test('may name its pages in a column "url", and keeps a referrer that is no URL', async () => {
    const { rows } = await stage(save(`timestamp,user_id,url,referrer\n${NOON},u,${SITE}/a,push`));
    expect(rows).toEqual([{ timestamp: NOON, user_id: 'u', article_id: `${SITE}/a`, referrer: 'push' }]);
  });
});

test.each([
  ['https://news.google.com/read', 'aggregator'],
  ['android-app://com.google.android.googlequicksearchbox/', 'search'],
  ['https://l.facebook.com/', 'social'],
  ['https://mail.google.com/', 'email'],
  ['https://chatgpt.com/', 'assistant'],
  ['https://notgoogle.com/?from=google.com', 'other'],
  ['http://live.post.co.uk:8080/', 'internal'],
  ['https://herald.co.uk/', 'other'],
])('the referrer %s is %s', async (referrer, kind) => {
  expect((await loadReferrerKind())(referrer, 'https://www.post.co.uk/a')).toBe(kind);
});
