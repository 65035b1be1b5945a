import { checkedCall } from '../custom/call.ts';
import { loadCustom } from '../custom/load.ts';
import type { Ranker } from '../recommend/ranker.ts';
import { trendScorer } from '../recommend/trending.ts';
import type { RankerSetup } from '../training/setup.ts';

/** A user's ranker. Like a baseline it ranks the whole pool. Readers whom it does not handle get what is trending. */
export async function customRanker(source: string, setup: RankerSetup): Promise<Ranker> {
  const custom = await loadCustom('ranker', source, setup.objects);
  const call = checkedCall(`The ranker "${custom.name}" (${source})`, custom.score.bind(custom), setup);
  return {
    reach: 'pool',
    score(query, candidates) {
      const isHandled = query.clicks.length > 0 || custom.handlesEmptySession;
      const scores = isHandled ? call(query, candidates) : candidates.map(trendScorer(query));
      return () => scores;
    },
  };
}
