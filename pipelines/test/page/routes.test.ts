import { gzipSync } from 'node:zlib';
import { HOUR, MINUTE, resolveSettings, SECOND, startOfHour } from '@nextread/shared';
import { ingest, serve } from '../../src/index.ts';
import { KEY, READ_KEY, run } from '../server/site.ts';
import { BROWSER, clicksIn, fileOf, pathsOf, workspaceOf } from './workspace.ts';

const SITE = 'https://news.example';
const START = startOfHour(Date.now()) - HOUR;
const urlOf = (id) => `${SITE}/news/${id}`;
const idsOf = ({ items }) => items.map(({ article_id }) => article_id);

let [dir, server, now] = [];
afterEach(() => server?.close());

async function start(settings = {}) {
  now = START;
  dir = await workspaceOf(SITE, now);
  await restart(settings);
}

async function restart(settings = {}) {
  await server?.close();
  const given = { origins: [SITE], port: 0, logLevel: 'error', freshShare: 0, ...settings };
  server = await serve({ dir, settings: { server: given }, keys: { write: KEY, read: READ_KEY }, clock: () => now });
}

/** Each request comes a millisecond after the last. */
function post(route, body, headers = {}) {
  now++;
  const all = { origin: SITE, 'user-agent': BROWSER, ...headers };
  return fetch(`${server.url}/v1/page/${route}`, { method: 'POST', headers: all, body: JSON.stringify(body) });
}

async function view(id, body = {}, headers = {}) {
  const response = await post('views', { article: urlOf(id), view: 'new', boxes: [{}], ...body }, headers);
  expect(response.status).toBe(200);
  return response.json();
}

const reader = (method, id, key = KEY) =>
  fetch(`${server.url}/v1/readers/${id}`, { method, headers: { authorization: `Bearer ${key}` } });
const idIn = (token) => token.split('.')[0];

test('the routes are off until an origin is named, and then answer only that one', async () => {
  await start({ origins: [] });
  const off = await post('views', { article: 'a1', view: 'new' });
  expect([off.status, (await off.json()).error]).toEqual([403, expect.stringContaining('server.origins')]);

  await restart({ origins: 'HTTPS://News.Example/' });
  for (const origin of ['https://news.example.org', 'http://news.example', 'null', '']) {
    const response = await post('views', { article: 'a1', view: 'new' }, { origin });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  }
  expect(await clicksIn(dir)).toEqual([]);
  const { headers } = await post('views', {});
  expect([headers.get('access-control-allow-origin'), headers.get('set-cookie')]).toEqual([SITE, null]);

  const script = await fetch(`${server.url}/nextread.js`);
  expect(gzipSync(await script.text()).length).toBeLessThan(8000);
  const cached = await fetch(script.url, { headers: { 'if-none-match': script.headers.get('etag') } });
  expect(cached.status).toBe(304);
});

test.each([
  ['origins', 'news.example'],
  ['origins', 'https://news.example/sport'],
  ['origins', '*'],
  ['trustedProxies', 'my-proxy'],
  ['trustedProxies', '0.0.0.0/0'],
])('server.%s cannot be %s', (name, value) => {
  expect(() => resolveSettings({ server: { [name]: [value] } })).toThrow(`server.${name}`);
});

test('a page chooses no reader, time or filter, and sees no score and no unpublished article', async () => {
  await start();
  for (const body of [{ user_id: 'ada' }, { timestamp: START }, { boxes: [{ candidates: ['secret'] }] }])
    expect((await post('views', { article: 'a1', view: 'new', ...body })).status).toBe(400);
  expect((await post('views', { article: 'x'.repeat(40_000) })).status).toBe(413);

  const boxes = [{ count: 1000, placement: 'bad\0name' }];
  const [secret, missing] = [await view('secret', { boxes }), await view('missing', { boxes })];
  expect(secret).toMatchObject({ article_id: null, counted: false });
  expect(secret.lists[0].items).toEqual(missing.lists[0].items);
  expect(idsOf(secret.lists[0])).toEqual(Array.from({ length: 12 }, (_, index) => `a${index + 1}`));

  const { lists } = await view('a2', { referrer: urlOf('secret') });
  expect(Object.keys(lists[0])).toEqual(['request_id', 'items']);
  expect(lists[0].items[0]).toEqual({
    article_id: 'a1',
    title: 'Story a1',
    url: urlOf('a1'),
    teaser: 'What happened in a1.',
    image: `${SITE}/picture.svg`,
    category: 'news',
    published_at: new Date(START - MINUTE).toISOString(),
  });
  expect(await clicksIn(dir)).toMatchObject([{ article_id: 'a2', timestamp: now, device: 'desktop' }]);
});

