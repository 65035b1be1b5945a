/** What every view is given, and how views link to each other. */
import type { ArticleSummary, Choices } from '@nextread/serving/console';
import { html } from 'htl';
import type { Layout, Markup } from '../shared/index.ts';
import type { Api, Change } from './api.ts';

export type ViewName = 'now' | 'articles' | 'article' | 'rules' | 'rule' | 'placement' | 'experiment' | 'model';

/** What an action has done. */
export interface Outcome {
  readonly message: string;
  readonly undo?: () => Promise<Outcome>;
  /** The address to go to. Unset, the view is drawn again. */
  readonly next?: string | undefined;
}

export interface Screen {
  readonly api: Api;
  readonly layout: Layout;
  readonly choices: Choices;
  /** A parameter of the address. */
  param(name: string): string | undefined;
  /** The present, by the server's clock. */
  now(): number;
  /** Runs an action, and reports its outcome or its failure. One is ignored while another is under way. */
  act(action: () => Promise<Outcome>): void;
}

export type View = (screen: Screen) => Promise<Markup>;

/** An address only ever shows something, so a link from elsewhere can change nothing. */
export function addressOf(view: ViewName, params: Readonly<Record<string, string | undefined>> = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${new URLSearchParams([['view', view], ...given])}`;
}

/** A site with no catalogue has only ids. */
export const titleOf = ({ id, title }: ArticleSummary): string => title || id;

export const articleLink = (article: ArticleSummary): Markup =>
  html`<a href=${addressOf('article', { id: article.id })}><bdi>${titleOf(article)}</bdi></a>`;

/** Makes a change to a rule or a placement, with an outcome that can undo it. */
export async function applyChange(api: Api, change: Omit<Change, 'time'>, message: string): Promise<Outcome> {
  const stored = await api.set(change.kind, change.name, change.after);
  return { message, undo: () => undoChange(api, { ...change, after: stored }) };
}

/** It refuses where someone has changed the same definition since, whose work it would discard. */
export async function undoChange(api: Api, { kind, name, before, after }: Omit<Change, 'time'>): Promise<Outcome> {
  const current = (await api.list(kind)).get(name) ?? null;
  if (JSON.stringify(current) !== JSON.stringify(after))
    throw new Error(`“${name}” has been changed again since. Look at it under Rules.`);
  await api.set(kind, name, before);
  return { message: `Undid the change to “${name}”.` };
}
