/** Finding articles as one types. */
import type { ArticleSummary } from '@nextread/serving/console';
import { html } from 'htl';
import { counted } from '../format/index.ts';
import type { Markup } from '../shared/index.ts';
import type { Api } from './api.ts';
import { button, type Field, nonEmpty, textField } from './controls.ts';
import { titleOf } from './screen.ts';
import { localTime } from './times.ts';

/** The pause in typing after which it searches, in milliseconds. */
const DEBOUNCE = 150;
const MOST_SUGGESTED = 6;

export const byline = ({ category, publishedAt }: ArticleSummary): Markup =>
  html`<small>${[category, publishedAt && localTime(publishedAt)].filter(Boolean).join(' · ')}</small>`;

interface SearchOptions {
  readonly label: string;
  /** Searched for at once, even if it is empty. Unset, nothing is listed until something is typed. */
  readonly initial?: string;
  readonly most?: number;
  row(article: ArticleSummary): Markup;
  onSearch?(text: string): void;
}

export function searchBox(
  api: Api,
  { label, initial, most, row, onSearch }: SearchOptions,
): { element: Markup; clear(): void } {
  const status = html`<p class="note" role="status"></p>` as HTMLElement;
  const list = html`<ul class="rows"></ul>` as HTMLElement;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function find(text: string): Promise<[ArticleSummary[], string]> {
    if (text === '' && initial === undefined) return [[], ''];
    const found = (await api.search(text)).slice(0, most);
    if (found.length === 0)
      return [found, text ? 'No article has those words in its title, or that URL.' : 'There are no articles yet.'];
    return [found, `Showing ${counted(found.length, 'article')}, the newest first.`];
  }

  async function search(): Promise<void> {
    const text = field.value();
    const [found, message] = await find(text.trim()).catch((error: Error): [[], string] => [[], error.message]);
    if (text !== field.value()) return;
    list.replaceChildren(...found.map((article) => html`<li>${row(article)}</li>`!));
    status.textContent = message;
  }

  function oninput(): void {
    onSearch?.(field.value());
    clearTimeout(timer);
    timer = setTimeout(search, DEBOUNCE);
  }

  // Enter would submit the form around it.
  const onkeydown = (event: KeyboardEvent) => void (event.key === 'Enter' && event.preventDefault());
  const field = textField(label, initial, { type: 'search', placeholder: 'Title or URL', oninput, onkeydown });
  const element = html`<div class="search">${field.element}${status}${list}</div>` as HTMLElement;
  if (initial !== undefined) {
    status.textContent = 'Searching…';
    void search();
  }
  return {
    element,
    clear() {
      const input = element.querySelector('input')!;
      input.value = '';
      input.focus();
      void search();
    },
  };
}

/** A search whose results can each be chosen. */
export function articleChooser(api: Api, label: string, onChoose: (article: ArticleSummary) => void): Markup {
  const choose = (article: ArticleSummary) => () => {
    search.clear();
    onChoose(article);
  };
  const search = searchBox(api, {
    label,
    most: MOST_SUGGESTED,
    row: (article) =>
      html`<div>${button(html`<bdi>${titleOf(article)}</bdi>`, choose(article), { class: 'link' })}${byline(article)}</div>`,
  });
  return search.element;
}

/** A list of articles, which are added by searching. It gives their ids, or undefined for none. */
export function articlesField(
  api: Api,
  label: string,
  initial: readonly ArticleSummary[],
): Field<string[] | undefined> {
  const chosen = new Map<string, HTMLElement>();
  const list = html`<ul class="chosen"></ul>` as HTMLElement;
  function add(article: ArticleSummary): void {
    if (chosen.has(article.id)) return;
    const remove = () => {
      item.remove();
      chosen.delete(article.id);
    };
    const title = titleOf(article);
    const item =
      html`<li><bdi>${title}</bdi>${button('Remove', remove, { 'aria-label': `Remove ${title}` })}</li>` as HTMLElement;
    chosen.set(article.id, item);
    list.append(item);
  }
  initial.forEach(add);
  return {
    element: html`<div>${list}${articleChooser(api, label, add)}</div>`,
    value: () => nonEmpty([...chosen.keys()]),
  };
}
