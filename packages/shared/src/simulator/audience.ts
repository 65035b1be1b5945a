import { type Click, type ClickContext, type ClickHour, DAY, HOUR, SECOND } from '../domain.ts';
import { mix, Random } from '../random.ts';
import { type Desk, NONE } from './desk.ts';
import { REGIONS, SECTIONS } from './vocabulary.ts';

const ANONYMOUS_SHARE = 0.3;
/** The chance of another click, which makes sessions 2.9 clicks long on average. */
const READS_ON = 0.65;
/** The chances that the next click stays with the story, or failing that with the section. */
const STAYS_WITH_STORY = 0.45;
const STAYS_WITH_SECTION = 0.35;
/** How readily a reader opens an article outside the wanted section, and another region's local news. */
const OTHER_SECTION = 0.15;
const OTHER_REGION = 0.1;
/** The mean reach, in hours, of a look down the front page. A search covers the whole archive. */
const FRONT_PAGE_HOURS = 10;
const SEARCH_SHARE = 0.03;
/** The articles that a reader looks at before giving up. */
const PATIENCE = 30;

const DEVICES = ['mobile', 'mobile', 'desktop', 'tablet'];
const REFERRERS = ['direct', 'direct', 'social', 'search'];
/** By region, device and referrer. */
const CONTEXTS: ClickContext[][][] = REGIONS.map((region) =>
  DEVICES.map((device) => REFERRERS.map((referrer) => ({ device, region, referrer }))),
);

/** Traffic against the day's mean: lowest at 03:00 UTC, with a peak in the morning and another in the evening. */
function rhythm(time: number): number {
  const angle = (2 * Math.PI * (time - 3 * HOUR)) / DAY;
  return 1 - 0.55 * Math.cos(angle) - 0.3 * Math.cos(2 * angle);
}

/** The readers of one run through the log. */
class Audience {
  private readonly random: Random;
  private sessions = 0;

  constructor(private readonly desk: Desk) {
    this.random = new Random(desk.scale.seed, 'audience');
  }

  /** Adds the clicks of the sessions that begin in the hour. Some of them fall after it. */
  visitDuring(start: number, clicks: Click[]): void {
    const expected = this.desk.scale.clicksPerHour * rhythm(start + HOUR / 2) * (1 - READS_ON);
    const sessions = Math.floor(expected + this.random.uniform());
    // Sessions begin in order, which leaves little for the sort by time to do.
    for (let session = 0; session < sessions; session++) {
      this.visit(start + Math.floor(((session + this.random.uniform()) / sessions) * HOUR), clicks);
    }
  }

  private visit(arrival: number, clicks: Click[]): void {
    const { desk, random } = this;
    const { seed, readers } = desk.scale;
    const sessionId = `s${++this.sessions}`;
    const known = readers > 0 && random.uniform() > ANONYMOUS_SHARE;
    // Squaring makes a few readers regulars and most of them occasional.
    const reader = known ? Math.floor(readers * random.uniform() ** 2) : -this.sessions;
    const userId = known ? `r${reader + 1}` : undefined;
    const trait = (which: number, choices: number) => (mix(mix(seed, which), reader) >>> 0) % choices;
    const region = trait(1, REGIONS.length);
    const context = CONTEXTS[region]![trait(2, DEVICES.length)]![random.below(REFERRERS.length)]!;

    const read: number[] = [];
    let time = arrival;
    do {
      const current = read.at(-1);
      const published = desk.published(time);
      let article = current === undefined ? NONE : this.followStory(current, published, read);
      if (article === NONE) {
        const stays = current !== undefined && random.uniform() < STAYS_WITH_SECTION;
        const section = stays ? desk.section(current) : trait(random.uniform() < 0.7 ? 3 : 4, SECTIONS.length);
        article = this.browse(section, region, published, read);
      }
      if (article === NONE) return;
      read.push(article);
      const articleId = desk.id(article);
      clicks.push(known ? { time, articleId, sessionId, userId, context } : { time, articleId, sessionId, context });
      time += Math.floor((15 + 240 * random.uniform() ** 2) * SECOND);
    } while (random.uniform() < READS_ON);
  }

  /** The story's next article if it is out, or else the one before. */
  private followStory(current: number, published: number, read: readonly number[]): number {
    if (this.random.uniform() > STAYS_WITH_STORY) return NONE;
    const later = this.desk.later[current]!;
    if (later !== NONE && later < published && !read.includes(later)) return later;
    const earlier = this.desk.earlier[current]!;
    return read.includes(earlier) ? NONE : earlier;
  }

  private browse(section: number, region: number, published: number, read: readonly number[]): number {
    const { desk, random } = this;
    const hours = random.uniform() < SEARCH_SHARE ? Infinity : -FRONT_PAGE_HOURS * Math.log(random.uniform());
    const first = Math.max(0, published - SECTIONS.length - Math.ceil(hours * desk.scale.articlesPerHour));
    for (let looks = 0; looks < PATIENCE; looks++) {
      const article = desk.draw(first, published, random);
      let chance = desk.section(article) === section ? 1 : OTHER_SECTION;
      if (desk.isLocal(article) && desk.region(article) !== region) chance *= OTHER_REGION;
      if (random.uniform() < chance && !read.includes(article)) return article;
    }
    return NONE;
  }
}

/** The log, an hour at a time. Hours without a click are left out. */
export function* simulateClicks(desk: Desk): Generator<ClickHour> {
  const audience = new Audience(desk);
  let waiting: Click[] = [];
  for (let hour = 0; hour < desk.scale.hours; hour++) {
    const start = desk.scale.start + hour * HOUR;
    const clicks = waiting;
    audience.visitDuring(start, clicks);
    clicks.sort((a, b) => a.time - b.time);
    waiting = clicks.splice(clicks.findLastIndex((click) => click.time < start + HOUR) + 1);
    if (clicks.length > 0) yield { start, clicks };
  }
}
