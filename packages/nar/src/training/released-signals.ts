/**
 * Weights saved by version 0.1.0 hold no signal names. These are the columns that they were trained on, in order.
 * Frozen: never add a signal here.
 */
import type { SignalNames } from '../signals/family.ts';

const COLUMNS: Readonly<Record<string, Record<keyof SignalNames, string>>> = {
  popularity: {
    candidate: `all.minutes2 all.minutes10 all.hour all.hours6 all.days3 all.ever all.onwardMinutes2
      all.onwardMinutes10 all.onwardHour device.hours3 device.onwardMinutes20 referrer.hours3
      referrer.onwardMinutes20 channel.hours3 channel.onwardMinutes20 absence.hours3
      absence.onwardMinutes20 region.minutes30 region.hours3 region.days2 region.onwardHour
      region.categoryLift`,
    query: 'traffic device.traffic referrer.traffic channel.traffic absence.traffic region.traffic',
  },
  recency: {
    candidate: 'age sinceClick',
    query: 'currentAge sincePrevious sinceFirst',
  },
  transitions: {
    candidate: `next.minutes10 next.minutes90 next.days2 next.ever nextCount.minutes90 nextCount.ever pairs.hours12
      pairs.ever pairs.rule pairsOneBack pairsTwoBack follows afterCategory.hours2 nextCategory`,
    query: 'outflow.minutes10 outflow.minutes90 outflow.days2 outflow.ever position isFirst',
  },
  reader: {
    candidate: 'readBefore passedOver affinity categoryRecency follows tastes',
    query: 'isReturning absence activity usualAge',
  },
  content: {
    candidate: 'sameCategory categoryShare cosine',
    query: '',
  },
  articleContext: {
    candidate: 'recentClicks age',
    query: '',
  },
};

export function releasedSignalNames(families: readonly string[]): SignalNames {
  const namesOf = (kind: keyof SignalNames) =>
    families.flatMap((family) => (COLUMNS[family]?.[kind].match(/\S+/g) ?? []).map((name) => `${family}.${name}`));
  return { candidate: namesOf('candidate'), query: namesOf('query') };
}
