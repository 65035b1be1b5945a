import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { clicksIn, save } from '../../../packages/store/test/files/samples.ts';
import { evaluate } from '../../src/index.ts';
import { SMALL_ACR, SMALL_DAINN } from '../jobs/site.ts';
import * as forms from './exports.ts';

const site = forms.simulateSite({
  hours: 3,
  clicksPerHour: 300,
  archive: 100,
  bodyWords: 20,
  start: Date.UTC(2025, 2, 3, 8),
});

const settings = { ...SMALL_ACR, ...SMALL_DAINN };

/** A study's figures, and each step of a session that it scored. */
async function study(clicks, articles) {
  const out = scratchFolder();
  const predictions = join(out, 'predictions.jsonl');
  const files = { clicks: [save(clicks)], articles: [save(articles)] };
  const { results } = await evaluate({ ...files, out, predictions, settings });
  const steps = readFileSync(predictions, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ ranker, protocol }) => ranker === 'dainn' && protocol === 'sampled')
    .map(({ timestamp, position, target }) => `${timestamp} ${position} ${target}`);
  return {
    figures: results.map(({ ranker, protocol, metrics }) => `${ranker} ${protocol} ${Object.values(metrics)}`),
    steps,
  };
}

/** Negatives are drawn, and ties broken, by the session's id. So the CSV names its readers as the other form does. */
const plainStudy = (identityOf) => study(forms.plainClicks(site, identityOf), forms.plainArticles(site));

let plain;
beforeAll(async () => {
  plain = await plainStudy(forms.ga4Identity);
  expect(plain.steps.length).toBeGreaterThan(300);
});

test('GA4 with WordPress gives the sessions and figures of plain CSV', async () => {
  expect(await study(forms.ga4Events(site), forms.wordpressPosts(site))).toEqual(plain);
});

test('so does an access log with RSS', async () => {
  const log = forms.accessLog(site);
  const { figures, steps } = await study(log, forms.rssFeed(site));
  expect(steps).toEqual(plain.steps);
  const hashes = [...new Set((await clicksIn(save(log))).map(({ userId }) => userId))];
  expect(figures).toEqual((await plainStudy(({ reader }) => ({ user_id: hashes[reader] }))).figures);
});
