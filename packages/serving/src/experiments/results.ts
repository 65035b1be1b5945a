/** Reads the experiments' results. */
import type { Interval } from '@nextread/nar';
import { DAY } from '@nextread/shared';
import { type AnswerTotals, answerTotals, type GroupTotals, NO_ANSWERS } from '@nextread/store/log';
import type { Experiment, Workspace } from '@nextread/store/workspace';
import { groupName, type Role } from './assignment.ts';
import { compare, growthNeeded, isSampleRatioMismatch, type Lift, rateInterval, type Verdict } from './statistics.ts';

/** An experiment, with times in ISO 8601, and the check of its groups' sizes. */
export interface ExperimentSummary extends Pick<Experiment, 'id' | 'treatment' | 'control' | 'share'> {
  readonly from: string;
  /** Null while it runs. */
  readonly to: string | null;
  /** The control group's actual share of the readers who were served. */
  readonly observedShare: number | null;
  /** If so, something other than chance decides who is in which group, and there is no verdict. */
  readonly sampleRatioMismatch: boolean;
}

/** One group of readers in one placement. */
export interface GroupResult
  extends Pick<
    GroupTotals,
    'group' | 'placement' | 'served' | 'answers' | 'clicked' | 'pinnedClicks' | 'automatedReaders' | 'articlesPerVisit'
  > {
  /** Null for answers outside any experiment, and for `legacy` ones, as `role` and `readers` are. */
  readonly experiment: ExperimentSummary | null;
  readonly role: Role | null;
  readonly readers: number | null;
  /** Logged by version 0.1, which kept nothing by reader, counted any click and pooled all settings. */
  readonly legacy: boolean;
  readonly rate: number | null;
  readonly interval: Interval | null;
  /** `day` is the UTC date, in ISO 8601. */
  readonly days: readonly { readonly day: string; readonly answers: number; readonly clicked: number }[];
  /** These three are a treatment's. */
  readonly lift?: Lift;
  readonly verdict?: Verdict;
  /** Roughly how much longer a running, undecided test needs. Null where that cannot be said. */
  readonly daysLeft?: number | null;
}

const iso = (time: number) => new Date(time).toISOString();

function countsOf(totals: GroupTotals) {
  const { group, placement, served, answers, clicked, pinnedClicks, automatedReaders, articlesPerVisit } = totals;
  const rate = answers > 0 ? clicked / answers : null;
  const days = totals.days.map((counts) => ({ ...counts, day: iso(counts.day).slice(0, 10) }));
  return { group, placement, served, answers, clicked, rate, pinnedClicks, automatedReaders, articlesPerVisit, days };
}

function summaryOf(experiment: Experiment, { sizes }: AnswerTotals): ExperimentSummary {
  const { id, treatment, control, share, startedAt, stoppedAt } = experiment;
  const sizeOf = (role: Role) =>
    sizes.find((size) => size.experiment === id && size.group === groupName(experiment, role))?.readers ?? 0;
  const [treated, controls] = [sizeOf('treatment'), sizeOf('control')];
  return {
    id,
    treatment,
    control,
    share,
    from: iso(startedAt),
    to: stoppedAt === undefined ? null : iso(stoppedAt),
    observedShare: treated + controls > 0 ? controls / (treated + controls) : null,
    sampleRatioMismatch: isSampleRatioMismatch(treated, controls, share),
  };
}

/** Both groups in each placement, even one that has had no answer yet. */
function resultsOfExperiment(experiment: Experiment, totals: AnswerTotals, now: number): GroupResult[] {
  const summary = summaryOf(experiment, totals);
  const groups = totals.groups.filter((group) => group.experiment === experiment.id);
  const placements = groups.length > 0 ? [...new Set(groups.map(({ placement }) => placement))] : [null];
  return placements.flatMap((placement) => {
    const totalsOf = (role: Role): GroupTotals => {
      const key = { experiment: experiment.id, placement, group: groupName(experiment, role) };
      return groups.find((one) => one.placement === placement && one.group === key.group) ?? { ...key, ...NO_ANSWERS };
    };
    const resultOf = (role: Role, group: GroupTotals): GroupResult => {
      const { readers } = group;
      return { ...countsOf(group), experiment: summary, role, readers, legacy: false, interval: rateInterval(group) };
    };
    const [treatment, control] = [totalsOf('treatment'), totalsOf('control')];
    const { lift, verdict } = compare(treatment, control);
    const isSound = !summary.sampleRatioMismatch;
    const isOpen = isSound && verdict === 'undecided' && lift.interval && summary.to === null;
    const elapsed = (now - experiment.startedAt) / DAY;
    const daysLeft = isOpen ? Math.max(1, Math.ceil(elapsed * (growthNeeded(treatment, control) - 1))) : null;
    return [
      { ...resultOf('treatment', treatment), lift, verdict: isSound ? verdict : 'undecided', daysLeft },
      resultOf('control', control),
    ];
  });
}

/** The newest experiment first, and then the answers that are in none. */
export function resultsOf(experiments: readonly Experiment[], totals: AnswerTotals, now: number): GroupResult[] {
  const outside = totals.groups
    .filter(({ experiment }) => !experiment)
    .map((group): GroupResult => {
      const legacy = group.experiment === null;
      return { ...countsOf(group), experiment: null, role: null, readers: null, legacy, interval: null };
    });
  return [...experiments.toReversed().flatMap((one) => resultsOfExperiment(one, totals, now)), ...outside];
}

/** Counts the clicks that have been archived. It refreshes `workspace`, so a server must not pass the one that serves. */
export async function readExperiments(workspace: Workspace): Promise<GroupResult[]> {
  const totals = await answerTotals(workspace);
  return resultsOf(workspace.manifest.experiments?.all ?? [], totals, workspace.clock());
}
