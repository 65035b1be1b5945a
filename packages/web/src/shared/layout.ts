/**
 * All markup comes from `htl`, which keeps every interpolated string as text.
 *
 * Attach listeners in the object form, `<button ${{ onclick }}>`. With `onclick=${listener}`, `htl` first parses a
 * placeholder as an inline handler, which the page's Content Security Policy blocks.
 */
import { html } from 'htl';

/** In pixels. A page in a hidden frame has a width of 0. */
const MIN_WIDTH = 200;

/** A part of the page, or null where there is nothing to show. */
export type Markup = Node | null;

/** The parts of a page that depend on its width or its state. */
export class Layout {
  private readonly parts = new Map<HTMLElement, (width: number) => Markup | string>();

  /** A container that is empty until the next `redraw`. Put it in the document before then. */
  reactive(draw: (width: number) => Markup | string): HTMLElement {
    const box = document.createElement('div');
    this.parts.set(box, draw);
    return box;
  }

  /** Draws every container, or `only` one, and forgets those that have left the document. */
  redraw(only?: HTMLElement): void {
    for (const [box, draw] of this.parts) {
      if (only && box !== only) continue;
      if (box.isConnected) box.replaceChildren(draw(Math.max(MIN_WIDTH, box.clientWidth)) ?? '');
      else this.parts.delete(box);
    }
  }

  /** Draws now, and again whenever `root` changes its width. */
  fit(root: HTMLElement): void {
    let drawnWidth: number | undefined;
    const fit = () => {
      if (root.clientWidth === drawnWidth) return;
      drawnWidth = root.clientWidth;
      this.redraw();
    };
    fit();
    addEventListener('resize', fit);
    matchMedia('print').addEventListener('change', fit);
  }

  section(id: string, title: string, lead: string | (() => string), ...content: Markup[]): Markup {
    const text = typeof lead === 'string' ? lead : this.reactive(lead);
    return html`<section id=${id}><h2>${title}</h2><div class="lead">${text}</div>${content}</section>`;
  }
}

/** A table that may be wider than the page. The keyboard can scroll it. */
export const scrollable = (label: string, table: Markup): Markup =>
  html`<div class="scrolls" role="region" aria-label=${label} tabindex="0">${table}</div>`;

/** One of a row of headline figures. */
export const figure = (name: string, value: string, note: string): Markup =>
  html`<div><dt>${name}</dt><dd class="figure">${value}</dd><dd>${note}</dd></div>`;
