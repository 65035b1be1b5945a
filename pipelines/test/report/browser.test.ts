import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { writeReport } from '../../src/report/index.ts';
import { describeInChromium, launchChromium } from '../chromium.ts';
import { madeUpContent, madeUpExperiment, madeUpHours, START, studyOf } from './study.ts';

describeInChromium('report.html in Chromium', () => {
  let browser: Browser;
  let page: Page;
  /** Console messages, uncaught errors, and requests for anything but the page itself. */
  let disturbances: string[];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    expect(disturbances).toEqual([]);
  });

  async function open(study, options = {}) {
    const folder = scratchFolder();
    await writeReport(study, folder);
    const file = join(folder, 'report.html');
    const url = pathToFileURL(file).href;
    page = await browser.newPage(options);
    disturbances = [];
    page.on('console', (message) => disturbances.push(message.text()));
    page.on('pageerror', (error) => disturbances.push(error.message));
    page.on('request', (request) => request.url() === url || disturbances.push(request.url()));
    await page.goto(url);
    return { summary: JSON.parse(readFileSync(join(folder, 'summary.json'), 'utf8')), bytes: statSync(file).size };
  }

  const texts = (selector) => page.locator(selector).allTextContents();
  const lineOf = (ranker) => page.locator(`#over-time [aria-description="${ranker}"] path`);
  const hover = async (selector) => {
    const target = page.locator(selector).first();
    await target.hover({ force: true });
    return target.evaluate((mark) => mark.closest('.explorable').nextElementSibling.textContent);
  };
  const violations = async () => {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run()');
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  };
  const fullStudy = () => {
    const hours = madeUpHours();
    hours[30].rankers[0].verdict = 'refused-worse';
    return studyOf(hours, { ...madeUpContent(), simulated: true, experiment: madeUpExperiment(), rolledBackTo: START });
  };

  test("the answer and the leaderboard give summary.json's figures under every switch", async () => {
    const { summary } = await open(studyOf(madeUpHours()));
    const [papers, live] = ['sampled', 'live'].map((name) => summary.results.find(({ protocol }) => protocol === name));
    const percent = (share) => `${(100 * share).toFixed(1)}%`;
    expect(await page.textContent('h1')).toContain(percent(live.metrics['hr@5']));
    const { relative, relativeInterval } = live.margin['hr@5'];
    for (const figure of [relative, ...relativeInterval])
      expect(await page.textContent('#answer')).toContain(percent(figure));
    expect((await texts('.figure')).slice(2)).toEqual(['hr@5', 'mrr@5'].map((name) => papers.metrics[name].toFixed(3)));
    expect(await page.textContent('.protocols')).toContain((5 / 51).toFixed(3));
    expect(await page.locator('.simulated').count()).toBe(0);

    const lines = new Set();
    for (const protocol of ['live', 'popular', 'sampled']) {
      for (const metric of ['mrr@5', 'hr@5']) {
        await page.check(`[value="${protocol}"]`);
        await page.check(`[value="${metric}"]`);
        const results = summary.results.filter((result) => result.protocol === protocol);
        expect(await texts('#leaderboard tbody th')).toEqual(results.map(({ ranker }) => ranker));
        expect(await texts(`[data-column="${metric}"]`)).toEqual(results.map((one) => one.metrics[metric].toFixed(3)));
        expect(await texts('[data-column="median"]')).toEqual(results.map((one) => one.median[metric].toFixed(3)));
        expect(await hover('#spread [aria-label="bar"] > *')).toContain(
          `median ${results[0].median[metric].toFixed(3)}`,
        );
        lines.add(await lineOf('dainn').getAttribute('d'));
      }
    }
    expect(lines.size).toBe(6);
  });

  test('the leaderboard sorts, the legend hides, a line breaks at an empty hour, and hovering gives values', async () => {
    const hours = madeUpHours({ hours: 13, predictionsAt: (hour) => (hour === 9 ? 0 : 1000) });
    hours[6].results.find(({ protocol }) => protocol === 'live').slices.all.hits = [987];
    await open(studyOf(hours));

    await page.getByRole('button', { name: 'Coverage' }).click();
    expect(await texts('[data-column="coverage"]')).toEqual(['35.0%', '30.0%', '25.0%', '20.0%']);
    await page.getByRole('button', { name: 'Coverage' }).click();
    expect(await texts('[data-column="coverage"]')).toEqual(['20.0%', '25.0%', '30.0%', '35.0%']);

    expect((await lineOf('dainn').getAttribute('d')).match(/M/g)).toHaveLength(2);
    expect(await hover('#over-time circle')).toMatch(
      /3 Mar 2025, 06:00\s?–\s?07:00 UTC: 1,000 predictions\s*dainn 0\.987/,
    );
    expect(await lineOf('item-knn').count()).toBe(1);
    await page.locator('#over-time').getByRole('button', { name: 'item-knn' }).click();
    expect(await lineOf('item-knn').count()).toBe(0);
  });

  test('markup in any text stays text', async () => {
    const markup = `</script></title></noscript><!--<script><img src=x onerror="console.error('ran')">`;
    const { articles, acr, embeddings } = madeUpContent();
    await open(
      studyOf(madeUpHours({ rankers: ['dainn', markup] }), {
        articles: articles.map(({ id }) => ({ id, title: markup, category: markup })),
        embeddings,
        acr: { ...acr, categories: [{ category: markup, articles: 1, accuracy: 1 }] },
        source: markup,
        command: markup,
        experiment: madeUpExperiment(markup),
      }),
    );
    expect(await page.title()).toContain(markup);
    expect(new Set(await texts('.session bdi'))).toEqual(new Set([markup]));
    expect(await hover('#map [aria-label="dot"] path')).toContain('<img');
    expect(await page.locator('img').count()).toBe(0);
  });

  test('charts that were drawn without room fill the page once there is some', async () => {
    await open(studyOf(madeUpHours(), madeUpContent()), { viewport: { width: 1, height: 1 } });
    await page.setViewportSize({ width: 1200, height: 800 });
    await page.waitForSelector('#spread svg[width="1040"]');
  });

  test('a full report fits a phone, and follows dark mode except in print', async () => {
    await open(fullStudy(), { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    expect(await page.textContent('.simulated')).toContain('Simulated data');
    expect(await page.textContent('#experiment table')).toContain('30.0%');
    expect(await page.textContent('#training table')).toMatch(/4 Mar 2025, 06:00.*Refused/);
    expect(await page.textContent('#provenance')).toMatch(/10 without a time.*seed=1/s);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    const isCut = (cell) => cell.scrollWidth > cell.clientWidth || cell.getBoundingClientRect().right > 344;
    for (const cell of await page.locator('#experiment td').all()) expect(await cell.evaluate(isCut)).toBe(false);
    expect(await violations()).toEqual([]);

    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background()).toBe('rgb(20, 22, 26)');
    await page.emulateMedia({ media: 'print' });
    expect(await background()).toBe('rgb(255, 255, 255)');
  });

  test('the experiment follows the opening, a rollback is told, and axe finds nothing', async () => {
    await open(fullStudy());
    expect((await texts('h2'))[0]).toBe('Did readers click?');
    expect(await texts('.verdict b')).toEqual([
      'Readers click more with dainn.',
      'No winner yet: the difference could be chance.',
    ]);
    expect(await page.textContent('header')).toContain('The model is rolled back');
    expect(await texts('#rankers dt')).toEqual(['dainn', 'sequential-rules', 'item-knn', 'recently-popular']);
    await page.locator('#over-time').getByRole('button', { name: 'item-knn' }).click();
    expect(await violations()).toEqual([]);
  });

  test('the keyboard reaches every chart, and a pooled point names its whole period', async () => {
    await open({
      ...fullStudy(),
      hours: madeUpHours({ hours: 120, predictionsAt: (hour) => (hour >> 1 === 4 ? 0 : 110) }),
    });
    expect(await page.getByRole('slider').count()).toBe(await page.locator('svg.chart').count());
    const slider = page.getByRole('slider', { name: 'HR@5 under live, over time' });
    expect(await slider.getAttribute('aria-valuetext')).toMatch(/06:00\s?–\s?08:00 UTC: 220 predictions, .*dainn 0\./);
    await slider.press('ArrowRight');
    expect(await slider.getAttribute('aria-valuetext')).toMatch(/08:00\s?–\s?10:00 UTC: nothing was scored$/);
  });

  test('the map finds a title, and on a phone every title is written within the screen', async () => {
    const content = madeUpContent();
    content.articles[5] = { ...content.articles[5], title: `A Needle ${'long'.repeat(40)}` };
    await open(studyOf(madeUpHours(), content), { viewport: { width: 390, height: 800 }, hasTouch: true });
    const readout = page.locator('#map .readout');
    const titles = new Set();
    for (const position of [
      { x: 2, y: 2 },
      { x: 350, y: 2 },
      { x: 2, y: 350 },
      { x: 350, y: 350 },
    ]) {
      await page.locator('#map .explorable').tap({ position });
      titles.add(await readout.locator('b').textContent());
    }
    expect(titles.size).toBeGreaterThan(1);
    await page.getByLabel('Find a title').fill('needle a');
    expect(await page.textContent('#map [role="status"]')).toBe('1 article found');
    expect(await readout.textContent()).toContain('A Needle');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });

  test("it says what stands in for dates and readers, and shows sessions whichever ranker's they are", async () => {
    const hours = madeUpHours({ rankers: ['recently-popular', 'dainn'] });
    for (const { slices } of hours.flatMap(({ results }) => results)) delete slices['reader:returning'];
    await open(studyOf(hours));
    expect(await page.textContent('#slices')).toMatch(/No publication dates were found.*No reader was recognised/s);
    expect(await page.textContent('#sessions .lead')).toContain('What recently-popular offered');
  });

  test.each([
    ['no clicks', { hours: 0 }, 'Nothing was scored'],
    ['only warm-up', { hours: 3 }, 'Nothing was scored'],
    ['no predictions', { predictionsAt: () => 0 }, 'Nothing was scored'],
    ['one hour of one ranker', { hours: 1, warmup: 0, rankers: ['dainn'], protocols: ['live'] }, 'dainn has'],
    ['baselines only', { rankers: ['item-knn', 'popular'] }, 'item-knn has'],
  ])('a run with %s', async (_, options, title) => {
    await open(studyOf(madeUpHours(options)));
    expect(await page.textContent('h1')).toContain(title);
    expect(await page.innerHTML('main')).not.toMatch(/NaN|undefined|Infinity/);
    expect(await violations()).toEqual([]);
  });

  test('the fullest charts make a small page', async () => {
    const rankers = ['dainn', ...Array.from({ length: 13 }, (_, i) => `baseline-${i}`)];
    // 400 hours are the most points that a chart has. A year is pooled into 365.
    const { bytes } = await open(studyOf(madeUpHours({ hours: 400, warmup: 0, rankers })));
    expect(await page.locator('#over-time [aria-label="line"]').count()).toBe(14);
    expect(bytes).toBeLessThan(2e6);
  });
});
