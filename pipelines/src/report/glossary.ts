/** What the protocols are, in an editor's words. */
import { byHeadlineMetric, chanceOf, PROTOCOLS, type ProtocolName } from '@nextread/nar';
import { count } from '@nextread/web/format';
import type { ProtocolNote, Summary } from '@nextread/web/report-data';

const PROTOCOL_MEANINGS: Record<ProtocolName, (candidates: number) => string> = {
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