test('a token outlasts a restart, and one that the server did not sign reaches nobody', async () => {
  await start();
  const { token } = await view('a1', { consent: true });
  await restart();
  const next = await view('a2', { consent: true, token });
  expect(next.token).toBe(token);
  expect(idsOf(next.lists[0])).not.toContain('a1');

  for (const forged of [idIn(token), `${idIn(token)}.${'A'.repeat(43)}`, `ada.${token.split('.')[1]}`]) {
    const answer = await view('a3', { consent: true, token: forged, view: undefined });
    expect(idIn(answer.token)).not.toBe(idIn(forged));
    expect(idsOf(answer.lists[0])).toContain('a1');
  }
  const optedOut = await view('a4', { consent: true, token }, { 'sec-gpc': '1' });
  expect(optedOut.token).toBeNull();
  expect((await clicksIn(dir)).map(({ user_id }) => user_id)).toEqual([idIn(token), idIn(token), null]);
});

test('without consent, each view and each step counts once', async () => {
  await start();
  await view('a1', { referrer: 'https://www.google.com/' });
  const { token, lists } = await view('a2', { referrer: `${urlOf('a1')}?utm_source=mail` });
  expect(token).toBeNull();
  expect(idsOf(lists[0])).toEqual(['a3', 'a4', 'a5', 'a6', 'a7']);
  await view('a2', { referrer: urlOf('a1'), view: 'repeat' });
  await view('a3', { referrer: urlOf('a2') });
  // Nobody is known to be on a8, so its view is recorded with the step.
  await view('a9', { referrer: urlOf('a8') });
  const clicks = await clicksIn(dir);
  expect(pathsOf(clicks)).toEqual([
    ['a1', 'a2', 'a3'],
    ['a8', 'a9'],
  ]);
  expect(clicks.slice(0, 2).map(({ referrer }) => referrer)).toEqual(['search', 'internal']);
  expect(JSON.stringify(clicks)).not.toMatch(/127\.0\.0\.1|Mozilla/);
});

test('bots get lists and count for nothing', async () => {
  await start();
  for (const agent of ['Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)', 'curl/8.5.0', '']) {
    const answer = await view('a1', { consent: true }, { 'user-agent': agent });
    expect(answer).toMatchObject({ counted: false, token: null });
    expect(answer.lists[0].items).toHaveLength(5);
  }
  expect(await clicksIn(dir)).toEqual([]);
});

describe('limits for each address', () => {
  async function countedOf(addresses, id, body = {}) {
    let counted = 0;
    for (const address of addresses) counted += (await view(id, body, { 'x-forwarded-for': address })).counted;
    return counted;
  }
  const many = (count, addressOf) => Array.from({ length: count }, (_, index) => addressOf(index + 1));

  test('twenty views from one address do not outrank four readers', async () => {
    await start({ trustedProxies: ['loopback'] });
    expect(
      await countedOf(
        many(4, (n) => `192.0.2.${n}`),
        'a11',
      ),
    ).toBe(4);
    // The proxy appends the address that it saw to whatever the client sent.
    expect(
      await countedOf(
        many(20, (n) => `192.0.2.${n}, 203.0.113.7:${4000 + n}`),
        'a12',
        { consent: true },
      ),
    ).toBe(3);
    expect(await countedOf(['::ffff:203.0.113.7'], 'a12')).toBe(0);
    expect(await countedOf(['203.0.113.7'], 'a1', { referrer: urlOf('a12') })).toBe(1);
    expect(
      await countedOf(
        many(10, (n) => `2001:db8:0:1::${n}`),
        'a10',
      ),
    ).toBe(3);
    expect(idsOf((await view('missing')).lists[0])[0]).toBe('a11');
    expect((await clicksIn(dir)).filter(({ article_id }) => article_id === 'a12')).toHaveLength(3);
  });

  test('a forwarded address is ignored by default, and the limits start again', async () => {
    await start({ maxAddressRequests: 10, maxAddressViews: 4 });
    expect(
      await countedOf(
        many(8, (n) => `192.0.2.${n}`),
        'a1',
      ),
    ).toBe(3);
    expect([(await view('a2')).counted, (await view('a3')).counted]).toEqual([true, false]);
    expect((await post('views', {})).status).toBe(429);
    now += MINUTE;
    expect((await view('a3')).counted).toBe(false);
    now = START + HOUR;
    expect((await view('a1')).counted).toBe(true);
  });
});

