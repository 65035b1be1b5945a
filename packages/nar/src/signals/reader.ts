import { DAY } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import { FOLLOWS, TASTES } from '../context/counters.ts';
import type { Query } from '../context/query.ts';
import type { SignalFamily } from './family.ts';
import { logCount, logDuration } from './scales.ts';

const AFFINITY_HALF_LIFE = 7 * DAY;
/** How many of the latest reads, and how many of the favourite categories, are followed up. */
const FOLLOWED_READS = 2;
const FAVOURITES = 3;
/** Reads since a candidate came out are counted up to this many. */
const MOST_PASSED = 8;

/** A summary of a reader's history. The last one is kept, since one query is asked about several lists in a row. */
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

/** What the reader's earlier visits say about a candidate. All alike for a new or anonymous reader. */
export const reader: SignalFamily = (declare) => {
  const readBefore = declare.candidate('readBefore', 'Whether the reader has read it.');
  const passedOver = declare.candidate(
    'passedOver',
    'Their reads since it came out: 0 if it is new since their last visit.',
  );
  const affinity = declare.candidate('affinity', 'Their decayed reads of its category.');
  const categoryRecency = declare.candidate('categoryRecency', 'How lately they read its category.');
  const follows = declare.candidate('follows', 'Its share of what follows their last two reads.');
  const tastes = declare.candidate('tastes', 'Its share of what readers of their favourite categories read now.');
  const isReturning = declare.query('isReturning', 'Whether they have been here before.');
  const absence = declare.query('absence', 'The time since their last visit.');
  const activity = declare.query('activity', 'Their decayed number of reads.');
  const usualAge = declare.query('usualAge', 'How old articles tend to be when they read them.');
  const profile = new Profile();

  return (writer, query) => {
    const { candidates } = writer;
    const { now, history } = query;
    const { counters } = query.context;
    const { times } = history;
    const { reads, categories, affinities, absences, total, age } = profile.of(query);

    const mostPassed = Math.min(MOST_PASSED, times.length);
    for (let row = 0; row < candidates.length; row++) {
      const { key, category, appearedAt } = candidates[row]!;
      const index = categories.find(category);
      let passed = 0;
      while (passed < mostPassed && times[passed]! > appearedAt) passed++;
      writer.candidateSignal(row, readBefore, reads.find(key) < 0 ? 0 : 1);
      writer.candidateSignal(row, passedOver, logCount(passed));
      writer.candidateSignal(row, affinity, index < 0 ? 0 : logCount(affinities[index]!));
      writer.candidateSignal(row, categoryRecency, index < 0 ? 0 : 3 - absences[index]!);
    }

    const followers = history.articles.slice(0, FOLLOWED_READS).map(({ key }) => counters.follows.from(key, now));
    writer.meanShare(follows, followers, FOLLOWS.hours12);
    const favourites = highest(affinities, FAVOURITES);
    const likeMinded = favourites.map((index) => counters.tastes.from(categories.keys[index]!, now));
    const weights = favourites.map((index) => affinities[index]! / (total + 0.1));
    writer.meanShare(tastes, likeMinded, TASTES.hours2, weights);

    writer.querySignal(isReturning, Number(times.length > 0));
    writer.querySignal(absence, times.length > 0 ? logDuration(now - times[0]!) : 0);
    writer.querySignal(activity, logCount(total));
    writer.querySignal(usualAge, age);
  };
};
