/** RSS 0.9 to 2.0, Atom and JSON Feed. */
import { InputError } from '@nextread/shared';
import type { AtomFeed, JsonFeed, MediaNs, RdfFeed, RssFeed } from 'feedsmith';
import { normaliseUrl } from '../urls/index.ts';
import type { Document } from './document.ts';
import {
  categoriesOf,
  type Entry,
  type Item,
  linkOf,
  teaserOf,
  textOfHtml,
  textOfTitle,
  tidy,
  timeOf,
} from './item.ts';

/** The guid that WordPress gives a post, which holds the post's id. */
const WORDPRESS_GUID = /^https?:\/\/[^?#]+\?(?:post_type=[\w-]+&(?:#038;|amp;)?)?p=(\d+)$/;
/** WordPress.com lists the author's portrait among a post's media. */
const AVATAR = /\bgravatar\.com\/avatar\//;

/** What the formats have in common. `summary` and `content` are plain text. */
interface Parts {
  readonly guid: string | undefined;
  readonly link: string | undefined;
  readonly title: string | undefined;
  readonly summary: string | null;
  readonly content: string | null;
  readonly image: string | undefined;
  readonly language: string | undefined;
  readonly categories: readonly (string | undefined)[] | undefined;
  readonly author: string | undefined;
  readonly published: string | undefined;
  readonly updated: string | undefined;
}

function itemOf({ guid, summary, author, ...parts }: Parts, base: string | undefined): Item {
  const url = linkOf(parts.link, base);
  const postId = WORDPRESS_GUID.exec(guid ?? '')?.[1];
  return {
    article_id: postId ?? tidy(guid) ?? normaliseUrl(url ?? '') ?? null,
    url,
    earlier_urls: postId ? [guid!] : null,
    title: textOfTitle(parts.title),
    body: parts.content ?? summary,
    teaser: teaserOf(summary),
    image: linkOf(parts.image, url ?? base),
    language: tidy(parts.language),
    ...categoriesOf(parts.categories),
    published_at: timeOf(parts.published),
    updated_at: timeOf(parts.updated),
    ...(author && { fields: { author: textOfTitle(author) ?? undefined } }),
  };
}

const isImage = ({ type, medium }: { type?: string; medium?: string }): boolean =>
  (medium ?? type ?? 'image').startsWith('image');

function mediaImage(media: MediaNs.ItemOrFeed | undefined): string | undefined {
  const holders = [media, ...(media?.groups ?? [])];
  const contents = holders.flatMap((holder) => holder?.contents ?? []).filter(({ url = '' }) => !AVATAR.test(url));
  return (contents.find(isImage) ?? [...holders, ...contents].flatMap((holder) => holder?.thumbnails ?? [])[0])?.url;
}

const hrefOf = (links: readonly AtomFeed.Link<string>[] | undefined, relation: string): string | undefined =>
  links?.find(({ rel = 'alternate' }) => rel === relation)?.href;

function rssParts(item: RssFeed.Item<string> & RdfFeed.Item<string>, language: string | undefined): Parts {
  const { guid, dc } = item;
  const permalink = guid?.isPermaLink !== false && /^https?:/.test(guid?.value ?? '') ? guid?.value : undefined;
  return {
    guid: guid?.value,
    link: item.feedburner?.origLink ?? item.link ?? permalink,
    title: item.title,
    summary: textOfHtml(item.description),
    content: textOfHtml(item.content?.encoded),
    image: mediaImage(item.media) ?? item.enclosures?.find(isImage)?.url,
    language: dc?.languages?.[0] ?? language,
    categories: item.categories?.map(({ name }) => name) ?? dc?.subjects,
    author: dc?.creators?.[0] ?? item.authors?.[0]?.name,
    published: item.pubDate ?? dc?.dates?.[0],
    updated: item.atom?.updated,
  };
}

const atomText = ({ type = 'text', value }: AtomFeed.Content = {}): string | null =>
  type.includes('html') ? textOfHtml(value) : tidy(value);

const atomParts = (entry: AtomFeed.Entry<string>, language: string | undefined): Parts => ({
  guid: entry.id,
  link: entry.feedburner?.origLink ?? hrefOf(entry.links, 'alternate'),
  title: entry.title?.value,
  summary: atomText(entry.summary),
  content: atomText(entry.content),
  image: mediaImage(entry.media) ?? hrefOf(entry.links?.filter(isImage), 'enclosure'),
  language: entry.xml?.lang ?? language,
  categories: entry.categories?.map(({ label, term }) => label ?? term),
  author: entry.authors?.[0]?.name,
  published: entry.published ?? entry.updated,
  updated: entry.updated,
});

const jsonParts = (item: JsonFeed.Item<string>, language: string | undefined): Parts => ({
  guid: item.id,
  link: item.url,
  title: item.title,
  summary: tidy(item.summary),
  content: tidy(item.content_text) ?? textOfHtml(item.content_html),
  image: item.image ?? item.banner_image,
  language: item.language ?? language,
  categories: item.tags,
  author: item.authors?.[0]?.name,
  published: item.date_published,
  updated: item.date_modified,
});

async function parse(document: Document) {
  const [{ parseFeed }, text] = await Promise.all([import('feedsmith'), document.text()]);
  // The parser would accept the items before the cut.
  if (!/(?:<\/(?:\w+:)?(?:rss|feed|RDF)\s*>|^\s*\{)/i.test(text))
    throw new InputError(`${document.name}: the feed is cut off before its end.`);
  try {
    // The parser would take broken JSON for an unknown format.
    return parseFeed(/^\s*\{/.test(text) ? JSON.parse(text) : text);
  } catch (cause) {
    throw new InputError(`${document.name}: not a valid feed (${(cause as Error).message}).`, { cause });
  }
}

async function contentsOf(document: Document): Promise<{ parts: Parts[]; home?: string; next?: string }> {
  const { format, feed } = await parse(document);
  if (format === 'json') {
    const parts = (feed.items ?? []).map((item) => jsonParts(item, feed.language));
    return { parts, home: feed.home_page_url, next: feed.next_url };
  }
  if (format === 'atom') {
    const parts = (feed.entries ?? []).map((entry) => atomParts(entry, feed.xml?.lang));
    return { parts, home: feed.xml?.base ?? hrefOf(feed.links, 'alternate'), next: hrefOf(feed.links, 'next') };
  }
  const language = ('language' in feed ? feed.language : undefined) ?? feed.dc?.languages?.[0];
  const parts = (feed.items ?? []).map((item) => rssParts(item, language));
  return { parts, home: feed.link, next: hrefOf(feed.atom?.links, 'next') };
}

export async function* feedEntries(document: Document): AsyncGenerator<Entry> {
  const { parts, home, next } = await contentsOf(document);
  const base = linkOf(home, document.url) ?? document.url;
  for (const item of parts) yield itemOf(item, base);
  if (next) yield { link: next, relation: 'next page' };
}
