/** The bodies of requests and answers. They check what comes in, and they are the OpenAPI document's. */
import { type Click, type Clock, CONTEXT_FIELDS, type ContextField, DAY, type Settings } from '@nextread/shared';
import { MAX_STORED_DIMENSION } from '@nextread/store/workspace';
import { z } from 'zod';
import { DEFAULT_COUNT } from '../recommender/list.ts';
import type { ListRequest } from '../server/request-batcher.ts';
import { category, id, label, optional, text, timeIn, token } from './fields.ts';

const CONTEXT = Object.fromEntries(CONTEXT_FIELDS.map((name) => [name, label])) as Record<ContextField, typeof label>;

/** The length is checked first, so that a list far past the limit is refused at once. */
const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z.preprocess((list, { issues }) => {
    if (Array.isArray(list) && list.length > most)
      issues.push({ code: 'custom', input: list, message: `has ${list.length} items, and the limit is ${most}` });
    return list;
  }, z.array(item).max(most));

const countUpTo = (most: number) => z.int().min(1).max(most).default(Math.min(DEFAULT_COUNT, most));

export function listRequestSchema({ server }: Settings) {
  const list = <Item extends z.ZodType>(item: Item, meaning: string, most = server.maxList) =>
    optional(listOf(item, most)).describe(meaning);
  const fresh = { share: server.freshShare, hours: server.freshHours, clicks: server.freshClicks };
  return z
    .strictObject({
      session_id: token.describe('Uses the clicks posted under this id.'),
      session: list(
        id,
        'The articles read so far, the current one last, in place of posted clicks.',
        server.maxSession,
      ),
      user_id: token.describe('The reader.'),
      context: optional(z.strictObject(CONTEXT)).describe('Where and how the "session" list is being read.'),
      count: countUpTo(server.maxCount),
      categories: list(category, 'Lists only these categories.'),
      exclude_categories: list(category, 'Lists none of these categories.'),
      max_age_hours: optional(z.number().positive()).describe('Since publication, by the wall clock.'),
      exclude: list(id, 'Articles not to list.'),
      exclude_read: z.boolean().default(server.excludeRead).describe("Leaves out the reader's last 100 earlier reads."),
      max_per_category: optional(z.int().min(1)),
      diversity: optional(z.number().min(0).max(1)).describe('How much being unlike the articles above counts.'),
      candidates: list(id, 'Ranks these in place of the live pool.'),
      explain: optional(z.boolean()).describe('Adds to each item what drove its score.'),
    })
    .transform(
      (body): ListRequest => ({
        sessionId: body.session_id,
        session: body.session,
        userId: body.user_id,
        context: body.context,
        controls: {
          count: body.count,
          categories: body.categories,
          excludeCategories: body.exclude_categories,
          maxAgeHours: body.max_age_hours,
          exclude: body.exclude,
          excludeRead: body.exclude_read,
          maxPerCategory: body.max_per_category,
          diversity: body.diversity,
          candidates: body.candidates,
          explain: body.explain,
          fresh: fresh.share > 0 ? fresh : undefined,
        },
      }),
    );
}

export function clicksSchema({ server, timezone }: Settings, clock: Clock) {
  const click = z
    .object({
      timestamp: timeIn(timezone)
        .refine((time) => time <= clock() + DAY, 'is more than a day in the future')
        .refine((time) => time >= 0, 'is before 1970'),
      article_id: id,
      session_id: token,
      user_id: token,
      click_id: token.describe('Tells a retry. Without it, the reader, session, article and time do.'),
      request_id: token.describe('The answer that led to this click.'),
      ...CONTEXT,
    })
    .refine(({ session_id, user_id }) => session_id ?? user_id, 'needs a session_id or a user_id')
    .transform(
      ({ timestamp, article_id, session_id, user_id, click_id, request_id, ...context }): Click => ({
        time: timestamp,
        articleId: article_id,
        sessionId: session_id,
        userId: user_id,
        clickId: click_id,
        requestId: request_id,
        context,
      }),
    );
  return listOf(click, server.maxBatch);
}

export function articleSchema({ server, timezone }: Settings) {
  const time = optional(timeIn(timezone));
  const labels = optional(listOf(category, server.maxList));
  const number = z.number().refine((value) => Number.isFinite(Math.fround(value)), 'is too large');
  return z
    .object({
      article_id: optional(id).describe('If given, the same as in the path.'),
      title: text,
      body: text,
      category: label,
      tags: labels,
      entities: labels,
      publisher: label,
      published_at: time.describe('Left out, it stays as it was, or is now.'),
      updated_at: time.describe('A version older than the stored one changes nothing.'),
      expires_at: time,
      withdrawn: optional(z.boolean()).describe('Only false lifts a withdrawal. Sent alone, it changes nothing else.'),
      url: text,
      embedding: optional(listOf(number, MAX_STORED_DIMENSION)).describe('Left out, ACR makes one from the text.'),
      space: optional(id).describe("The embedding's vector space. It is needed while two are in use."),
    })
    .transform(({ article_id, embedding, space, published_at, updated_at, expires_at, ...rest }) => ({
      id: article_id,
      embedding,
      space,
      fields: { ...rest, publishedAt: published_at, updatedAt: updated_at, expiresAt: expires_at },
    }));
}

export const articlePath = z.object({ id });

export const similarQuery = ({ server }: Settings) =>
  z.strictObject({ count: z.preprocess((count) => count && Number(count), countUpTo(server.maxCount)) });

const item = z.object({
  article_id: z.string(),
  score: z.number(),
  title: z.string().optional(),
  url: z.string().optional(),
});

export const ANSWERS = {
  recommendations: z.object({
    items: z.array(
      item.extend({
        fresh: z.literal(true).optional().describe('The article has its slot for being new.'),
        reasons: z.record(z.string(), z.number()).optional().describe('How far each group of inputs moved the score.'),
      }),
    ),
    model: z.string().nullable(),
    source: z.enum(['model', 'trending', 'newest']),
    request_id: z.string().describe('For a click to quote.'),
    group: z.string().describe('The group that the report counts this answer in.'),
  }),
  similar: z.object({ items: z.array(item) }),
  clicks: z.object({ accepted: z.int().describe('The clicks of this request that are on disk.') }),
  article: z.object({ article_id: z.string(), withdrawn: z.boolean() }),
  health: z.object({ status: z.literal('ok'), model: z.string().nullable() }),
  error: z.object({ error: z.string(), field: z.string().optional() }),
};
