/** An article as JSON, in both directions. */
import type { Article, Settings } from '@nextread/shared';
import { MAX_NAME_BYTES } from '@nextread/store/files';
import { MAX_STORED_DIMENSION } from '@nextread/store/workspace';
import { z } from 'zod';
import { isoTime } from '../models/open-workspace.ts';
import { category, id, label, optional, text, timeIn } from './fields.ts';
import { listOf } from './list-of.ts';

const MAX_FIELDS = 200;
/** What `GET` adds to an article, so that its answer can be sent back. */
const NOT_FIELDS = ['listable', 'reason', 'why', 'rank', 'among', 'rules'];

const isPlain = (value: unknown): value is string | number | boolean =>
  typeof value === 'string'
    ? value.length <= MAX_NAME_BYTES && text.safeParse(value).success
    : ['number', 'boolean'].includes(typeof value);

export function articleSchema({ server, timezone }: Settings) {
  const time = optional(timeIn(timezone));
  const labels = optional(listOf(category, server.maxList));
  const number = z.number().refine((value) => Number.isFinite(Math.fround(value)), 'is too large');
  const columns = {
    article_id: optional(id).describe('If given, the same as in the path.'),
    title: text,
    body: text,
    teaser: text,
    image: text,
    language: label,
    category: z.preprocess((value) => [value ?? []].flat(), listOf(label, server.maxList)).describe('One, or a list.'),
    tags: labels,
    entities: labels,
    publisher: label,
    published_at: time.describe('Left out, it stays as it was, or is now.'),
    updated_at: time.describe('A version older than the stored one changes nothing.'),
    expires_at: time,
    withdrawn: optional(z.boolean()).describe('Only false lifts a withdrawal. Sent alone, it changes nothing else.'),
    url: text,
    fields: optional(z.record(z.string(), z.unknown())).describe(
      "The site's own. Any other plain value is kept here too.",
    ),
    embedding: optional(listOf(number, MAX_STORED_DIMENSION)).describe('Left out, ACR makes one from the text.'),
    space: optional(id).describe("The embedding's vector space. It is needed while two are in use."),
  };
  return z.looseObject(columns).transform((json, { issues }) => {
    const others = Object.entries(json).filter(([name]) => !Object.hasOwn(columns, name) && !NOT_FIELDS.includes(name));
    const fields = Object.entries({ ...json.fields, ...Object.fromEntries(others) }).filter(([, value]) =>
      isPlain(value),
    );
    if (fields.length > MAX_FIELDS)
      issues.push({ code: 'custom', input: json, path: ['fields'], message: `are more than ${MAX_FIELDS}` });
    const categories = [...new Set(json.category.filter((name) => name !== undefined))];
    const { title, body, teaser, image, language, tags, entities, publisher, withdrawn, url } = json;
    const article: Omit<Article, 'id'> = {
      ...{ title, body, teaser, image, language, tags, entities, publisher, withdrawn, url },
      category: categories[0],
      categories: categories.length > 1 ? categories : undefined,
      publishedAt: json.published_at,
      updatedAt: json.updated_at,
      expiresAt: json.expires_at,
      fields: fields.length > 0 ? (Object.fromEntries(fields) as Article['fields']) : undefined,
    };
    return { id: json.article_id, article, embedding: json.embedding, space: json.space };
  });
}

export function articleJson(article: Article) {
  const { title, body, teaser, image, language, tags, entities, publisher, url, fields } = article;
  return {
    article_id: article.id,
    ...{ title, body, teaser, image, language, tags, entities, publisher, url, fields },
    category: article.categories ?? article.category,
    published_at: isoTime(article.publishedAt) ?? undefined,
    updated_at: isoTime(article.updatedAt) ?? undefined,
    expires_at: isoTime(article.expiresAt) ?? undefined,
    withdrawn: article.withdrawn === true,
  };
}
