import { DAY } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { FOLLOWED } from '../context/counters.ts';
import { logCount, logDuration, logScale, type SignalFamily } from './sheet.ts';

const AFFINITY_HALF_LIFE = 7 * DAY;

const reads = new KeyIndex();
const categories = new KeyIndex();

/** What the reader's earlier visits say about a candidate. All zero for a new or anonymous reader. */
export const reader: SignalFamily = {
  perCandidate: 6 + 2,
  perQuery: 3,
  write(sheet, { context, now, history }) {
    const { candidates, values, stride } = sheet;
    reads.clear();
    categories.clear();
    const readAt: number[] = [];
    const affinities: number[] = [];
    let total = 0;
    history.articles.forEach(({ key, category }, i) => {
      const weight = 2 ** ((history.times[i]! - now) / AFFINITY_HALF_LIFE);
      readAt[reads.add(key)] ??= history.times[i]!;
      const row = categories.add(category);
      affinities[row] = (affinities[row] ?? 0) + (category ? weight : 0);
      total += weight;
    });

    const lastVisit = history.times[0];
    const away = lastVisit === undefined ? 0 : logDuration(now - lastVisit);
    const found = sheet.find(reads);
    for (let i = 0, at = sheet.columns(6); i < candidates.length; i++, at += stride) {
      const candidate = candidates[i]!;
      const read = found[i]!;
      const row = categories.find(candidate.category);
      const affinity = row < 0 ? 0 : affinities[row]!;
      values[at] = read < 0 ? 0 : 1;
      values[at + 1] = read < 0 ? 0 : logDuration(now - readAt[read]!);
      // An article that was already out at the last visit has probably been seen and passed over.
      values[at + 2] = lastVisit !== undefined && candidate.appearedAt > lastVisit ? 1 : 0;
      values[at + 3] = lastVisit === undefined ? 0 : logDuration(candidate.ageAt(now)) - away;
      values[at + 4] = logCount(affinity);
      values[at + 5] = logScale(1 + (32 * affinity) / (total + 1));
    }

    const follows = history.articles.slice(0, 2 * FOLLOWED).map(({ key }) => context.counters.follows.from(key, now));
    sheet.meanShare(follows.slice(0, 2), 0);
    sheet.meanShare(follows.slice(2), 0);
    sheet.note(Number(lastVisit !== undefined));
    sheet.note(away);
    sheet.note(logCount(total));
  },
};
