import { type BoxRequest, type List, postEvent } from './api.ts';
import { renderItem, renderList } from './render.ts';
import { whenSeen } from './seen.ts';

const MIDDLE_BUTTON = 1;

/** The `<next-read>` element. It shows a list, or else its own content. */
export class Box extends HTMLElement {
  static readonly observedAttributes = ['placement', 'count', 'article'];
  /** The boxes that are in the document. */
  static readonly connected = new Set<Box>();
  /** Called when a box comes into the document, or changes what it asks for. */
  static onChange = (): void => {};

  /** Names the page view and the request that its list is for, or will be for. */
  requested: string | undefined;
  #shown: { readonly list: Element; readonly ownContent: Node[]; readonly watching: AbortController } | undefined;

  connectedCallback(): void {
    Box.connected.add(this);
    Box.onChange();
  }

  disconnectedCallback(): void {
    Box.connected.delete(this);
    this.#shown?.watching.abort();
    this.requested = undefined;
  }

  attributeChangedCallback(): void {
    Box.onChange();
  }

  get request(): BoxRequest {
    const attribute = (name: string) => this.getAttribute(name) || undefined;
    const count = Math.floor(Number(attribute('count')));
    return { placement: attribute('placement'), article: attribute('article'), count: count > 0 ? count : undefined };
  }

  /** With no list, or none of whose items can be shown, its own content comes back. */
  show(answer: List | undefined): void {
    const links = () => [...this.querySelectorAll('a')];
    const focused = links().indexOf(document.activeElement as HTMLAnchorElement);
    this.#clear();
    const template = this.querySelector('template');
    const rows = answer?.items.flatMap((item) => renderItem(item, template) ?? []) ?? [];
    if (answer && rows.length > 0) {
      const [list, watching] = [renderList(rows), new AbortController()];
      this.#shown = { list, watching, ownContent: [...this.childNodes] };
      this.replaceChildren(list);
      reportUse(answer.request_id, rows, watching.signal);
    }
    this.toggleAttribute('filled', this.#shown !== undefined);
    links()[focused]?.focus({ preventScroll: true });
  }

  #clear(): void {
    this.#shown?.watching.abort();
    this.#shown?.list.replaceWith(...this.#shown.ownContent);
    this.#shown = undefined;
  }
}

function reportUse(request_id: string, rows: readonly HTMLElement[], signal: AbortSignal): void {
  whenSeen(rows, signal, () => postEvent({ type: 'seen', request_id }));
  for (const row of rows) {
    const onClick = ({ button, target }: MouseEvent) => {
      if (button <= MIDDLE_BUTTON && (target as Element).closest('a'))
        postEvent({ type: 'click', request_id, article_id: row.dataset.article! });
    };
    row.addEventListener('click', onClick);
    row.addEventListener('auxclick', onClick);
  }
}
