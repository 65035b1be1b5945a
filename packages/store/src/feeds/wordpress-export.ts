/** The file that WordPress writes under Tools, Export (WXR). */
import type { Document } from './document.ts';
import { categoriesOf, type Entry, type Item, linkOf, namesOf, teaserOf, textOfHtml, textOfTitle } from './item.ts';
import { postItem } from './wordpress-post.ts';
import { type XmlElement, xmlRecords } from './xml.ts';

/** A longer custom field is content or a plug-in's state, and nothing to select articles by. */
const MAX_FIELD_LENGTH = 200;
/** Such as `[caption id="7"]` and its end. Brackets with no attribute and no slash may be the writer's own. */
const SHORTCODE = /\[(?:[a-z][\w-]* [\w-]+=[^[\]]*|\/[a-z][\w-]*)\]/g;

interface Site {
  language?: string | undefined;
  /** The URL of each attachment, by its id. */
  readonly attachments: Map<string | undefined, string | undefined>;
}

/** A post's picture may come after it, so this takes a pass of its own. */
async function readSite(document: Document): Promise<Site> {
  const site: Site = { attachments: new Map() };
  for await (const record of xmlRecords(document, 2)) {
    if (record.name === 'language') site.language = record.textAt();
    const url = record.textAt('wp:attachment_url');
    if (url) site.attachments.set(record.textAt('wp:post_id'), url);
  }
  return site;
}

const termsOf = (post: XmlElement, domain: string): string[] =>
  post.all('category').flatMap(({ attributes, text }) => (attributes.domain === domain ? text : []));

function itemOf(post: XmlElement, site: Site): Item {
  const text = (name: string) => post.textAt(name);
  const meta = post
    .all('wp:postmeta')
    .map((pair) => [pair.textAt('wp:meta_key') ?? '_', pair.textAt('wp:meta_value') ?? ''] as const);
  const metaValues = (key: string) => meta.flatMap(([name, value]) => (name === key ? value : []));
  const [url, slug] = [linkOf(text('link')), text('wp:post_name')];
  const slugAt = (slug && url?.lastIndexOf(slug)) || -1;
  const withSlug = (old: string) => url!.slice(0, slugAt) + old + url!.slice(slugAt + slug!.length);
  const customFields = meta.filter(
    ([name, value]) => !name.startsWith('_') && value && value.length <= MAX_FIELD_LENGTH,
  );
  return postItem(
    {
      id: text('wp:post_id'),
      status: text('wp:status'),
      isProtected: text('wp:post_password') !== undefined,
      published: [text('wp:post_date_gmt'), text('wp:post_date')],
      modified: [text('wp:post_modified_gmt'), text('wp:post_modified')],
    },
    {
      url,
      earlier_urls: slugAt < 0 ? [] : metaValues('_wp_old_slug').map(withSlug),
      title: textOfTitle(text('title')),
      body: textOfHtml(text('content:encoded')?.replace(SHORTCODE, ' ')),
      teaser: teaserOf(textOfHtml(text('excerpt:encoded'))),
      image: linkOf(metaValues('_thumbnail_id').map((id) => site.attachments.get(id))[0]),
      language: site.language,
      ...categoriesOf(termsOf(post, 'category')),
      tags: namesOf(termsOf(post, 'post_tag')),
      fields: { ...Object.fromEntries(customFields), author: text('dc:creator'), sticky: text('wp:is_sticky') === '1' },
    },
  );
}

/** A custom type counts as an article if it has a category. Pages, menus, forms and products have none. */
function isArticle(post: XmlElement): boolean {
  const type = post.textAt('wp:post_type') ?? 'post';
  return type === 'post' || (type !== 'page' && type !== 'attachment' && termsOf(post, 'category').length > 0);
}

export async function* exportEntries(document: Document): AsyncGenerator<Entry> {
  const site = await readSite(document);
  for await (const record of xmlRecords(document, 2))
    if (record.name === 'item') yield isArticle(record) ? itemOf(record, site) : { leftOut: 'not a post' };
}
