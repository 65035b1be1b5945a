import { DAY } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import type { Query } from '../context/query.ts';
import { logCount, logDuration, type SignalFamily } from './sheet.ts';

const AFFINITY_HALF_LIFE = 7 * DAY;
/** How many of the latest reads, and how many of the favourite categories, are followed up. */
const FOLLOWED_READS = 2;
const FAVOURITES = 3;
/** Reads since a candidate came out are counted up to this many. */
const MOST_PASSED = 8;

/** What a reader's history comes to. The last one is kept, since one query is asked about several lists in a row. */
class Profile {
  readonly reads = new KeyIndex();
  readonly categories = new KeyIndex();
  /** For each category: its decayed reads, and the log of the time since the latest. */
  affinities: number[] = [];
  absences: number[] = [];
  total = 0;
  /** The decayed mean log age that articles had when they were read. */
  age = 0;
  private query: Query | undefined;

  of(query: Query): this {
    if (query === this.query) return this;
    const { now, history } = query;
    this.query = query;
    this.reads.clear();
    this.categories.clear();
    [this.affinities, this.absences, this.total] = [[], [], 0];
    let ages = 0;
    history.articles.forEach((article, i) => {
      const time = history.times[i]!;
      const weight = Math.exp((Math.LN2 * (time - now)) / AFFINITY_HALF_LIFE);
      this.reads.add(article.key);
      this.total += weight;
      ages += weight * logDuration(article.ageAt(time));
      if (article.category === 0) return;
      const row = this.categories.add(article.category);
      if (row < this.affinities.length) this.affinities[row]! += weight;
      else {
        this.affinities.push(weight);
        this.absences.push(logDuration(now - time));
      }
    });
    this.age = ages / (this.total + 1);
    return this;
  }
}

const profile = new Profile();

/** What the reader's earlier visits say about a candidate. All alike for a new or anonymous reader. */
export const reader: SignalFamily = {
  perCandidate: 4 + 2,
  perQuery: 4,
  write(sheet, query) {
    const { candidates, values, stride } = sheet;
    const { now, history, context } = query;
    const { times } = history;
    const { reads, categories, affinities, absences, total, age } = profile.of(query);

    const mostPassed = Math.min(MOST_PASSED, times.length);
    for (let i = 0, at = sheet.columns(4); i < candidates.length; i++, at += stride) {
      const { key, category, appearedAt } = candidates[i]!;
      const row = categories.find(category);
      // An article that was already out at earlier reads has probably been seen and passed over. 0 is new since the last visit.
      let passed = 0;
      while (passed < mostPassed && times[passed]! > appearedAt) passed++;
      values[at] = reads.find(key) < 0 ? 0 : 1;
      values[at + 1] = logCount(passed);
      values[at + 2] = row < 0 ? 0 : logCount(affinities[row]!);
      values[at + 3] = row < 0 ? 0 : 3 - absences[row]!;
    }

    const follows = history.articles.slice(0, FOLLOWED_READS).map(({ key }) => context.counters.follows.from(key, now));
    sheet.meanShare(follows, 0);
    const favourites = highest(affinities, FAVOURITES);
    const tastes = favourites.map((row) => context.counters.tastes.from(categories.keys[row]!, now));
    sheet.meanShare(
      tastes,
      0,
      favourites.map((row) => affinities[row]! / (total + 0.1)),
    );

    sheet.note(Number(times.length > 0));
    sheet.note(times.length > 0 ? logDuration(now - times[0]!) : 0);
    sheet.note(logCount(total));
    sheet.note(age);
  },
};
