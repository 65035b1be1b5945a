/** What each ranker is, in an editor's words. */
import type { Settings } from '@nextread/shared';

const RANKER_MEANINGS = new Map(
  Object.entries({
    dainn:
      "nextread's own model. It learns from the visit so far, the reader's earlier reads, the text and what others are reading.",
    chameleon:
      "A neural network for news, which reads the visit in order, with each article's content, age and popularity.",
    gru4rec: 'A neural network that reads the visit in order.',
    narm: 'A neural network that reads the visit in order, and weighs its most telling clicks.',
    'narm-e': "narm, with each click's context, such as the device.",
    hrnn: "A neural network that also remembers the reader's earlier visits.",
    'bpr-mf': 'Matrix factorisation: it learns which articles tend to be read together.',
    'v-sknn': 'What was read in the latest visits that resemble this one.',
    'co-occurrence': 'What is most often read in the same visit as the current article.',
    'sequential-rules': 'What is most often read soon after the current article.',
    'item-knn': 'What is read in the same visit as the current article, allowing for how popular each is.',
    'trending-rules': 'What is read right after the current article, mixed with what readers are turning to now.',
    'most-read': 'The usual "most read" box: the articles with the most clicks lately.',
    'recently-popular': "The articles that appear most often among the site's latest clicks.",
    popular: 'The articles with the most clicks of all time.',
    'content-based': 'The articles whose text is most like that of the current one.',
  }),
);

export function describeRanker(name: string, variants: Settings['variants'] = {}): string {
  if (Object.hasOwn(variants, name)) return `${variants[name]!.ranker}, with other settings.`;
  return RANKER_MEANINGS.get(name) ?? "A ranker of this site's own.";
}
