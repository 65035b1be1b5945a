/** The bodies of requests and answers. They check what comes in, and they are the OpenAPI document's. */
import { type Click, type Clock, CONTEXT_FIELDS, type ContextField, DAY, type Settings } from '@nextread/shared';
import { z } from 'zod';
import { DEFAULT_COUNT } from '../recommender/list.ts';
import { optionsOf } from '../rules/definitions.ts';
import type { ListRequest } from '../server/request-batcher.ts';
import { category, id, label, optional, timeIn, token } from './fields.ts';
import { listOf } from './list-of.ts';

const CONTEXT = Object.fromEntries(CONTEXT_FIELDS.map((name) => [name, label])) as Record<ContextField, typeof label>;

/** The name of a rule or a placement. */
export const editorialName = z.string().regex(/^[^\p{C}]{1,100}$/u, 'must be 1 to 100 printable characters');

const countUpTo = (most: number) => z.int().min(1).max(most).default(Math.min(DEFAULT_COUNT, most));

/** The fields that a request and a placement have in common. */
export function listFields({ server }: Settings) {
  const list = <Item extends z.ZodType>(item: Item, meaning: string) =>
    optional(listOf(item, server.maxList)).describe(meaning);
  return {
    count: optional(z.int().min(1).max(server.maxCount)).describe(`${DEFAULT_COUNT} by default.`),
    categories: list(category, 'Lists only these categories.'),
    exclude_categories: list(category, 'Lists none of these categories.'),
    max_age_hours: optional(z.number().positive()).describe('Since publication, by the wall clock.'),
    exclude: list(id, 'Articles not to list.'),
    exclude_read: optional(z.boolean()).describe("Leaves out the reader's last 100 earlier reads. True by default."),
    max_per_category: optional(z.int().min(1)),
    diversity: optional(z.number().min(0).max(1)).describe('How much being unlike the articles above counts.'),
    candidates: list(id, 'Ranks these in place of the live pool.'),
  };
}

export const listRequestSchema = (settings: Settings) =>
  z
    .strictObject({
      session_id: token.describe('Uses the clicks posted under this id.'),
      session: optional(listOf(id, settings.server.maxSession)).describe(
        'The articles read so far, the current one last, in place of posted clicks.',
      ),
      user_id: token.describe('The reader.'),
      context: optional(z.strictObject(CONTEXT)).describe('Where and how the "session" list is being read.'),
      placement: optional(editorialName).describe(
        'The box. Its stored fields stand in for those left out, and its rules apply.',
      ),
      ...listFields(settings),
      test: optional(z.boolean()).describe('Marks a test call, which is in no experiment.'),
      explain: optional(z.boolean()).describe('Adds to each item what drove its score.'),
    })
    .transform(
      (body): ListRequest => ({
        sessionId: body.session_id,
        session: body.session,
        userId: body.user_id,
        context: body.context,
        placement: body.placement,
        isTest: body.test,
        controls: { explain: body.explain, ...optionsOf(body) },
      }),
    );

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

export const articlePath = z.object({ id });

export const similarQuery = ({ server }: Settings) =>
  z.strictObject({ count: z.preprocess((count) => count && Number(count), countUpTo(server.maxCount)) });

const item = z.object({
  article_id: z.string(),
  score: z.number(),
  title: z.string().optional(),
  url: z.string().optional(),
  category: z.string().optional(),
  published_at: z.string().optional(),
  image: z.string().optional(),
  teaser: z.string().optional(),
});

export const ANSWERS = {
  recommendations: z.object({
    items: z.array(
      item.extend({
        fresh: z.literal(true).optional().describe('The article has its slot for being new.'),
        pinned: z.literal(true).optional().describe('An editor has pinned it to its slot.'),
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
