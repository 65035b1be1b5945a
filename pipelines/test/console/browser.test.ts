import { once } from 'node:events';
import { createServer } from 'node:http';
import { HOUR } from '@nextread/shared';
import axe from 'axe-core';
import { describeInChromium, launchChromium } from '../chromium.ts';
import { KEY, READ_KEY, startServer, until } from '../server/site.ts';
import { emptySite, HOSTILE, trainedSite } from './site.ts';

const SETTINGS = { 'server.freshShare': 0, 'server.archiveSeconds': 0.5 };
const HOSTILE_ID = '"><b id=x>/?#';

describeInChromium('the console', () => {
  let [browser, server, page] = [];
  /** Uncaught errors, dialogs, breaches of the content security policy, and requests to anywhere else. */
  let disturbances;

  beforeAll(async () => {
    server = await startServer((await trainedSite()).dir, SETTINGS);
    browser = await launchChromium();
    const context = await browser.newContext({ timezoneId: 'Asia/Tokyo', reducedMotion: 'reduce' });
    context.setDefaultTimeout(60_000);
    page = await context.newPage();
    page.on('pageerror', (error) => disturbances.push(error.message));
    page.on('dialog', (dialog) => disturbances.push(dialog.message()));
    page.on(
      'console',
      (message) => /Failed to load resource/.test(message.text()) || disturbances.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        request.url().startsWith(new URL(page.url()).origin) ||
        request.isNavigationRequest() ||
        disturbances.push(request.url()),
    );
  }, 300_000);
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  beforeEach(() => {
    disturbances = [];
  });
  afterEach(async () => {
    for (const kind of ['rules', 'placements'])
      for (const { name } of (await server.ok('GET', `/v1/${kind}`))[kind])
        await server.ok('DELETE', `/v1/${kind}/${encodeURIComponent(name)}`);
    expect(disturbances).toEqual([]);
  });

  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  const text = (selector) => page.locator(selector).innerText();
  const texts = (selector) => page.locator(selector).allTextContents();
  /** Clicks, and gives the console's report on the action. */
  async function act(target) {
    await target.click();
    return (await text('#message :is(.done, .failed) p')).replace(/[\u2068\u2069]/g, '');
  }
  /** Runs `action`, and waits for the view that it leads to. */
  async function navigate(action) {
    await page.evaluate(() => document.querySelector('h1')?.setAttribute('data-old', ''));
    await action();
    await page.locator('nav').waitFor();
    await page.locator('h1:not([data-old])').waitFor();
  }
  const follow = (name) => navigate(() => page.getByRole('link', { name, exact: true }).first().click());
  async function enterKey(key) {
    await page.getByLabel('Write key').fill(key);
    await button('Sign in').click();
  }
  async function open(params = {}, { url } = server) {
    await page.goto('about:blank');
    await page.goto(`${url}/console#${new URLSearchParams(params)}`);
    if ((await page.locator('h1').innerText()) === 'nextread console') await navigate(() => enterKey(KEY));
  }
  async function find(words, expected = 1) {
    await page.getByLabel('Find an article').fill(words);
    await page.getByText(`Showing ${expected} article,`).waitFor();
  }
  async function violations() {
    if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
    const found = (await page.evaluate('axe.run()')).violations.map(({ id, nodes }) => [
      id,
      nodes.map(({ html }) => html),
    ]);
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    return overflow > 0 ? [...found, 'wider than the screen'] : found;
  }
  const nextList = (more) => server.list({ session: ['harbour'], ...more });
  const rules = async () => (await server.ok('GET', '/v1/rules')).rules;

  test('a wrong key, or the read key, gets nothing', async () => {
    const statuses = [];
    const record = (response) => response.url().includes('/v1/') && statuses.push(response.status());
    page.on('response', record);
    await page.goto(`${server.url}/console/`);
    for (const [key, refusal] of [
      [`${KEY}x`, 'That is not the write key.'],
      [READ_KEY, 'That key can only ask for lists.'],
      ['clé', 'That is not the write key.'],
    ]) {
      await enterKey(key);
      await page.getByRole('alert').getByText(refusal).waitFor();
    }
    expect(await violations()).toEqual([]);
    // As when the key has been changed on the server.
    await page.evaluate(() => sessionStorage.setItem('nextread-console-key', 'an-old-key'));
    await page.reload({ waitUntil: 'commit' });
    await page.getByLabel('Write key').waitFor();
    page.off('response', record);
    expect(statuses).toEqual([401, 403, 401]);
    expect(await page.locator('nav').count()).toBe(0);
  });

  test('"Now" shows what each box lists and what is clicked, as the metrics do, and a preview is not counted', async () => {
    await open({ view: 'article', id: 'harbour', placement: 'sidebar' });
    const answers = [];
    for (const session_id of 'abcd')
      answers.push(await server.ask({ session: ['harbour'], session_id, placement: 'sidebar' }));
    const [{ request_id, items }] = answers;
    await server.click({ timestamp: Date.now(), session_id: 'a', article_id: items[2].article_id, request_id });
    await until(async () => (await server.ok('GET', '/v1/console/overview')).boxes[0]?.clicked);

    await follow('Now');
    expect(await texts('#boxes h3, #boxes .note')).toEqual(['sidebar', '4 shown, 1 clicked (25.0%)']);
    expect(await texts('#boxes tbody tr:first-child > *')).toEqual([items[2].title, '4', '1']);
    expect(await text('#problems')).toContain('no problem is known');
    expect(await server.metric('last_hour_boxes_shown{placement="sidebar"}')).toBe(4);
    expect(await server.metric('last_hour_boxes_clicked{placement="sidebar"}')).toBe(1);
    const [, , age, accuracy] = await texts('.figure');
    expect(parseInt(age, 10)).toBeCloseTo((await server.metric('model_age_seconds')) / 60, -1);
    expect(parseFloat(accuracy) / 100).toBeCloseTo(await server.metric('hit_rate{role="serving",ranker="dainn"}'), 2);
  });

  test('an article is found by title or URL, with why it is shown or not, and the list on its page', async () => {
    await open({ view: 'articles' });
    await find("council's LEAKS");
    await follow('Council’s budget leaks');
    expect(await text('.verdict')).toMatch(
      /^It is not shown. It is under embargo until \d+ \w+ \d{4}, \d\d:\d\d GMT\+9/,
    );

    await follow('Articles');
    await find('http://www.news.example/local/harbour/?utm_source=mail');
    await follow('Harbour café reopens after the storm');
    const { rank } = await server.ok('GET', '/v1/articles/harbour');
    expect(await text('.verdict')).toContain(`It may be shown. It is number ${rank} of`);
    const { items } = await server.ask({ session: ['harbour'] });
    expect(await texts('#preview li a')).toEqual(items.map(({ title }) => title));
    expect((await texts('#preview li small'))[0]).toMatch(/^Why: .*(read|age|follows)/);

    await navigate(() => page.locator('#preview li a').nth(1).click());
    await page.getByLabel('See where it ranks on another page').fill('cafe storm');
    await navigate(() => button(/^Harbour café/).click());
    expect(await text('.verdict')).toMatch(/It is number 2 of \d+ on the page of “.Harbour café/);
  });

  test('two clicks pin, boost or ban an article in the next list, and one undoes it', async () => {
    const before = await nextList();
    await open({ view: 'articles' });
    await find('bridge repairs');
    await button(/^Pin Bridge/).click();
    expect(await act(button('6 hours'))).toMatch(/^Pinned “Bridge to close for repairs” until /);
    expect(await nextList()).toEqual(['bridge', ...before.slice(0, 4)]);
    expect((Date.parse((await rules())[0].until) - Date.now()) / HOUR).toBeCloseTo(6, 1);
    await act(button('Undo'));
    expect(await nextList()).toEqual(before);

    await open({ view: 'article', id: 'harbour' });
    const row = (index) => page.locator('#preview li').nth(index);
    await button(/^Boost/, row(4)).click();
    await act(button('1 day'));
    const boosted = (await nextList()).indexOf(before[4]);
    expect(boosted).toBeLessThan(4);
    expect(await row(boosted).innerText()).toContain('boosted by a rule (3×)');
    await button(/^Boost/, row(boosted)).click();
    await act(button('1 week'));
    expect(await rules()).toHaveLength(1);

    await button(/^Ban/, row(boosted)).click();
    await act(button('No end'));
    expect(await nextList()).toEqual([...before.slice(0, 4), expect.not.stringMatching(`^${before[4]}$`)]);
  });

  test('a rule is made, changed, deleted and brought back', async () => {
    const categories = async () =>
      (await server.ask({ session: ['harbour'], count: 10 })).items.map(({ category }) => category);
    const [category] = await categories();
    await open({ view: 'rules' });
    await follow('New rule');
    expect(await act(button('Save'))).toContain('Add an article or a condition.');
    await page.getByLabel('Action').selectOption('Ban');
    await button(/^Add a condition/)
      .first()
      .click();
    await page.getByLabel('Value').fill(category);
    await page.getByLabel('Until').fill('2099-01-02T09:00');
    expect(await act(button('Save'))).toBe(`Saved: Ban any article with category “${category}”.`);
    expect(await rules()).toMatchObject([{ until: '2099-01-02T00:00:00.000Z' }]);
    expect(await categories()).not.toContain(category);

    await navigate(() => page.getByRole('link', { name: /^Change/ }).click());
    await page.getByLabel('Add an article').last().fill('bridge repairs');
    await button(/^Bridge/).click();
    expect(await act(button('Save'))).toContain('on the page of “Bridge to close for repairs”');
    expect(await categories()).toContain(category);
    await act(button(/^Undo the change/, page.locator('#changes li').first()));
    expect(await categories()).not.toContain(category);

    await act(button(/^Delete/));
    expect(await categories()).toContain(category);
    await act(button('Undo'));
    expect(await categories()).not.toContain(category);
  });

  test("a placement is made and changed, and an undo spares a colleague's later change", async () => {
    await open({ view: 'rules' });
    await follow('New placement');
    await page.getByLabel('Name').fill('local news');
    await page.getByLabel('Number of articles').fill('1000');
    expect(await act(button('Save'))).toMatch(/^count: .*100/);
    await page.getByLabel('Number of articles').fill('2');
    await page.getByRole('group', { name: 'Only these categories' }).getByLabel('local', { exact: true }).check();
    await act(button('Save'));
    expect(await nextList({ placement: 'local news' })).toEqual(['bridge']);

    await follow('Change local news');
    await page.getByRole('group', { name: 'Only these categories' }).getByLabel('local', { exact: true }).uncheck();
    await act(button('Save'));
    expect(await nextList({ placement: 'local news' })).toHaveLength(2);
    await server.ok('PUT', '/v1/placements/local news', { count: 3 });
    expect(await act(button('Undo'))).toContain('has been changed again since');
    expect(await nextList({ placement: 'local news' })).toHaveLength(3);
  });

  test('saving a form untouched loses nothing that was set through the API', async () => {
    const rule = {
      ...{ action: 'boost', factor: 0.25, placements: ['a', 'b'], from: '2020-01-01T00:00:01.500Z' },
      ...{ articles: { article_id: ['bridge', 'gone'], tags: ['x, y', 'z'] }, on: { paid: 'yes' } },
    };
    const placement = {
      ...{ count: 3, categories: ['Local'], exclude_categories: ['a, b'], max_age_hours: 1.5, exclude: ['bridge'] },
      ...{ exclude_read: false, max_per_category: 2, diversity: 0, candidates: ['harbour'], same: ['region'] },
    };
    for (const [view, definition] of Object.entries({ rule, placement })) {
      await server.ok('PUT', `/v1/${view}s/whole`, definition);
      await open({ view, name: 'whole' });
      expect(await act(button('Save'))).toMatch(/^Saved/);
      expect(await server.ok('GET', `/v1/${view}s`)).toEqual({ [`${view}s`]: [{ name: 'whole', ...definition }] });
    }
  });

  test('an experiment is started, read and stopped', async () => {
    const groupOf = async (user_id) => (await server.ask({ session: ['harbour'], user_id, placement: 'trial' })).group;
    await open({ view: 'experiment' });
    await page.getByLabel('The control group gets').selectOption('trending-rules');
    expect(await act(button('Start the experiment'))).toBe('Started a test of dainn against trending-rules.');
    await until(async () => !(await server.ask({ user_id: 'first' })).group.includes('no experiment'));
    const groups = await Promise.all(Array.from({ length: 40 }, (_, reader) => groupOf(`reader ${reader}`)));
    const sizes = ['dainn (treatment)', 'trending-rules (control)'].map(
      (name) => groups.filter((group) => group === name).length,
    );
    expect(Math.min(...sizes)).toBeGreaterThan(5);

    await navigate(() => page.reload());
    const trial = page.locator('div:has(> h4:text("Placement: trial"))');
    expect(await trial.locator('tr:has(th:text-is("Readers")) td').allTextContents()).toEqual(sizes.map(String));
    expect(await trial.locator('.verdict b').innerText()).toBe('Too early to tell.');
    await button('Stop the experiment').click();
    await act(button('Yes, stop the experiment'));
    await until(async () => (await server.ask({ user_id: 'first' })).group === 'dainn (no experiment)');
    expect(await trial.locator('.verdict b').innerText()).toBe('It ended undecided.');
  });

  test('the model is rolled back and promoted', async () => {
    const model = async () => (await server.ask({ session: ['harbour'] })).model;
    const newest = await model();
    await open({ view: 'model' });
    await button('Roll back').click();
    expect(await act(button('Yes, roll back'))).toMatch(/^Readers now get the model that learned until/);
    await until(async () => (await model()) < newest);
    expect(await server.metric('model_rolled_back')).toBe(1);
    await button('Promote').click();
    await act(button('Yes, promote'));
    await until(async () => (await model()) === newest);
    expect(await button('Promote').count()).toBe(0);
  });

  test('hostile titles and names stay text, and axe finds nothing, light and wide or dark and narrow', async () => {
    const name = '<i>"/?#&';
    await server.ok('PUT', `/v1/placements/${encodeURIComponent(name)}`, { categories: [HOSTILE] });
    await open({ view: 'articles' });
    await find('<script>');
    await button(/^Pin <img/).click();
    await act(button('1 hour'));
    expect((await nextList({ placement: name }))[0]).toBe(HOSTILE_ID);
    await until(async () =>
      (await server.ok('GET', '/v1/console/overview')).boxes.some((box) => box.placement === name),
    );

    const views = [
      { view: 'now' },
      { view: 'articles', q: HOSTILE },
      { view: 'article', id: HOSTILE_ID, placement: name },
      { view: 'article', id: 'harbour' },
      { view: 'rules' },
      { view: 'rule', name: (await rules())[0].name },
      { view: 'placement', name },
      { view: 'experiment' },
      { view: 'model' },
    ];
    for (const [index, params] of views.entries()) {
      await navigate(() => page.goto(`${server.url}/console#${new URLSearchParams(params)}`));
      if (index < 7) await page.getByText('<script>alert(1)</script>').locator('visible=true').first().waitFor();
      expect(await page.locator('main :is(img, script, i, #x, [href^=javascript])').count()).toBe(0);
      for (const [colorScheme, width] of [
        ['light', 1280],
        ['dark', 360],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        expect([params, colorScheme, await violations()]).toEqual([params, colorScheme, []]);
      }
    }
  }, 300_000);

  test("another origin cannot act or read through a signed-in editor's browser", async () => {
    await open();
    const model = (await server.ask({})).model;
    const other = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<body>'));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const watched = disturbances;
    disturbances = [];
    try {
      // In the editor's own tab, which holds the key.
      await page.goto(`http://127.0.0.1:${other.address().port}`);
      const rollback = page.waitForResponse(/rollback/);
      const outcomes = await page.evaluate(async (url) => {
        const attempt = (path, options) =>
          fetch(url + path, { credentials: 'include', ...options }).then(
            ({ type }) => type,
            () => 'blocked',
          );
        const frame = Object.assign(document.createElement('iframe'), { src: `${url}/console` });
        await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
        return [
          await attempt('/v1/model/rollback', { method: 'POST', mode: 'no-cors' }),
          await attempt('/v1/rules/theirs', {
            method: 'PUT',
            body: '{"action":"ban","articles":{"category":"local"}}',
          }),
          await attempt('/v1/console/overview'),
        ];
      }, server.url);
      expect(outcomes).toEqual(['opaque', 'blocked', 'blocked']);
      expect((await rollback).status()).toBe(401);
      expect(disturbances.join()).toContain("frame-ancestors 'none'");
    } finally {
      other.close();
    }
    await open({ view: 'rule', action: 'ban', article: 'harbour' });
    disturbances = watched;
    expect([await rules(), (await server.ask({})).model, await page.context().cookies()]).toEqual([[], model, []]);
  });

  test('a new site is told what it lacks, and what to do', async () => {
    const empty = await startServer(await emptySite());
    await open({}, empty);
    expect(await texts('#problems li')).toEqual([
      expect.stringMatching(/^There are no clicks. Add the page script/),
      expect.stringMatching(/^No model has been trained. Run the server with --jobs/),
    ]);
    expect(await texts('.figure')).toEqual(['0', '–', '–', '–']);
    expect(await violations()).toEqual([]);
    await follow('Model');
    expect(await text('#release')).toContain('nothing to roll back');
    await empty.stop();
    await follow('Rules');
    expect(await text('.warning')).toBe('The server cannot be reached.');
  });
});