test("a reader's data can be exported and erased, with the write key alone", async () => {
  await start();
  const { token } = await view('a1', { consent: true });
  const id = idIn(token);
  await view('a2', { consent: true, token });
  await view('a3', { consent: true });
  for (const method of ['GET', 'DELETE'])
    expect([(await reader(method, id, READ_KEY)).status, (await reader(method, id, token)).status]).toEqual([403, 401]);

  const held = await (await reader('GET', id)).json();
  expect(held).toMatchObject({ user_id: id, forgotten: false });
  expect(held.clicks).toEqual(
    ['a1', 'a2'].map((article_id, index) => {
      const timestamp = new Date(START + 1 + index).toISOString();
      return { timestamp, article_id, user_id: id, device: 'desktop', os: 'Linux' };
    }),
  );
  expect(run(dir, 'export', '--user', id)).toEqual(held);

  expect(await (await reader('DELETE', id)).json()).toEqual({ clicks: 2 });
  expect(await (await reader('GET', id)).json()).toMatchObject({ forgotten: true, clicks: [] });
  const after = await view('a4', { consent: true, token });
  expect(after.token).toBeNull();
  expect(idsOf(after.lists[0])).toEqual(expect.arrayContaining(['a1', 'a2']));
  expect(JSON.stringify(await clicksIn(dir))).not.toContain(id);
});

test('an export adds only the articles and hours that the script did not count', async () => {
  await start();
  await view('a1');
  await view('a2', { consent: true });
  const row = (article_id, timestamp) => ({ timestamp, article_id, user_id: 'ga.17' });
  const covered = [row('a1', START + SECOND), row('a2', START + 59 * MINUTE)];
  const others = [row('a1', START - SECOND), row('a3', START + 2 * SECOND), row('a2', START + HOUR)];
  const result = await ingest('clicks', { dir, files: [fileOf('export.jsonl', [...covered, ...others])] });
  expect(result.dropped).toEqual({ 'counted by the page script': 2 });
  expect((await clicksIn(dir)).filter(({ user_id }) => user_id === 'ga.17')).toMatchObject(others);
});

test('seen boxes and clicks on listed items reach the experiment, and leave it with their reader', async () => {
  await start({ baselineShare: 1 });
  const boxes = ['unseen', 'seen', 'clicked', 'unlisted'].map((placement) => ({ placement }));
  const { token, lists } = await view('a1', { consent: true, boxes });
  const [unseen, seen, clicked, unlisted] = lists.map(({ request_id }) => ({ request_id }));
  await post('events', { type: 'seen', ...unseen }, { 'user-agent': 'Googlebot/2.1' });
  await post('events', { type: 'seen', ...seen });
  for (const _ of [1, 2]) await post('events', { type: 'click', ...clicked, article_id: idsOf(lists[2])[0] });
  await post('events', { type: 'seen', ...unlisted });
  await post('events', { type: 'click', ...unlisted, article_id: 'a1' });

  const held = async () => (await (await reader('GET', idIn(token))).json()).experiments;
  const counts = Object.fromEntries(
    (await held()).map(({ placement, answers, clicked }) => [placement, [answers, clicked]]),
  );
  expect(counts).toEqual({ unseen: [0, 0], seen: [1, 0], clicked: [1, 1], unlisted: [1, 0] });
  await reader('DELETE', idIn(token));
  expect(await held()).toEqual([]);
});
