import { once } from 'node:events';
import { createServer } from 'node:http';
import { MINUTE } from '@nextread/shared';
import axe from 'axe-core';
import { describeInChromium, launchChromium } from '../chromium.ts';
import { startServer, until } from '../server/site.ts';
import { BROWSER, clicksIn, pathsOf, workspaceOf } from './workspace.ts';

const BOX = '<next-read placement="article"><a href="/">All the news</a></next-read>';
const STUB = 'window.nextread ??= { consent(given) { this.given = given; } }; nextread.consent(true);';

describeInChromium('the page script, with the site and the server on two origins', () => {
  let [browser, site, siteUrl, dir, server, page, markup] = [];
  /** Uncaught errors and console messages, which include every breach of the content security policy. */
  let disturbances;

  function respond({ url }, response) {
    const path = url.split('?')[0];
    if (path === '/picture.svg')
      return response
        .setHeader('content-type', 'image/svg+xml')
        .end('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>');
    if (path === '/consent.js') return response.setHeader('content-type', 'text/javascript').end(STUB);
    const policy = `default-src 'none'; script-src 'self' ${server.url}; connect-src ${server.url}; img-src 'self'; require-trusted-types-for 'script'`;
    response.setHeader('content-security-policy', policy).setHeader('content-type', 'text/html; charset=utf-8');
    return response.end(`<!doctype html><html lang="en"><head><title>${path}</title>
      <link rel="canonical" href="${path}"><link rel="icon" href="/picture.svg">
      <script async src="${server.url}/nextread.js"></script></head>
      <body><main><h1>${path}</h1>${markup}</main></body></html>`);
  }

  beforeAll(async () => {
    browser = await launchChromium({ ignoreDefaultArgs: ['--disable-back-forward-cache'] });
    site = createServer(respond).listen(0, '127.0.0.1');
    await once(site, 'listening');
    siteUrl = `http://127.0.0.1:${site.address().port}`;
    dir = await workspaceOf(siteUrl, Date.now() - MINUTE);
    const settings = { 'server.origins': siteUrl, 'server.maxAddressArticleViews': 1000, 'server.freshShare': 0 };
    server = await startServer(dir, settings);
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });

  /** The clicks of this test. */
  let clicks;
  /** The bodies that this test's page has posted to `/v1/page/events`. */
  let events;
  beforeEach(async () => {
    const begun = Date.now();
    clicks = async () => (await clicksIn(dir)).filter(({ timestamp }) => timestamp >= begun);
    [markup, disturbances, events] = [BOX, [], []];
    page = await (await browser.newContext({ userAgent: BROWSER })).newPage();
    page.on('pageerror', (error) => disturbances.push(error.message));
    page.on('console', (message) => message.text().includes('net::ERR') || disturbances.push(message.text()));
    page.on('request', (request) => request.url().endsWith('/events') && events.push(request.postDataJSON()));
  });
  afterEach(async () => {
    await page.context().close();
    expect(disturbances).toEqual([]);
  });

  /** Runs `action`, and gives the ids in the list that it leads to, once that is on the page. */
  async function listAfter(action) {
    await page.evaluate(() => document.querySelector('next-read ul')?.setAttribute('data-old', ''));
    await action();
    // Playwright's own waiting does not follow a page that comes back from the back/forward cache.
    const read = () =>
      [...document.querySelectorAll('next-read ul:not([data-old]) li')].map((row) => row.dataset.article);
    let ids = [];
    await until(async () => {
      ids = await page.evaluate(read).catch(() => []);
      return ids.length > 0;
    });
    return ids;
  }
  const open = (id) => listAfter(() => page.goto(`${siteUrl}/news/${id}`));
  const follow = (id) => listAfter(() => page.click(`[data-article="${id}"] a`));
  const goBack = () => listAfter(() => page.evaluate(() => void setTimeout(() => history.back())));
  const consent = (given) => page.evaluate((value) => nextread.consent(value), given);
  const readerId = () => page.evaluate(() => nextread.readerId());
  const stored = async () => ({
    ...(await page.context().storageState({ indexedDB: true })),
    session: await page.evaluate(() => sessionStorage.length),
  });
  const NOTHING = { cookies: [], origins: [], session: 0 };
  const showAll = () => {
    markup = '<next-read count="20"></next-read>';
  };

  async function violations() {
    await page.evaluate(axe.source);
    // axe would fetch style sheets, which the policy forbids.
    const results = await page.evaluate(() => window.axe.run({ preload: false }));
    expect(results.passes.map(({ id }) => id)).toEqual(expect.arrayContaining(['link-name', 'aria-required-children']));
    return results.violations;
  }

  test('the box shows styled links, pictures and teasers, and works by keyboard', async () => {
    expect(await open('a1')).toEqual(['a2', 'a3', 'a4', 'a5', 'a6']);
    const item = page.getByRole('listitem').first();
    expect(await item.getByRole('link', { name: 'Story a2', exact: true }).getAttribute('href')).toBe(
      `${siteUrl}/news/a2`,
    );
    expect(await item.locator('p').textContent()).toBe('What happened in a2.');
    expect(await item.locator('img').boundingBox()).toMatchObject({ width: 104, height: 78 });
    expect(await page.getByText('All the news').count()).toBe(0);
    expect(await violations()).toEqual([]);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    const next = await listAfter(() => page.keyboard.press('Enter'));
    expect(page.url()).toBe(`${siteUrl}/news/a3`);
    expect(next).toEqual(['a2', 'a4', 'a5', 'a6', 'a7']);
    expect(events).toContainEqual({ type: 'click', request_id: expect.any(String), article_id: 'a3' });
  });

  test('without consent nothing is stored, and steps count once, also around Back and reload', async () => {
    showAll();
    await open('a8');
    await follow('a9');
    await listAfter(() => page.reload());
    await follow('a10');
    expect(await goBack()).toContain('a10');
    expect(await stored()).toEqual(NOTHING);
    expect(pathsOf(await clicks())).toEqual([['a8', 'a9', 'a10']]);
    expect((await clicks()).map(({ user_id }) => user_id)).toEqual([null, null, null]);
  });

  test('with consent the reader is remembered and Back is followed, until it is withdrawn', async () => {
    showAll();
    await open('a1');
    await consent(true);
    await until(readerId);
    const id = await readerId();
    await follow('a2');
    await follow('a3');
    const back = await goBack();
    for (const read of ['a1', 'a2', 'a3']) expect(back).not.toContain(read);
    await follow('a4');
    const held = await server.ok('GET', `/v1/readers/${id}`);
    expect(held.clicks.map(({ article_id }) => article_id)).toEqual(['a1', 'a2', 'a3', 'a2', 'a4']);

    await consent(false);
    expect(await stored()).toEqual(NOTHING);
    expect(await follow('a5')).toContain('a1');
    expect(await server.ok('GET', `/v1/readers/${id}`)).toEqual(held);
  });

  test('consent can be given before the script loads, and Global Privacy Control overrides it', async () => {
    markup = `${BOX}<script src="/consent.js"></script>`;
    await open('a1');
    const id = await readerId();
    expect(await clicks()).toMatchObject([{ article_id: 'a1', user_id: id }]);
    expect(id).not.toBeNull();

    await page.addInitScript(() => Object.defineProperty(navigator, 'globalPrivacyControl', { value: true }));
    await open('a2');
    expect(await stored()).toEqual(NOTHING);
    expect((await clicks()).map(({ user_id }) => user_id)).toEqual([id, null]);
  });

  test('a box counts as seen only once it has been on the screen', async () => {
    markup = `<next-read id="top" count="1"></next-read>${'<br>'.repeat(200)}<next-read id="bottom" count="1"></next-read>`;
    const answer = page.waitForResponse(/views$/);
    await open('a1');
    const [top, bottom] = (await (await answer).json()).lists.map(({ request_id }) => ({ type: 'seen', request_id }));
    await until(() => events.length > 0);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    expect(events).toEqual([top]);
    await page.locator('#bottom').scrollIntoViewIfNeeded();
    await until(() => events.length > 1);
    expect(events).toEqual([top, bottom]);
  });

  test("a site's own template is filled in", async () => {
    markup = `<next-read article="a1" count="2"><template><a class="card"><b data-field="category"></b>
      <span data-field="title"></span></a><time data-field="published_at"></time><i data-field="other"></i></template></next-read>`;
    const [id] = await open('unknown');
    const row = page.locator('li').first();
    expect(await row.locator('a.card').getAttribute('href')).toBe(`${siteUrl}/news/${id}`);
    expect(await row.locator('[data-field]').allTextContents()).toEqual([
      'news',
      `Story ${id}`,
      expect.stringMatching(/, 20\d\d$/),
    ]);
    expect(pathsOf(await clicks())).toEqual([['a1']]);
    expect(await violations()).toEqual([]);
  });

  test('a single-page site gets a view and a list for each route, with or without a new canonical URL', async () => {
    showAll();
    await open('a5');
    const route = (id, setsCanonical) =>
      listAfter(() =>
        page.evaluate(
          ([path, sets]) => {
            history.pushState({}, '', path);
            if (sets) document.querySelector('link[rel=canonical]').href = path;
          },
          [`/news/${id}`, setsCanonical],
        ),
      );
    expect(await route('a6', true)).not.toContain('a6');
    expect(await route('a7', false)).not.toContain('a7');
    await listAfter(() => page.evaluate(() => document.body.append(document.createElement('next-read'))));
    expect(await goBack()).not.toContain('a6');
    expect(pathsOf(await clicks())).toEqual([['a5', 'a6', 'a7']]);
  });

  test('a pin and a ban show on the next page', async () => {
    const [first] = await open('a1');
    await server.ok('PUT', '/v1/rules/lead', {
      action: 'pin',
      articles: { article_id: 'a12' },
      position: 1,
      placements: ['article'],
    });
    await server.ok('PUT', '/v1/rules/legal', { action: 'ban', articles: { article_id: first } });
    const list = await open('a1');
    expect([list[0], list.length, list.includes(first)]).toEqual(['a12', 5, false]);
    for (const name of ['lead', 'legal']) await server.ok('DELETE', `/v1/rules/${name}`);
  });

  test('hostile text stays text, and only http(s) addresses are used', async () => {
    showAll();
    const title = '<img src=x onerror="document.title=1"></a><script>document.title=1</script> & "more"';
    const hostile = { title, teaser: title, url: `${siteUrl}/x?" onclick="`, image: 'javascript:document.title=1' };
    await server.ok('PUT', '/v1/articles/hostile', hostile);
    await server.ok('PUT', '/v1/articles/script', { title: 'Click', url: ' JaVa\tScript:document.title=1' });
    const answer = page.waitForResponse(/views$/);
    expect(await open('a1')).not.toContain('script');
    expect((await (await answer).json()).lists[0].items.map(({ article_id }) => article_id)).toContain('script');
    const parts = page.locator('[data-article="hostile"] *');
    expect(await parts.evaluateAll((all) => all.map((part) => [part.tagName, part.textContent, part.onclick]))).toEqual(
      [
        ['A', title, null],
        ['P', title, null],
      ],
    );
  });

  test("with the server dead, the element's own content stays or comes back", async () => {
    await open('a1');
    await server.stop('SIGKILL');
    await page.evaluate(() => history.pushState({}, '', '/news/a2'));
    await page.getByRole('link', { name: 'All the news' }).waitFor();
    expect(await page.locator('next-read').innerHTML()).toBe('<a href="/">All the news</a>');
    await page.goto(`${siteUrl}/news/a3`);
    expect(await page.getByRole('link', { name: 'All the news' }).isVisible()).toBe(true);
  });
});
