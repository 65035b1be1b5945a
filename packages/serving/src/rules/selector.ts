/** Choosing articles by their columns and fields. */
import type { Article } from '@nextread/shared';

export type Plain = string | number | boolean;

/** An article matches if, for every name, it has one of the values. */
export type Selector = Readonly<Record<string, Plain | readonly Plain[]>>;

const iso = (time: number | undefined) => (time === undefined ? undefined : new Date(time).toISOString());

const COLUMNS = new Map<string, (article: Article) => Plain | readonly Plain[] | null | undefined>([
  ['article_id', ({ id }) => id],
  ['category', ({ categories, category }) => categories ?? category],
  ...(['title', 'teaser', 'image', 'url', 'language', 'publisher', 'tags', 'entities'] as const).map(
    (name) => [name, (article: Article) => article[name]] as const,
  ),
  ['published_at', ({ publishedAt }) => iso(publishedAt)],
  ['updated_at', ({ updatedAt }) => iso(updatedAt)],
  ['expires_at', ({ expiresAt }) => iso(expiresAt)],
]);

const FLAGS = new Map([
  ['true', '1'],
  ['yes', '1'],
  ['false', '0'],
  ['no', '0'],
]);

/** Files hold text where JSON has numbers and flags, so values are compared as text. Only an id's letter case matters. */
function comparable(name: string, value: Plain): string {
  if (name === 'article_id') return String(value);
  const text = String(value).normalize().trim().toLowerCase();
  return FLAGS.get(text) ?? text;
}

/** An article's values under one name, in the form in which they are compared. */
export function valuesOf(article: Article, name: string): string[] {
  const column = COLUMNS.get(name);
  const field = name.replace(/^fields\./, '');
  const value = column ? column(article) : Object.hasOwn(article.fields ?? {}, field) ? article.fields![field] : [];
  return [value ?? []].flat().map((one) => comparable(name, one));
}

export function matcherOf(selector: Selector): (article: Article) => boolean {
  const conditions = Object.entries(selector).map(([name, values]) => ({
    name,
    wanted: new Set([values].flat().map((value) => comparable(name, value))),
  }));
  return (article) =>
    conditions.every(({ name, wanted }) => valuesOf(article, name).some((value) => wanted.has(value)));
}

/** The ids that `selector` is confined to, in the order given. */
export const idsIn = ({ article_id = [] }: Selector): string[] => [article_id].flat().map(String);
