/** Posts as WordPress's REST API lists them, at /wp-json/wp/v2/posts. */
import { DAY, type FieldValue, InputError } from '@nextread/shared';
import { z } from 'zod';
import type { Document } from './document.ts';
import { categoriesOf, type Entry, type Item, linkOf, namesOf, teaserOf, textOfHtml, textOfTitle } from './item.ts';
import { postItem } from './wordpress-post.ts';

/** Plug-ins change these members freely, so one of another shape counts as absent. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const text = lenient(z.string());
const rendered = lenient(z.object({ rendered: z.string(), protected: z.boolean().optional() }));
const termIds = lenient(z.array(z.union([z.number(), z.string()])));
const customFields = lenient(z.record(z.string(), z.unknown()));

const postSchema = z.object({
  id: z.union([z.number(), z.string()]),
  status: text,
  link: text,
  date: text,
  date_gmt: text,
  modified: text,
  modified_gmt: text,
  title: rendered,
  content: rendered,
  excerpt: rendered,
  sticky: lenient(z.boolean()),
  lang: text,
  categories: termIds,
  tags: termIds,
  class_list: lenient(z.array(z.string())),
  meta: customFields,
  acf: customFields,
  jetpack_featured_media_url: text,
  _embedded: lenient(
    z.object({
      author: lenient(z.array(z.object({ name: text }))),
      'wp:featuredmedia': lenient(z.array(z.object({ source_url: text }))),
      'wp:term': lenient(z.array(z.array(z.object({ taxonomy: text, name: text })).catch([]))),
    }),
  ),
});
type RestPost = z.output<typeof postSchema>;

/** The names of a post's terms if they are embedded, else their slugs if it has classes, and else their ids. */
function termsOf(post: RestPost, taxonomy: string, classPrefix: string, ids: RestPost['tags']) {
  const names = post._embedded?.['wp:term']?.flat().flatMap((term) => (term.taxonomy === taxonomy ? [term.name] : []));
  const slugs = post.class_list?.flatMap((name) =>
    name.startsWith(classPrefix) ? name.slice(classPrefix.length) : [],
  );
  return [names, slugs].find((terms) => terms?.length) ?? ids?.map(String);
}

const isPlain = (entry: [string, unknown]): entry is [string, FieldValue] =>
  !entry[0].startsWith('_') && entry[1] !== '' && typeof entry[1] !== 'object';

/** A member that the request left out gives no column, and so changes nothing that is stored. */
function itemOf(post: RestPost): Item {
  const { title, content, excerpt, _embedded: embedded } = post;
  const categories = termsOf(post, 'category', 'category-', post.categories);
  const tags = termsOf(post, 'post_tag', 'tag-', post.tags);
  const image = embedded?.['wp:featuredmedia']?.[0]?.source_url ?? post.jetpack_featured_media_url;
  const custom = Object.entries({ ...post.meta, ...post.acf }).filter(isPlain);
  return postItem(
    {
      id: String(post.id),
      status: post.status,
      isProtected: content?.protected === true,
      published: [post.date_gmt, post.date],
      modified: [post.modified_gmt, post.modified],
    },
    {
      url: linkOf(post.link),
      title: title && textOfTitle(title.rendered),
      body: content && textOfHtml(content.rendered),
      teaser: excerpt && teaserOf(textOfHtml(excerpt.rendered)),
      image: (embedded ?? image) === undefined ? undefined : linkOf(image),
      language: post.lang,
      ...(categories && categoriesOf(categories)),
      tags: tags && namesOf(tags),
      fields: { ...Object.fromEntries(custom), author: embedded?.author?.[0]?.name, sticky: post.sticky },
    },
  );
}

/** One JSON value, or one on each line, as where pages were appended to a file. */
function parseJson(name: string, json: string): unknown[] {
  const isLines = /[\]}]\r?\n[[{]/.test(json);
  try {
    return (isLines ? json.split(/(?<=[\]}])\s*\n(?=[[{])/) : [json]).flatMap((part) => JSON.parse(part));
  } catch (cause) {
    throw new InputError(`${name}: not valid JSON (${(cause as Error).message}). Is it cut off?`, { cause });
  }
}

export async function* restEntries(document: Document): AsyncGenerator<Entry> {
  for (const [index, value] of parseJson(document.name, await document.text()).entries()) {
    const { data } = postSchema.safeParse(value);
    if (!data) throw new InputError(`${document.name}, item ${index + 1}: not a WordPress post, since it has no id.`);
    yield itemOf(data);
  }
}

export const isRestUrl = ({ pathname, searchParams }: URL): boolean =>
  /\/wp\/v2\/(sites\/[^/]+\/)?[\w-]+\/?$/.test(searchParams.get('rest_route') ?? pathname);

/**
 * The requests that list the posts at `url`, or only those that have changed `since`. A scheduled post goes live without
 * being modified, so that takes two. They overlap by a day, since WordPress compares times on the site's own clock.
 */
export function restListings(url: URL, since: number | undefined): URL[] {
  const withDefaults = (defaults: Record<string, string>) => {
    const listing = new URL(url);
    const all = { per_page: '100', _embed: 'author,wp:term,wp:featuredmedia', ...defaults };
    for (const [name, value] of Object.entries(all))
      if (!url.searchParams.has(name)) listing.searchParams.set(name, value);
    return listing;
  };
  if (since === undefined) return [withDefaults({})];
  const time = new Date(since - DAY).toISOString().slice(0, 19);
  return [withDefaults({ after: time }), withDefaults({ modified_after: time })];
}
