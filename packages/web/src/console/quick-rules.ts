/** Pinning, boosting or banning an article in two clicks: the action, and then the period. */

import type { ArticleSummary } from '@nextread/serving/console';
import type { Rule } from '@nextread/serving/rules';
import { html } from 'htl';
import { DAY, HOUR } from '../format/index.ts';
import type { Markup } from '../shared/index.ts';
import { button, disclosures } from './controls.ts';
import { ACTIONS, quoted } from './describe.ts';
import { addressOf, applyChange, type Outcome, type Screen, titleOf } from './screen.ts';
import { localTime, withLocalTimes } from './times.ts';

const PERIODS = { '1 hour': HOUR, '6 hours': 6 * HOUR, '1 day': DAY, '1 week': 7 * DAY, 'No end': undefined };
export const USUAL_AMOUNTS = { position: 1, factor: 3 };
const QUICK = {
  pin: { amount: { position: USUAL_AMOUNTS.position }, prompt: 'Put it first in every box for', done: 'Pinned' },
  boost: { amount: { factor: USUAL_AMOUNTS.factor }, prompt: 'Triple its odds in every box for', done: 'Boosted' },
  ban: { amount: {}, prompt: 'Keep it out of every box for', done: 'Banned' },
};
/** It leaves room for a number within the server's limit of 100. */
const NAME_LENGTH = 80;

/** A name that the server takes, and that no rule has yet. */
export function freeName(text: string, rules: ReadonlyMap<string, Rule>): string {
  const stem = [...text.replace(/\p{C}/gu, '')].slice(0, NAME_LENGTH).join('').trim();
  let name = stem;
  for (let number = 2; rules.has(name); number++) name = `${stem} (${number})`;
  return name;
}

/** The same action on the same article replaces the earlier rule, so that two boosts do not multiply. */
async function addRule(
  screen: Screen,
  article: ArticleSummary,
  action: Rule['action'],
  period?: number,
): Promise<Outcome> {
  const articles = { article_id: article.id };
  const rules = await screen.api.list('rules');
  const isSame = (rule: Rule) =>
    rule.action === action &&
    !rule.on &&
    !rule.placements &&
    !rule.from &&
    JSON.stringify(rule.articles) === JSON.stringify(articles);
  const title = titleOf(article);
  const [name, before] = [...rules].find(([, rule]) => isSame(rule)) ?? [
    freeName(`${ACTIONS[action]}: ${title}`, rules),
    null,
  ];
  const until = period === undefined ? undefined : new Date(screen.now() + period).toISOString();
  const after = { action, articles, ...QUICK[action].amount, until };
  const done = `${QUICK[action].done} ${quoted(title)}${until ? ` until ${localTime(until)}` : ''}.`;
  const outcome = await applyChange(screen.api, { kind: 'rules', name, before, after }, done);
  if (action === 'ban') return outcome;
  const { why } = await screen.api.article(article.id, {});
  return why ? { ...outcome, message: `${done} But it cannot be shown now. ${withLocalTimes(why)}` } : outcome;
}

export const quickRules = (screen: Screen, article: ArticleSummary): Markup =>
  disclosures(
    (['pin', 'boost', 'ban'] as const).map((action) => ({
      label: ACTIONS[action],
      attributes: { 'aria-label': `${ACTIONS[action]} ${titleOf(article)}` },
      content: () => html.fragment`<p>${QUICK[action].prompt}:</p><div class="buttons">
        ${Object.entries(PERIODS).map(([label, period]) => button(label, () => screen.act(() => addRule(screen, article, action, period))))}
        <a href=${addressOf('rule', { action, article: article.id })}>More options</a></div>`,
    })),
  );
