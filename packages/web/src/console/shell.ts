/** The frame around the views: navigation, drawing the view that the address names, and reporting on actions. */
import { html } from 'htl';
import { Layout, type Markup } from '../shared/index.ts';
import { type Api, KeyRefused } from './api.ts';
import { article } from './article.ts';
import { articles } from './articles.ts';
import { button } from './controls.ts';
import { experiment } from './experiment.ts';
import { model } from './model.ts';
import { now } from './now.ts';
import { placementForm } from './placement-form.ts';
import { ruleForm } from './rule-form.ts';
import { rules } from './rules.ts';
import { addressOf, type Outcome, type View, type ViewName } from './screen.ts';

const TABS = { now: 'Now', articles: 'Articles', rules: 'Rules', experiment: 'Experiment', model: 'Model' } as const;
const VIEWS: Record<ViewName, { readonly draw: View; readonly tab: keyof typeof TABS }> = {
  now: { draw: now, tab: 'now' },
  articles: { draw: articles, tab: 'articles' },
  article: { draw: article, tab: 'articles' },
  rules: { draw: rules, tab: 'rules' },
  rule: { draw: ruleForm, tab: 'rules' },
  placement: { draw: placementForm, tab: 'rules' },
  experiment: { draw: experiment, tab: 'experiment' },
  model: { draw: model, tab: 'model' },
};
/** How often "Now" is drawn again, in milliseconds. */
const REFRESH_INTERVAL = 30_000;

function currentAddress(): { name: ViewName; params: URLSearchParams } {
  const params = new URLSearchParams(location.hash.slice(1));
  const name = params.get('view') ?? '';
  return { name: Object.hasOwn(VIEWS, name) ? (name as ViewName) : 'now', params };
}

export class Shell {
  private readonly layout = new Layout();
  private readonly nav = html`<nav aria-label="Console"></nav>` as HTMLElement;
  private readonly view = html`<div></div>` as HTMLElement;
  private readonly message = html`<div id="message" role="status" tabindex="-1"></div>` as HTMLElement;
  /** Numbers the drawings, so that a slow one cannot replace a later one. */
  private drawings = 0;
  private isActing = false;

  constructor(
    private readonly api: Api,
    private readonly signOut: () => void,
  ) {}

  async start(): Promise<void> {
    document.body.replaceChildren(
      html`<header class="masthead"><b>nextread</b>${this.nav}${button('Sign out', this.signOut, { class: 'link' })}</header>`!,
      html`<main>${this.view}${this.message}</main>`!,
    );
    this.layout.fit(this.view);
    addEventListener('hashchange', () => void this.navigate());
    setInterval(() => this.refresh(), REFRESH_INTERVAL);
    await this.draw();
  }

  private async navigate(): Promise<void> {
    this.message.replaceChildren();
    if (!(await this.draw())) return;
    const heading = this.view.querySelector('h1')!;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** It leaves the view alone while the keyboard is on one of its links or charts. */
  private refresh(): void {
    const isInUse = this.view.querySelector(':focus-visible:not(h1)') !== null;
    if (currentAddress().name === 'now' && !document.hidden && !isInUse) void this.draw();
  }

  /** Resolves to false if a later drawing has taken its place. */
  private async draw(): Promise<boolean> {
    const drawing = ++this.drawings;
    const { name, params } = currentAddress();
    this.nav.replaceChildren(
      ...Object.entries(TABS).map(
        ([tab, label]) =>
          html`<a href=${addressOf(tab as ViewName)} aria-current=${tab === VIEWS[name].tab ? 'page' : null}>${label}</a>`!,
      ),
    );
    this.view.setAttribute('aria-busy', 'true');
    const content = await this.contentOf(name, params).catch(
      (error) =>
        html`<div><h1>This cannot be shown</h1><p class="warning">${this.explain(error)}</p>${button('Try again', () => void this.navigate())}</div>`,
    );
    if (drawing !== this.drawings) return false;
    this.view.replaceChildren(content ?? '');
    this.view.removeAttribute('aria-busy');
    this.layout.redraw();
    document.title = `${this.view.querySelector('h1')!.textContent} – nextread`;
    return true;
  }

  private async contentOf(name: ViewName, params: URLSearchParams): Promise<Markup> {
    const { api, layout } = this;
    const choices = await api.choices();
    const skew = choices.present - Date.now();
    return VIEWS[name].draw({
      api,
      layout,
      choices,
      param: (name) => params.get(name) || undefined,
      now: () => Date.now() + skew,
      act: (action) => void this.act(action),
    });
  }

  private async act(action: () => Promise<Outcome>): Promise<void> {
    if (this.isActing) return;
    this.isActing = true;
    this.message.replaceChildren(html`<div>Working…</div>`!);
    try {
      const { message, undo, next } = await action();
      if (next) history.pushState(null, '', next);
      await this.draw();
      this.report('done', message, undo ? button('Undo', () => void this.act(undo)) : null);
    } catch (error) {
      this.report('failed', this.explain(error));
    } finally {
      this.isActing = false;
    }
  }

  private report(kind: 'done' | 'failed', text: string, undo: Markup = null): void {
    const close = button('Close', () => this.message.replaceChildren());
    this.message.replaceChildren(
      html`<div class=${kind}><p>${text}</p><div class="buttons">${undo}${close}</div></div>`!,
    );
    // The control that was used has gone with the old view.
    if (kind === 'done') this.message.focus({ preventScroll: true });
  }

  /** A key that has been changed on the server ends the session. */
  private explain(error: unknown): string {
    if (error instanceof KeyRefused) this.signOut();
    return (error as Error).message;
  }
}
