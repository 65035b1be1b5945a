/** What the protocols and rankers are, in an editor's words. */
import { byHeadlineMetric, chanceOf, PROTOCOLS, type ProtocolName } from '@nextread/nar';
import type { Settings } from '@nextread/shared';
import { count } from '@nextread/web/format';
import type { ProtocolNote, Summary } from '@nextread/web/report-data';

const PROTOCOL_MEANINGS: Record<ProtocolName | 'first-click', (candidates: number) => string> = {
  sampled: (candidates) =>
    `The next article is hidden among ${count(candidates - 1)} others drawn evenly from recent clicks.`,
  popular: (candidates) =>
    `Harder: the ${count(candidates - 1)} others are drawn by their popularity in the last hour.`,
  live: (candidates) => `What readers get: it must be found among all the live articles, about ${count(candidates)}.`,
  'first-click': (candidates) =>
    `The first article of a visit must be found before any click, among about ${count(candidates)}.`,
};

/**
 * Describes each protocol that has results. Chance uses the largest candidate set, since a model may rank a shortlist.
 */
export function protocolNotes({ results }: Summary): ProtocolNote[] {
  return PROTOCOLS.flatMap((name) => {
    const scored = results.filter((result) => result.protocol === name && result.predictions > 0);
    if (scored.length === 0) return [];
    const candidates = Math.max(...scored.map((result) => result.candidates ?? 0));
    const chance = byHeadlineMetric((metric) => chanceOf(candidates, metric));
    return { name, meaning: PROTOCOL_MEANINGS[name](candidates), chance };
  });
}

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

export function describeRanker(name: string, { variants }: Settings): string {
  if (Object.hasOwn(variants, name)) return `${variants[name]!.ranker}, with other settings.`;
  return RANKER_MEANINGS.get(name) ?? "A ranker of this site's own.";
}
