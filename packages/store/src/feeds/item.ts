/** What every format is converted to, and the conversions of values that they share. */
import type { FieldValue } from '@nextread/shared';
import { visibleText } from '@nextread/shared/html';

/** A `cms` gives whole articles under their own ids. A `feed` gives parts of articles, under ids that it made up. */
export type Origin = 'feed' | 'cms';

/** A row of an articles file. A null is an empty cell. */
export interface Item {
  readonly article_id: string | null;
  readonly url?: string | null;
  readonly earlier_urls?: readonly string[] | null;
  readonly title?: string | null;
  readonly body?: string | null;
  readonly teaser?: string | null;
  readonly image?: string | null;
  readonly language?: string | null;
  readonly category?: string | null;
  readonly categories?: readonly string[] | null;
  readonly tags?: readonly string[] | null;
  readonly published_at?: string | null;
  readonly updated_at?: string | null;
  readonly withdrawn?: true;
  readonly fields?: Readonly<Record<string, FieldValue | undefined>>;
}

/** An entry that is no article, with the reason under which it is counted. */
export interface LeftOut {
  readonly leftOut: string;
}

/** An entry that leads to another document. */
export interface Link {
  readonly link: string;
  readonly relation: 'next page' | 'sitemap';
}

export type Entry = Item | LeftOut | Link;

const TEASER_LENGTH = 300;
/** Tags that format a run of text, and so never part two words. */
const FORMATTING = /<\/?(?:a|abbr|b|cite|code|del|em|i|ins|mark|q|s|small|span|strong|sub|sup|u)(?:\s[^<>]*)?>/gi;

/** What WordPress's themes and Yoast SEO append to a text: a "Continue reading" link, and a line that names the site. */
const APPENDED =
  /<a\s[^<>]*class="(?:[^"<>]* )?(?:more-link|read-more)[ "].{0,1000}?<\/a>|<p>The post <a\s.{0,1000}?(?:appeared first|first appeared) on <a\s.{0,500}?<\/p>/gs;
/** Zones that feeds use though RFC 822 lacks them, and that have only one meaning. */
const ZONE_OFFSETS: Record<string, string> = {
  WET: '+0000',
  WEST: '+0100',
  CET: '+0100',
  CEST: '+0200',
  EET: '+0200',
  EEST: '+0300',
  JST: '+0900',
  KST: '+0900',
  AEST: '+1000',
  AEDT: '+1100',
  NZST: '+1200',
  NZDT: '+1300',
};

export const tidy = (text: string | undefined): string | null => text?.replace(/\s+/g, ' ').trim() || null;

/** The text that a browser would show. */
export const textOfHtml = (html: string | undefined): string | null =>
  tidy(html && visibleText(html.replace(APPENDED, '').replace(FORMATTING, '')));

/** A title or a name, which may or may not be HTML. Only formatting counts as markup, so "the <video> tag" stays whole. */
export const textOfTitle = (title: string | undefined): string | null =>
  tidy(
    title &&
      visibleText(
        title
          .replace(FORMATTING, '')
          .replace(/<br\s*\/?>|<\/?(?:div|p)\b[^<>]*>/gi, ' ')
          .replaceAll('<', '&lt;'),
      ),
  );

/** Some feeds put the whole article in the summary. */
export function teaserOf(summary: string | null): string | null {
  const characters = Array.from(summary?.slice(0, 2 * TEASER_LENGTH + 1) ?? '');
  if (characters.length <= TEASER_LENGTH) return summary;
  return `${characters.slice(0, TEASER_LENGTH).join('').replace(/ \S*$/, '')}…`;
}

export const namesOf = (names: readonly (string | undefined)[] = []): string[] => [
  ...new Set(names.flatMap((name) => textOfTitle(name) ?? [])),
];

export function categoriesOf(
  given: readonly (string | undefined)[] | undefined,
): Pick<Item, 'category' | 'categories'> {
  const names = namesOf(given);
  return { category: names[0] ?? null, categories: names.length > 1 ? names : null };
}

/** An absolute http(s) URL without the feed's own campaign tags, or a path where there is no `base`. */
export function linkOf(href: string | undefined, base?: string): string | null {
  const text = href?.trim();
  if (!text) return null;
  const url = URL.parse(text) ?? URL.parse(text, base);
  if (!url) return text.startsWith('/') ? text : null;
  for (const name of [...url.searchParams.keys()]) if (name.startsWith('utm_')) url.searchParams.delete(name);
  return /^https?:$/.test(url.protocol) ? url.href : null;
}

/** An RFC 822 date with its zone becomes ISO 8601. Any other is left for the reader of times, which knows the site's zone. */
export function timeOf(text: string | undefined): string | null {
  const date = tidy(text?.replace(/\b[A-Z]{3,4}(?=\s*$)/, (zone) => ZONE_OFFSETS[zone] ?? zone));
  if (!date || !/\d [a-z]{3,} \d.* (?:[+-]\d\d:?\d\d|GMT|UTC?|Z|[ECMP][SD]T)$/i.test(date)) return date;
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : new Date(time).toISOString();
}

/** When an item was last published or changed, or NaN if it does not say. */
export function changedAt({ published_at, updated_at }: Item): number {
  const times = [published_at, updated_at].map((time) => Date.parse(time ?? '')).filter(Number.isFinite);
  return times.length > 0 ? Math.max(...times) : Number.NaN;
}
