/** Turns a list into elements. No text from the server is ever parsed as HTML. */
import type { Item } from './api.ts';

const TEXT_FIELDS = ['title', 'teaser', 'category'] as const;

function element(tag: string, attributes: Record<string, string>, ...children: Node[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const field = (tag: string, name: keyof Item, attributes = {}): HTMLElement =>
  element(tag, { class: `next-read-${name}`, 'data-field': name, ...attributes });

const defaultTemplate = (): Node[] => [
  field('img', 'image', { alt: '', loading: 'lazy' }),
  field('a', 'title'),
  field('p', 'teaser'),
];

/** Undefined unless `address` is an http(s) URL, or a path on this site. */
function httpUrl(address: string | undefined): string | undefined {
  try {
    const url = address ? new URL(address, location.href) : undefined;
    return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/** Puts one of the item's fields into `target`, and says whether the item has it. */
function fill(target: HTMLElement, item: Item): boolean {
  const name = target.dataset.field;
  if (name === 'image') {
    const source = httpUrl(item.image);
    if (source) target.setAttribute('src', source);
    target.addEventListener('error', () => target.remove());
    return source !== undefined;
  }
  if (name === 'published_at' && item.published_at) {
    target.setAttribute('datetime', item.published_at);
    target.textContent = formatDate(new Date(item.published_at));
    return true;
  }
  const text = item[TEXT_FIELDS.find((known) => known === name)!];
  target.textContent = text ?? '';
  return Boolean(text);
}

function formatDate(date: Date): string {
  try {
    return date.toLocaleDateString(document.documentElement.lang || undefined, { dateStyle: 'medium' });
  } catch {
    // The page's `lang` is no language tag.
    return date.toLocaleDateString();
  }
}

/** Undefined for an item that cannot be shown as a link. */
export function renderItem(item: Item, template: HTMLTemplateElement | null): HTMLElement | undefined {
  const href = httpUrl(item.url);
  if (!href || !item.title) return undefined;
  const content = template ? [document.importNode(template.content, true)] : defaultTemplate();
  const attributes = { 'data-article': item.article_id, ...(!template && { class: 'next-read-item' }) };
  const row = element('li', attributes, ...content);
  for (const target of row.querySelectorAll<HTMLElement>('[data-field]')) if (!fill(target, item)) target.remove();
  for (const link of row.querySelectorAll('a:not([href])')) link.setAttribute('href', href);
  return row;
}

/** Safari drops the role of a list that has no bullets, unless it is spelled out. */
export const renderList = (rows: readonly Node[]): HTMLElement =>
  element('ul', { class: 'next-read-list', role: 'list' }, ...rows);
