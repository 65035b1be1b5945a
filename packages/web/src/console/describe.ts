/** Rules and placements in words. */
import type { ArticleSummary } from '@nextread/serving/console';
import type { Placement, Rule } from '@nextread/serving/rules';
import { counted } from '../format/index.ts';
import { titleOf } from './screen.ts';
import { localTime } from './times.ts';

export type Selector = Rule['articles'];
export type Titles = (id: string) => ArticleSummary;

/** A longer list is cut short. */
const MOST_NAMED = 5;

export const ACTIONS = { pin: 'Pin', boost: 'Boost', ban: 'Ban' } as const;

export const valuesIn = (values: Selector[string] = []): string[] => [values].flat().map(String);

/** The ids of the articles that a rule names. */
export const idsInRule = ({ articles, on }: Rule): string[] => [
  ...valuesIn(articles.article_id),
  ...valuesIn(on?.article_id),
];

/** The invisible marks keep right-to-left text from reordering the sentence around it. */
export const quoted = (text: string): string => `“\u2068${text}\u2069”`;

function listed(type: Intl.ListFormatType, values: readonly string[]): string {
  const more = values.length > MOST_NAMED ? [`${values.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat('en-GB', { type }).format([...values.slice(0, MOST_NAMED).map(quoted), ...more]) || 'none';
}

function describeSelector({ article_id: ids, ...others }: Selector, titles: Titles): string {
  const conditions = Object.entries(others).map(
    ([name, values]) => `${name} ${listed('disjunction', valuesIn(values))}`,
  );
  const subject = ids === undefined ? 'any article' : listed('disjunction', valuesIn(ids).map(titles).map(titleOf));
  return conditions.length > 0 ? `${subject} with ${conditions.join(' and ')}` : subject;
}

export function describeRule({ action, articles, on, placements, position, factor }: Rule, titles: Titles): string {
  const amount = { pin: ` to slot ${position}`, boost: ` by ${factor}×`, ban: '' }[action];
  const beside = on ? `, on the page of ${describeSelector(on, titles)}` : '';
  const boxes = placements ? `, in ${listed('conjunction', placements)}` : '';
  return `${ACTIONS[action]} ${describeSelector(articles, titles)}${amount}${beside}${boxes}`;
}

export const hasEnded = ({ until }: Rule, now: number): boolean => until !== undefined && Date.parse(until) <= now;

export function describePeriod(rule: Rule, now: number): string {
  if (hasEnded(rule, now)) return `Ended ${localTime(rule.until!)}`;
  const end = rule.until ? `until ${localTime(rule.until)}` : 'with no end';
  return rule.from && Date.parse(rule.from) > now ? `Starts ${localTime(rule.from)}, ${end}` : `In force ${end}`;
}

export function describePlacement(placement: Placement): string {
  const { count, categories, exclude_categories, max_age_hours, max_per_category, same, exclude, candidates } =
    placement;
  const parts = [
    count && counted(count, 'article'),
    categories && `only ${listed('disjunction', categories)}`,
    exclude_categories && `never ${listed('disjunction', exclude_categories)}`,
    max_age_hours && `at most ${counted(max_age_hours, 'hour')} old`,
    max_per_category && `at most ${max_per_category} of a category`,
    same && `the same ${listed('conjunction', same)} as the page`,
    placement.diversity && `variety ${placement.diversity}`,
    placement.exclude_read !== undefined && `${placement.exclude_read ? 'without' : 'with'} earlier reads`,
    exclude && `${counted(exclude.length, 'article')} left out`,
    candidates && `chosen from ${counted(candidates.length, 'article')}`,
  ];
  const text = parts.filter(Boolean).join(', ') || 'the defaults';
  return text[0]!.toUpperCase() + text.slice(1);
}
