/** Tells a document's format from the start of its text. */
import type { Document } from './document.ts';
import type { Entry, Origin } from './item.ts';
import { sitemapEntries } from './sitemap.ts';
import { feedEntries } from './syndication.ts';
import { exportEntries } from './wordpress-export.ts';
import { restEntries } from './wordpress-rest.ts';

export interface Format {
  readonly origin: Origin;
  entries(document: Document): AsyncIterable<Entry>;
}

const FEED: Format = { origin: 'feed', entries: feedEntries };
const SITEMAP: Format = { origin: 'feed', entries: sitemapEntries };
const WORDPRESS_EXPORT: Format = { origin: 'cms', entries: exportEntries };
export const WORDPRESS_REST: Format = { origin: 'cms', entries: restEntries };

/** The name of an XML or HTML document's root element, in lower case and without its prefix. */
export function rootOf({ head }: Document): string | undefined {
  if (!/^\s*</.test(head)) return undefined;
  return /<(?:[\w.-]+:)?([a-z][\w.-]*)/i.exec(head.replace(/<!--.*?(-->|$)/gs, ''))?.[1]?.toLowerCase();
}

/** WordPress starts a post with its id, and gives its title as an object. A row with an `article_id` is the user's own. */
const isRestPost = (head: string): boolean =>
  /^\s*(\[\s*\{|\{\s*"id")/.test(head) &&
  [/"id"\s*:/, /"link"\s*:/, /"title"\s*:\s*\{\s*"(rendered|raw)"/].every((member) => member.test(head)) &&
  !head.includes('"article_id"');

/** Undefined for any other file, such as CSV. */
export function formatOf(document: Document): Format | undefined {
  const [{ head }, root] = [document, rootOf(document)];
  if (root === 'rss' && /wordpress\.org\/export\/|<wp:wxr_version/.test(head)) return WORDPRESS_EXPORT;
  if (root === 'rss' || root === 'feed' || root === 'rdf') return FEED;
  if (root === 'urlset' || root === 'sitemapindex') return SITEMAP;
  if (/^\s*\{/.test(head) && /"version"\s*:\s*"https?:\\?\/\\?\/jsonfeed\.org/.test(head)) return FEED;
  return isRestPost(head) ? WORDPRESS_REST : undefined;
}
