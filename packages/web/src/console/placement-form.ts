/** Making or changing a placement. */
import type { Placement } from '@nextread/serving/rules';
import { html } from 'htl';
import { checkboxes, type Field, form, numberField, selectField, submitButton, textField } from './controls.ts';
import { quoted, type Titles } from './describe.ts';
import { addressOf, applyChange, type Outcome, type Screen, type View } from './screen.ts';
import { articlesField } from './search.ts';

const EARLIER_READS = [
  [undefined, 'As the site is set'],
  [true, 'Leave them out'],
  [false, 'Allow them'],
] as const;

/** A field for everything that a placement can hold, so that saving one loses nothing. */
function fieldsOf(
  { api, choices }: Screen,
  initial: Placement,
  titles: Titles,
): { [Name in keyof Required<Placement>]: Field<Placement[Name]> } {
  const categories = choices.fields.find(({ name }) => name === 'category')?.values ?? [];
  const names = choices.fields.map(({ name }) => name);
  return {
    count: numberField('Number of articles', initial.count, { min: 1, placeholder: '5' }),
    max_age_hours: numberField('Oldest, in hours', initial.max_age_hours, { min: 0, step: 'any' }),
    max_per_category: numberField('Most from one category', initial.max_per_category, { min: 1 }),
    diversity: numberField('Variety, from 0 to 1', initial.diversity, { min: 0, max: 1, step: 'any' }),
    exclude_read: selectField<boolean | undefined>("A reader's earlier reads", EARLIER_READS, initial.exclude_read),
    categories: checkboxes('Only these categories', categories, initial.categories),
    exclude_categories: checkboxes('Never these categories', categories, initial.exclude_categories),
    same: checkboxes('Only articles that match the page in', names, initial.same),
    exclude: articlesField(api, 'Leave out an article', initial.exclude?.map(titles) ?? []),
    candidates: articlesField(api, 'Choose only from articles added here', initial.candidates?.map(titles) ?? []),
  };
}

export const placementForm: View = async (screen) => {
  const { api } = screen;
  const given = screen.param('name');
  const initial = (given && (await api.list('placements')).get(given)) || {};
  const fields = fieldsOf(
    screen,
    initial,
    await api.titles([...(initial.exclude ?? []), ...(initial.candidates ?? [])]),
  );
  const nameField = textField('Name, as your pages give it', '', {
    required: true,
    maxlength: 100,
    pattern: '.*[^.\\s].*',
  });

  async function save(): Promise<Outcome> {
    const name = given ?? nameField.value().trim();
    const before = (await api.list('placements')).get(name) ?? null;
    if (before && !given) throw new Error(`There is a placement named ${quoted(name)} already. Change it under Rules.`);
    const after = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.value()]));
    const outcome = await applyChange(
      api,
      { kind: 'placements', name, before, after },
      `Saved the placement ${quoted(name)}.`,
    );
    return { ...outcome, next: addressOf('rules') };
  }

  const { count, max_age_hours, max_per_category, diversity, exclude_read, ...lists } = fields;
  const elements = (...some: Field<unknown>[]) => some.map(({ element }) => element);
  return html`<div><h1>${given ? `The placement ${quoted(given)}` : 'New placement'}</h1>${form(
    () => screen.act(save),
    given ? null : nameField.element,
    html`<p class="note">Whatever you leave empty keeps its default.</p>`,
    html`<div class="row">${elements(count, max_age_hours, max_per_category, diversity, exclude_read)}</div>`,
    ...elements(...Object.values(lists)),
    html`<div class="buttons">${submitButton('Save')}<a href=${addressOf('rules')}>Cancel</a></div>`,
  )}</div>`;
};
