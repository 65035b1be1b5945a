import { existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { writeReport } from '../../src/report/index.ts';
import { madeUpContent, madeUpHours, studyOf } from './study.ts';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);
if (!executablePath) process.stderr.write('SKIPPED: the tests of report.html need chromium on the PATH.\n');

(executablePath ? describe : describe.skip)('report.html in Chromium', () => {
  let browser: Browser;
  let page: Page;
  /** Console messages, uncaught errors, and requests for anything but the page itself. */
  let disturbances: string[];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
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
    await page.locator(selector).first().hover({ force: true });
    return page.locator('[aria-label="tip"] text').textContent();
  };

  test("the answer and the leaderboard give summary.json's figures under every switch", async () => {
    const { summary } = await open(studyOf(madeUpHours()));
    const { metrics, margin } = summary.results[0];
    const answer = await page.textContent('#answer');
    for (const figure of [metrics['hr@5'], metrics['mrr@5'], margin['hr@5'].difference, ...margin['hr@5'].interval]) {
      expect(answer).toContain(figure.toFixed(3));
    }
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
    hours[6].results[0].slices.all.hits = [987];
    await open(studyOf(hours));

    await page.getByRole('button', { name: 'Coverage' }).click();
    expect(await texts('[data-column="coverage"]')).toEqual(['35.0%', '30.0%', '25.0%', '20.0%']);
    await page.getByRole('button', { name: 'Coverage' }).click();
    expect(await texts('[data-column="coverage"]')).toEqual(['20.0%', '25.0%', '30.0%', '35.0%']);

    expect((await lineOf('dainn').getAttribute('d')).match(/M/g)).toHaveLength(2);
    expect(await hover('#over-time circle')).toMatch(/3 Mar 2025, 06:00 UTC.*1,000 predictions.*0\.987\s+dainn/);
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
        experiment: [{ group: markup, answers: 1, clicked: 1 }],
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
    const hours = madeUpHours();
    hours[30].rankers[0].verdict = 'refused-worse';
    const experiment = [
      { group: 'dainn', answers: 100, clicked: 50 },
      { group: 'popular', answers: 0, clicked: 0 },
    ];
    const study = studyOf(hours, { ...madeUpContent(), simulated: true, experiment });
    await open(study, { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    expect(await page.textContent('.simulated')).toContain('Simulated data');
    expect(await page.textContent('#experiment table')).toContain('40.4% to 59.6%');
    expect(await page.textContent('#training table')).toMatch(/4 Mar 2025, 06:00.*Refused/);
    expect(await page.textContent('#provenance')).toMatch(/10 without a time.*seed=1/s);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background()).toBe('rgb(20, 22, 26)');
    await page.emulateMedia({ media: 'print' });
    expect(await background()).toBe('rgb(255, 255, 255)');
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
  });

  test('the fullest charts make a small page', async () => {
    const rankers = ['dainn', ...Array.from({ length: 13 }, (_, i) => `baseline-${i}`)];
    // 400 hours are the most points that a chart has. A year is pooled into 365.
    const { bytes } = await open(studyOf(madeUpHours({ hours: 400, warmup: 0, rankers })));
    expect(await page.locator('#over-time [aria-label="line"]').count()).toBe(14);
    expect(bytes).toBeLessThan(2e6);
  });
});
