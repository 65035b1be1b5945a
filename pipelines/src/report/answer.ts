/** The report's title and opening sentence. */

import {
  byHeadlineMetric,
  chanceOf,
  FEWEST_HOURS,
  PROTOCOLS,
  type ProtocolName,
  type ResultSummary,
} from '@nextread/nar';
import { count, counted, days, percent, range, score, signedPercent, signedScore } from '@nextread/web/format';
import type { Answer, ProtocolNote, Summary } from '@nextread/web/report-data';

const DESCRIPTIONS: Record<ProtocolName, (candidates: number) => string> = {
  sampled: (candidates) =>
    `The next article is hidden among ${count(candidates - 1)} others drawn evenly from recent clicks.`,
  popular: (candidates) =>
    `Harder: the ${count(candidates - 1)} others are drawn by their popularity in the last hour.`,
  live: (candidates) => `What readers get: it must be found among all the live articles, about ${count(candidates)}.`,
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
    return { name, meaning: DESCRIPTIONS[name](candidates), chance };
  });
}

function comparison({ margin: { 'hr@5': margin }, baseline }: ResultSummary): string {
  if (!margin) return baseline ? 'It is a baseline: no model was scored.' : 'No baseline was scored beside it.';
  const { over, difference, relative, interval } = margin;
  const size = signedScore(difference) + (relative === null ? '' : ` (${signedPercent(relative)})`);
  const lead = `Its HR@5 margin over the best baseline, ${over}, is ${size}`;
  if (!interval) return `${lead}. An interval needs ${FEWEST_HOURS} scored hours.`;
  const doubt = interval[0] <= 0 && interval[1] >= 0 ? ', so this run cannot tell the two apart' : '';
  return `${lead}, with a 95% interval of ${range(interval)}${doubt}.`;
}

export function answerOf({ headline, results, source, scored }: Summary): Answer {
  const result = results.find(({ ranker, protocol }) => ranker === headline?.ranker && protocol === headline.protocol);
  if (!result) {
    const cause = results.some(({ unscored }) => unscored > 0)
      ? 'Too few different articles were being read to rank the next one against.'
      : 'No session had a second click in an hour that was due to be scored. The log may be no longer than the warm-up.';
    return { title: 'Nothing was scored', sentence: `There are no figures for ${source}. ${cause}` };
  }
  const { ranker, protocol, metrics, predictions, candidates } = result;
  // A hit rate means nothing without the number of candidates, so even the title gives it.
  const candidateSet = protocol === 'live' ? 'all live articles' : `${count(candidates)} candidates`;
  return {
    result,
    title: `Out of ${candidateSet}, ${ranker} has the next article in its top five ${percent(metrics['hr@5'])} of the time`,
    sentence:
      `On data from ${source}, ${days(scored!)}, ${ranker} scores HR@5 ${score(metrics['hr@5'])} and MRR@5 ${score(metrics['mrr@5'])} ` +
      `over ${counted(predictions, 'prediction')} under the ${protocol} protocol. ${comparison(result)}`,
  };
}
