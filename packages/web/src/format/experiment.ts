/** An experiment's result in plain words. */
import type { ExperimentSummary, GroupResult } from '@nextread/serving/experiments';
import { counted, days, percent, range, signedPercent, time } from './figures.ts';

/** Past this many days, an estimate of the time left is no use. */
const LONGEST_WAIT = 180;

export interface Comparison {
  readonly treatment: GroupResult;
  readonly control: GroupResult;
}

/** Each experiment, with its two groups in each placement. */
export function byExperiment(groups: readonly GroupResult[]): { experiment: ExperimentSummary; pairs: Comparison[] }[] {
  const ofRole = (role: GroupResult['role'], id: number) =>
    groups.filter((group) => group.role === role && group.experiment?.id === id);
  const experiments = new Map(groups.flatMap(({ experiment }) => (experiment ? [[experiment.id, experiment]] : [])));
  return [...experiments].map(([id, experiment]) => ({
    experiment,
    pairs: ofRole('treatment', id).map((treatment) => ({
      treatment,
      control: ofRole('control', id).find(({ placement }) => placement === treatment.placement)!,
    })),
  }));
}

export const experimentTitle = ({ treatment, control, from, to }: ExperimentSummary): string =>
  `${treatment} against ${control}, ${to === null ? `running since ${time(Date.parse(from))} UTC` : days({ from, to })}`;

function outlook({ daysLeft, experiment }: GroupResult): string {
  if (experiment!.to !== null || daysLeft == null) return '';
  return daysLeft > LONGEST_WAIT
    ? ' At this traffic, it would take over six months to tell.'
    : ` At this traffic, it needs roughly ${counted(daysLeft, 'more day')}.`;
}

/** The verdict on a treatment's result: a few words, and the figures behind them. */
export function verdictOf(treatment: GroupResult): { headline: string; detail: string } {
  const { treatment: ranker, control, share, observedShare, sampleRatioMismatch, to } = treatment.experiment!;
  const { relative, interval } = treatment.lift!;
  if (sampleRatioMismatch)
    return {
      headline: 'No verdict: the groups are not the intended sizes.',
      detail:
        `The control has ${percent(observedShare)} of the readers, not ${percent(share)}. ` +
        "Look for errors in the server's log, or a filter that affects one group, and start again.",
    };
  if (!interval)
    return {
      headline: to === null ? 'Too early to tell.' : 'It ended undecided.',
      detail: 'There are too few readers or clicks to compare the groups.',
    };
  const size =
    relative === null
      ? `Nobody clicked with ${control}`
      : `Click-through is ${signedPercent(relative)} against ${control}`;
  const detail = `${size}. The true lift is very likely from ${range(interval, signedPercent)}.`;
  if (treatment.verdict !== 'undecided')
    return { headline: `Readers click ${treatment.verdict === 'better' ? 'more' : 'less'} with ${ranker}.`, detail };
  return {
    headline: to === null ? 'No winner yet: the difference could be chance.' : 'It ended undecided.',
    detail: detail + outlook(treatment),
  };
}
