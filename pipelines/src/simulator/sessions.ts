import { type Click, type ClickContext, type ClickHour, DAY, HOUR, mix, Random, SECOND } from '@nextread/shared';
import { NONE, type Schedule } from './schedule.ts';
import { REGIONS, SECTIONS } from './vocabulary.ts';

const ANONYMOUS_SHARE = 0.3;
/** The probability of another click, which makes sessions 2.9 clicks long on average. */
const CONTINUE_PROBABILITY = 0.65;
/** The probabilities that the next click is on the same story, or failing that in the same section. */
const SAME_STORY_PROBABILITY = 0.45;
const SAME_SECTION_PROBABILITY = 0.35;
/** The relative probabilities of opening an article outside the wanted section, and another region's local news. */
const OTHER_SECTION = 0.15;
const OTHER_REGION = 0.1;
/** The mean number of hours that a reader browses back from the newest article. A search covers the whole archive. */
const FRONT_PAGE_HOURS = 10;
const SEARCH_SHARE = 0.03;
/** How many articles a reader considers before ending the session. */
const MAX_ATTEMPTS = 30;

const DEVICES = ['mobile', 'mobile', 'desktop', 'tablet'];
const REFERRERS = ['direct', 'direct', 'social', 'search'];
/** By region, device and referrer. */
const CONTEXTS: ClickContext[][][] = REGIONS.map((region) =>
  DEVICES.map((device) => REFERRERS.map((referrer) => ({ device, region, referrer }))),
);

/** Traffic relative to the daily mean: lowest at 03:00 UTC, with a morning and an evening peak. */
function dailyCycle(time: number): number {
  const angle = (2 * Math.PI * (time - 3 * HOUR)) / DAY;
  return 1 - 0.55 * Math.cos(angle) - 0.3 * Math.cos(2 * angle);
}

/** Generates the sessions of one pass over the log. */
class SessionGenerator {
  private readonly random: Random;
  private sessions = 0;

  constructor(private readonly schedule: Schedule) {
    this.random = new Random(schedule.options.seed, 'audience');
  }

  /** Adds the clicks of the sessions that begin in the hour. Some of them fall after it. */
  addSessions(start: number, clicks: Click[]): void {
    const expected = this.schedule.options.clicksPerHour * dailyCycle(start + HOUR / 2) * (1 - CONTINUE_PROBABILITY);
    const sessions = Math.floor(expected + this.random.uniform());
    // Sessions begin in order, which leaves little for the sort by time to do.
    for (let session = 0; session < sessions; session++) {
      this.addSession(start + Math.floor(((session + this.random.uniform()) / sessions) * HOUR), clicks);
    }
  }

  private addSession(arrival: number, clicks: Click[]): void {
    const { schedule, random } = this;
    const { seed, readers } = schedule.options;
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
      const published = schedule.published(time);
      let article = current === undefined ? NONE : this.followStory(current, published, read);
      if (article === NONE) {
        const stays = current !== undefined && random.uniform() < SAME_SECTION_PROBABILITY;
        const section = stays ? schedule.section(current) : trait(random.uniform() < 0.7 ? 3 : 4, SECTIONS.length);
        article = this.browse(section, region, published, read);
      }
      if (article === NONE) return;
      read.push(article);
      const articleId = schedule.id(article);
      clicks.push(known ? { time, articleId, sessionId, userId, context } : { time, articleId, sessionId, context });
      time += Math.floor((15 + 240 * random.uniform() ** 2) * SECOND);
    } while (random.uniform() < CONTINUE_PROBABILITY);
  }

  /** The story's next article if it is published, or else the previous one. */
  private followStory(current: number, published: number, read: readonly number[]): number {
    if (this.random.uniform() > SAME_STORY_PROBABILITY) return NONE;
    const later = this.schedule.later[current]!;
    if (later !== NONE && later < published && !read.includes(later)) return later;
    const earlier = this.schedule.earlier[current]!;
    return read.includes(earlier) ? NONE : earlier;
  }

  private browse(section: number, region: number, published: number, read: readonly number[]): number {
    const { schedule, random } = this;
    const hours = random.uniform() < SEARCH_SHARE ? Infinity : -FRONT_PAGE_HOURS * Math.log(random.uniform());
    const first = Math.max(0, published - SECTIONS.length - Math.ceil(hours * schedule.options.articlesPerHour));
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const article = schedule.sample(first, published, random);
      let chance = schedule.section(article) === section ? 1 : OTHER_SECTION;
      if (schedule.isLocal(article) && schedule.region(article) !== region) chance *= OTHER_REGION;
      if (random.uniform() < chance && !read.includes(article)) return article;
    }
    return NONE;
  }
}

/** The log, an hour at a time. Hours without a click are left out. */
export function* simulateClicks(schedule: Schedule): Generator<ClickHour> {
  const generator = new SessionGenerator(schedule);
  let waiting: Click[] = [];
  for (let hour = 0; hour < schedule.options.hours; hour++) {
    const start = schedule.options.start + hour * HOUR;
    const clicks = waiting;
    generator.addSessions(start, clicks);
    clicks.sort((a, b) => a.time - b.time);
    waiting = clicks.splice(clicks.findLastIndex((click) => click.time < start + HOUR) + 1);
    if (clicks.length > 0) yield { start, clicks };
  }
}
