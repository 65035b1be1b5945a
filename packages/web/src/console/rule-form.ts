/** Making or changing a rule. */
import type { Rule } from '@nextread/serving/rules';
import { html } from 'htl';
import {
  button,
  checkboxes,
  type Field,
  form,
  newId,
  numberField,
  selectField,
  submitButton,
  textField,
} from './controls.ts';
import { ACTIONS, describeRule, idsInRule, type Selector, type Titles, valuesIn } from './describe.ts';
import { freeName, USUAL_AMOUNTS } from './quick-rules.ts';
import { addressOf, applyChange, type Outcome, type Screen, type View } from './screen.ts';
import { articlesField } from './search.ts';
import { inputTime } from './times.ts';

/** One field and one of its values, with suggestions for both. */
function conditionField({ choices }: Screen, name: string, value: string): Field<[string, string] | undefined> {
  const optionsOf = (values: readonly string[]) => values.map((one) => html`<option value=${one}>`!);
  const names =
    html`<datalist id=${newId()}>${optionsOf(choices.fields.map(({ name }) => name))}</datalist>` as HTMLElement;
  const values = html`<datalist id=${newId()}></datalist>` as HTMLElement;
  const suggest = () =>
    values.replaceChildren(...optionsOf(choices.fields.find(({ name }) => name === field.value())?.values ?? []));
  const field = textField('Field', name, { list: names.id, required: true, oninput: suggest });
  const wanted = textField('Value', value, { list: values.id, required: true });
  suggest();
  const element = html`<div class="row">${[field.element, wanted.element, names, values]}
    ${button('Remove', () => element.remove(), { 'aria-label': 'Remove this condition' })}</div>` as HTMLElement;
  return { element, value: () => (element.isConnected ? [field.value().trim(), wanted.value()] : undefined) };
}

/** Conditions on one field mean any of their values. Every field's must hold. */
function selectorField(
  screen: Screen,
  legend: string,
  { article_id, ...others }: Selector,
  titles: Titles,
): Field<Selector> {
  const articles = articlesField(screen.api, 'Add an article', valuesIn(article_id).map(titles));
  const conditions = Object.entries(others).flatMap(([name, values]) =>
    valuesIn(values).map((value) => conditionField(screen, name, value)),
  );
  const list = html`<div>${conditions.map(({ element }) => element)}</div>` as HTMLElement;
  const add = () => {
    conditions.push(conditionField(screen, 'category', ''));
    list.append(conditions.at(-1)!.element!);
    list.lastElementChild!.querySelector('input')!.select();
  };
  return {
    element: html`<fieldset><legend>${legend}</legend>${articles.element}${list}
      ${button('Add a condition, such as a category', add)}</fieldset>`,
    value() {
      const pairs = [
        ...(articles.value() ?? []).map((id) => ['article_id', id] as const),
        ...conditions.map(({ value }) => value()),
      ];
      const selector = new Map<string, string[]>();
      for (const [name, value] of pairs.filter((pair) => pair !== undefined))
        selector.set(name, [...(selector.get(name) ?? []), value]);
      return Object.fromEntries(
        Array.from(selector, ([name, values]) => [name, values.length > 1 ? values : values[0]!]),
      );
    },
  };
}

/** A time that is left as it was keeps its seconds, and its side of a change of the clocks. */
function timeField(label: string, initial: string | undefined): Field<string | undefined> {
  const shown = initial ? inputTime(initial) : '';
  const { element, value } = textField(label, shown, { type: 'datetime-local' });
  return {
    element,
    value: () => (value() === shown ? initial : value() ? new Date(value()).toISOString() : undefined),
  };
}

function ruleField(screen: Screen, rule: Rule, titles: Titles): Field<Rule> {
  const amounts = { ...USUAL_AMOUNTS, ...rule };
  const position = numberField('Slot', amounts.position, { min: 1, required: true });
  const factor = numberField('Factor (below 1, it demotes)', amounts.factor, {
    min: 0.001,
    step: 'any',
    required: true,
  });
  const amount = html`<div></div>` as HTMLElement;
  const showAmount = (action: Rule['action']) =>
    amount.replaceChildren({ pin: position.element, boost: factor.element, ban: null }[action] ?? '');
  const action = selectField('Action', Object.entries(ACTIONS) as [Rule['action'], string][], rule.action, showAmount);
  showAmount(rule.action);
  const articles = selectorField(screen, 'Which articles', rule.articles, titles);
  const on = selectorField(screen, 'Only on the pages of (optional)', rule.on ?? {}, titles);
  const placements = checkboxes('Only in these boxes (optional)', screen.choices.placements, rule.placements);
  const [from, until] = [timeField('From (optional)', rule.from), timeField('Until (optional)', rule.until)];
  return {
    element: html.fragment`<div class="row">${action.element}${amount}</div>${[articles.element, on.element, placements.element]}
      <div class="row">${from.element}${until.element}</div>`,
    value: () => ({
      action: action.value(),
      articles: articles.value(),
      on: Object.keys(on.value()).length > 0 ? on.value() : undefined,
      placements: placements.value(),
      from: from.value(),
      until: until.value(),
      position: action.value() === 'pin' ? position.value() : undefined,
      factor: action.value() === 'boost' ? factor.value() : undefined,
    }),
  };
}

function newRule({ param }: Screen): Rule {
  const [action = '', id] = [param('action'), param('article')];
  return {
    action: Object.hasOwn(ACTIONS, action) ? (action as Rule['action']) : 'pin',
    articles: id ? { article_id: id } : {},
  };
}

export const ruleForm: View = async (screen) => {
  const { api } = screen;
  const name = screen.param('name');
  const initial = name === undefined ? newRule(screen) : (await api.list('rules')).get(name);
  if (!initial) throw new Error('This rule has been deleted.');
  const rule = ruleField(screen, initial, await api.titles(idsInRule(initial)));

  async function save(): Promise<Outcome> {
    const after = rule.value();
    if (Object.keys({ ...after.articles, ...after.on }).length === 0 && !after.placements)
      throw new Error('Add an article or a condition. As it is, the rule would select every article in every list.');
    if (after.from && after.until && after.until <= after.from) throw new Error('The rule must end after it starts.');
    const [rules, titles] = await Promise.all([api.list('rules'), api.titles(idsInRule(after))]);
    const words = describeRule(after, titles);
    const key = name ?? freeName(words, rules);
    const outcome = await applyChange(
      api,
      { kind: 'rules', name: key, before: rules.get(key) ?? null, after },
      `Saved: ${words}.`,
    );
    return { ...outcome, next: addressOf('rules') };
  }

  return html`<div><h1>${name === undefined ? 'New rule' : 'Change a rule'}</h1>${form(
    () => screen.act(save),
    rule.element,
    html`<div class="buttons">${submitButton('Save')}<a href=${addressOf('rules')}>Cancel</a></div>`,
  )}</div>`;
};
