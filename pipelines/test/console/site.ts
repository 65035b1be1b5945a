import { HOUR, MINUTE, startOfHour } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { trainNar } from '../../src/index.ts';
import { add, newsroom, SMALL_DAINN } from '../jobs/site.ts';

export const HOSTILE = `<img src=x onerror="document.title='hacked'"></bdi><script>alert(1)</script> \u202eevil & 'co'`;

const story = (article_id, title, more) => ({
  article_id,
  title,
  category: 'local',
  url: `https://news.example/local/${encodeURIComponent(article_id)}`,
  published_at: Date.now() - 30 * MINUTE,
  ...more,
});

/** Articles that nobody has read. */
const stories = () => [
  story('harbour', 'Harbour café reopens after the storm'),
  story('bridge', 'Bridge to close for repairs', { published_at: Date.now() - 400 * HOUR }),
  story('budget', 'Council’s budget leaks', { published_at: Date.now() + 5 * HOUR }),
  story('"><b id=x>/?#', HOSTILE, { category: HOSTILE, url: 'javascript:alert(1)' }),
];

/** A site whose model has learned its last `hours` whole hours, one checkpoint for each. */
export async function trainedSite({ hours = 3, clicksPerHour = 500 } = {}) {
  const start = startOfHour(Date.now()) - hours * HOUR;
  const { articles, clicks } = newsroom({ start, hours: hours + 1, clicksPerHour, articlesPerHour: 6, archive: 60 });
  const dir = scratchFolder();
  const settings = { ...SMALL_DAINN, replay: { rankers: ['dainn', 'most-read'] }, workspace: { checkpointSeconds: 0 } };
  await add(dir, 'articles', articles, { settings });
  await add(dir, 'articles', stories());
  const past = clicks.filter(({ timestamp }) => timestamp < Date.now());
  await add(dir, 'clicks', past);
  await trainNar({ dir, until: new Date(start + hours * HOUR) });
  return { dir, articles };
}

export async function emptySite() {
  const dir = scratchFolder();
  await add(dir, 'articles', stories());
  return dir;
}
