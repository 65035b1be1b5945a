/** The file that WordPress writes under Tools, Export (WXR). */
import type { Document } from './document.ts';
import { categoriesOf, type Entry, type Item, linkOf, namesOf, teaserOf, textOfHtml, textOfTitle } from './item.ts';
import { postItem } from './wordpress-post.ts';
import { type XmlElement, xmlRecords } from './xml.ts';

/** A longer custom field is content or a plug-in's state, and nothing to select articles by. */
const MAX_FIELD_LENGTH = 200;
/** Such as `[caption id="7"]` and its end. Other brackets with no attribute and no slash may be the writer's own. */
const SHORTCODE = /\[embed\][^[]*|\[(?:gallery|playlist|[a-z][\w-]* [\w-]+=[^[\]]*|\/[a-z][\w-]*)\]/g;
/** A list or an object, as PHP serialises one. */
const SERIALISED = /^[aO]:\d+:/;

interface Site {
  language?: string | undefined;
  /** The URL of each attachment, by its id. */
  readonly attachments: Map<string | undefined, string | undefined>;
  /** The display name of each author, by login. */
  readonly authors: Map<string | undefined, string | undefined>;
}

/** A post's picture may come after it, so this takes a pass of its own. */
async function readSite(document: Document): Promise<Site> {
  const site: Site = { attachments: new Map(), authors: new Map() };
  for await (const record of xmlRecords(document, 2)) {
    if (record.name === 'language') site.language = record.textAt();
    if (record.name === 'wp:author')
      site.authors.set(record.textAt('wp:author_login'), record.textAt('wp:author_display_name'));
    const url = record.textAt('wp:attachment_url');
    if (url) site.attachments.set(record.textAt('wp:post_id'), url);
  }
  return site;
}

const termsOf = (post: XmlElement, domain: string): string[] =>
  post.all('category').flatMap(({ attributes, text }) => (attributes.domain === domain ? text : []));

/** Each of `urls`, and then the same with each `earlier` value in place of the last `current` in it. */
const replaced = (urls: readonly string[], current: string | undefined, earlier: readonly string[]): string[] =>
  urls.flatMap((url) => {
    const at = current ? url.lastIndexOf(current) : -1;
    return [url, ...(at < 0 ? [] : earlier.map((old) => url.slice(0, at) + old + url.slice(at + current!.length)))];
  });

/** A date as a permalink has it, such as `2026/03/14`. */
const datePath = (date: string): string => date.slice(0, 10).replaceAll('-', '/');

function itemOf(post: XmlElement, site: Site): Item {
  const text = (name: string) => post.textAt(name);
  const meta = post
    .all('wp:postmeta')
    .map((pair) => [pair.textAt('wp:meta_key') ?? '_', pair.textAt('wp:meta_value') ?? ''] as const);
  const metaValues = (key: string) => meta.flatMap(([name, value]) => (name === key ? value : []));
  const [url, login] = [linkOf(text('link')), text('dc:creator')];
  const slugs = replaced(url ? [url] : [], text('wp:post_name'), metaValues('_wp_old_slug'));
  const urls = replaced(slugs, datePath(text('wp:post_date') ?? ''), metaValues('_wp_old_date').map(datePath));
  const customFields = meta.filter(
    ([name, value]) => !name.startsWith('_') && value && value.length <= MAX_FIELD_LENGTH && !SERIALISED.test(value),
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
      earlier_urls: urls.slice(1),
      title: textOfTitle(text('title')),
      body: textOfHtml(text('content:encoded')?.replace(SHORTCODE, ' ')),
      teaser: teaserOf(textOfHtml(text('excerpt:encoded'))),
      image: linkOf(metaValues('_thumbnail_id').map((id) => site.attachments.get(id))[0]),
      language: site.language,
      ...categoriesOf(termsOf(post, 'category')),
      tags: namesOf(termsOf(post, 'post_tag')),
      fields: {
        ...Object.fromEntries(customFields),
        author: site.authors.get(login) ?? login,
        sticky: text('wp:is_sticky') === '1',
      },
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
