/**
 * What readers lately went on to from the current article, smoothed towards what they go on to from anywhere:
 *
 *   score = transitions at several half-lives + share of onward clicks × min(limit, base + growth × outflow)
 *
 * A quiet site has few onward clicks to go by, so their share is smoothed in turn towards that of the last hours' clicks.
 */
import { idsOf } from '../context/candidate-ids.ts';
import { EVERYONE, POPULARITY, TRANSITIONS } from '../context/counters.ts';
import { currentClick } from '../context/query.ts';
import { immediate, type Ranker } from '../recommend/ranker.ts';
import type { RankerSetup } from '../training/setup.ts';

const ONWARD = { 2: POPULARITY.onwardMinutes2, 10: POPULARITY.onwardMinutes10, 60: POPULARITY.onwardHour };

export function trendingRules({ settings }: RankerSetup): Ranker {
  const options = settings.rankers['trending-rules'];
  const onward = ONWARD[options.trendMinutes];

  return immediate((query, candidates, scores) => {
    const { context, now } = query;
    const { articles } = idsOf(query, candidates);
    const next = context.counters.transitions.from(currentClick(query).article.key, now);
    const clicks = context.counters.popularity.from(EVERYONE, now);
    const outflow = next.total(TRANSITIONS.minutes90);
    const trendWeight = Math.min(options.trendLimit, options.trendBase + options.trendGrowth * outflow);
    const perOnward = trendWeight / (clicks.total(onward) + options.trendPrior + Number.EPSILON);
    const perAny = (perOnward * options.trendPrior) / (clicks.total(POPULARITY.hours6) + Number.EPSILON);

    const inNext = next.offsetsOf(articles);
    const inClicks = clicks.offsetsOf(articles);
    for (let i = 0; i < scores.length; i++) {
      const offset = inNext[i]!;
      const own = inClicks[i]!;
      scores[i] =
        options.minutes10Weight * next.at(offset, TRANSITIONS.minutes10) +
        next.at(offset, TRANSITIONS.minutes90) +
        options.days2Weight * next.at(offset, TRANSITIONS.days2) +
        options.everWeight * next.at(offset, TRANSITIONS.ever) +
        perOnward * clicks.at(own, onward) +
        perAny * clicks.at(own, POPULARITY.hours6);
    }
  });
}
