/** The report's opening, in words. */
import { FEWEST_HOURS, type Margin, type ResultSummary, summariseResults } from '@nextread/nar';
import { count, counted, days, percent, range, signedPercent } from '@nextread/web/format';
import type { Answer, Comparison, Summary } from '@nextread/web/report-data';
import type { Study } from './study.ts';
import { byAccuracy, whyNothingScored } from './summary.ts';

/** The rankers that stand for a "most read" box, the closest first. */
const MOST_READ = ['most-read', 'recently-popular'];

/** The HR@5 margin of `result` over `alternative`, in the hours in which both were scored. */
function marginOver(
  alternative: string,
  { ranker, protocol }: ResultSummary,
  { hours, settings }: Study,
): Margin | null {
  const pair = hours.map((hour) => ({
    ...hour,
    results: hour.results.filter((one) => one.protocol === protocol && [ranker, alternative].includes(one.ranker)),
    rankers: hour.rankers.map((one) => ({ ...one, baseline: one.ranker === alternative })),
  }));
  return summariseResults(pair, settings.seed).find((one) => one.ranker === ranker)!.margin['hr@5'];
}

function contestSentence(label: string, { over, difference, relative, interval, relativeInterval }: Margin): string {
  const size = relative === null ? '' : `${percent(Math.abs(relative))} `;
  const often = difference === 0 ? 'as often as' : `${size}${difference > 0 ? 'more' : 'less'} often than`;
  const lead = `It does so ${often} ${label} (${over})`;
  if (!interval) return `${lead}. It takes ${FEWEST_HOURS} scored hours to say whether that could be chance.`;
  const couldBeChance = interval[0] <= 0 && interval[1] >= 0;
  const bounds = relativeInterval ? ` (95% interval: ${range(relativeInterval, signedPercent)})` : '';
  return `${lead}, ${couldBeChance ? 'which could be chance' : 'which is unlikely to be chance'}${bounds}.`;
}

/** Against "most read", and against the strongest of the other baselines where that is stronger. */
function comparisonsOf(result: ResultSummary, { results }: Summary, study: Study): Comparison[] {
  const baselines = results
    .filter((one) => one !== result && one.baseline && one.protocol === result.protocol && one.predictions > 0)
    .sort(byAccuracy)
    .map(({ ranker }) => ranker);
  const mostRead = MOST_READ.find((name) => baselines.includes(name));
  const strongest = `the strongest ${result.baseline ? 'other ' : ''}baseline`;
  const alternatives: [string | undefined, string][] =
    mostRead === baselines[0]
      ? [[mostRead, `"most read", ${strongest}`]]
      : [
          [mostRead, '"most read"'],
          [baselines[0], strongest],
        ];
  return alternatives.flatMap(([alternative, label]) => {
    const margin = alternative && marginOver(alternative, result, study);
    return margin ? { label, margin, sentence: contestSentence(label, margin) } : [];
  });
}

/** The ranker that serves, else the headline's. It is under `live` where that was scored. */
function leadingResult({ results, headline }: Summary, { serving }: Study): ResultSummary | undefined {
  const scoredFor = (ranker?: string) => results.filter((one) => one.ranker === ranker && one.predictions > 0);
  const own = [scoredFor(serving), scoredFor(headline?.ranker)].find((some) => some.length > 0);
  return own?.find(({ protocol }) => protocol === 'live') ?? own?.[0];
}

export function answerOf(study: Study, summary: Summary): Answer {
  const { source, scored } = summary;
  const result = leadingResult(summary, study);
  if (!result) {
    const sentence = `There are no figures for ${source}. ${whyNothingScored(summary)}`;
    return { title: 'Nothing was scored', sentence, comparisons: [] };
  }
  const { ranker, protocol, metrics, predictions, candidates } = result;
  const comparisons = comparisonsOf(result, summary, study);
  const isLive = protocol === 'live';
  // A hit rate means nothing without the number of candidates, so even the title gives it.
  const among = isLive ? 'all live articles' : `${count(candidates)} candidates`;
  return {
    result,
    comparisons,
    title: `Out of ${among}, ${ranker} has the next article in its top five ${percent(metrics['hr@5'])} of the time`,
    sentence: [
      `It was tested on ${counted(predictions, 'click')} from ${source}, ${days(scored!)},`,
      isLive
        ? 'with the lists that readers would get.'
        : `under the ${protocol} protocol. The lists that readers would get (live) were not scored.`,
      ...(comparisons.length > 0 ? [] : ['No baseline was scored beside it.']),
    ].join(' '),
  };
}
