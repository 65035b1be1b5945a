/** Buttons and form fields. */
import { html } from 'htl';
import type { Markup } from '../shared/index.ts';

/** A part of a form, with the value that it holds. */
export interface Field<Value> {
  readonly element: Markup;
  value(): Value;
}

export type Attributes = Readonly<Record<string, unknown>>;

export const button = (label: Markup | string, onclick: () => void, attributes: Attributes = {}): HTMLElement =>
  html`<button type="button" class="button" ${{ onclick, ...attributes }}>${label}</button>` as HTMLElement;

export function form(onSubmit: () => void, ...content: Markup[]): Markup {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return html`<form ${{ onsubmit }}>${content}</form>`;
}

export const submitButton = (label: string): Markup => html`<button class="button primary">${label}</button>`;

/** A row of buttons, each of which opens a panel under the row, and closes the others'. */
export function disclosures(panels: readonly { label: string; attributes?: Attributes; content(): Markup }[]): Markup {
  const panel = html`<div class="panel" hidden></div>` as HTMLElement;
  const buttons = panels.map(({ label, attributes, content }, index) => {
    const toggle = () => {
      const isOpening = buttons[index]!.getAttribute('aria-expanded') === 'false';
      for (const [at, other] of buttons.entries())
        other.setAttribute('aria-expanded', String(isOpening && at === index));
      panel.hidden = !isOpening;
      panel.replaceChildren(content() ?? '');
    };
    return button(label, toggle, { ...attributes, 'aria-expanded': 'false' });
  });
  return html.fragment`<div class="buttons">${buttons}</div>${panel}`;
}

/** A button whose action takes a second click, once `consequence` has been read. */
export const confirmed = (label: string, consequence: string, action: () => void): Markup =>
  disclosures([
    {
      label,
      content: () =>
        html.fragment`<p>${consequence}</p>${button(`Yes, ${label.toLowerCase()}`, action, { class: 'button primary' })}`,
    },
  ]);

let ids = 0;
export const newId = (): string => `field-${++ids}`;

function labelled(label: string, control: HTMLElement): Markup {
  control.id = newId();
  return html`<div class="field"><label for=${control.id}>${label}</label>${control}</div>`;
}

export function textField(label: string, initial = '', attributes: Attributes = {}): Field<string> {
  const input = html`<input value=${initial} ${attributes}>` as HTMLInputElement;
  return { element: labelled(label, input), value: () => input.value };
}

/** Undefined while it is empty. */
export function numberField(
  label: string,
  initial: number | undefined,
  attributes: Attributes,
): Field<number | undefined> {
  const { element, value } = textField(label, String(initial ?? ''), { type: 'number', ...attributes });
  return { element, value: () => (value() === '' ? undefined : Number(value())) };
}

export function selectField<Value>(
  label: string,
  options: readonly (readonly [value: Value, label: string])[],
  initial: Value,
  onChange?: (value: Value) => void,
): Field<Value> {
  const value = () => options[select.selectedIndex]![0];
  const select = html`<select ${{ onchange: () => onChange?.(value()) }}>${options.map(
    ([value, text]) => html`<option selected=${value === initial}>${text}</option>`,
  )}</select>` as HTMLSelectElement;
  return { element: labelled(label, select), value };
}

/**
 * A checkbox for each of `options` and `initial`, and a field that adds another. It gives undefined where none is ticked.
 * Text that was typed and not added counts too.
 */
export function checkboxes(
  legend: string,
  options: readonly string[],
  initial: readonly string[] = [],
): Field<string[] | undefined> {
  const box = (value: string, checked: boolean) =>
    html`<label class="check"><input type="checkbox" value=${value} checked=${checked}><bdi>${value}</bdi></label>`!;
  const boxes =
    html`<div class="checks">${[...new Set([...initial, ...options])].map((value) => box(value, initial.includes(value)))}</div>` as HTMLElement;
  const other = html`<input aria-label=${`${legend}: another`} placeholder="Another">` as HTMLInputElement;
  const typed = () => [other.value.trim()].filter(Boolean);
  const add = () => {
    boxes.append(...typed().map((value) => box(value, true)));
    other.value = '';
  };
  return {
    element: html`<fieldset><legend>${legend}</legend>${boxes}<div class="row">${other}${button('Add', add)}</div></fieldset>`,
    value() {
      const ticked = Array.from(boxes.querySelectorAll<HTMLInputElement>(':checked'), ({ value }) => value);
      return nonEmpty([...new Set([...ticked, ...typed()])]);
    },
  };
}

export const nonEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
