/** The bodies of the page's requests and answers. They have no field for a reader's id, a time or a filter. */
import { z } from 'zod';
import { id } from './fields.ts';
import { editorialName } from './schemas.ts';

const MAX_BOXES = 8;
const MAX_COUNT = 20;

/** What a page's markup or address gets wrong counts as absent, so that it costs no other box its list. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const article = (meaning: string) => lenient(id).describe(`The id or URL of ${meaning}.`);
const requestId = z.uuid();

const box = z.strictObject({
  placement: lenient(editorialName),
  count: lenient(z.int().min(1)).transform((count) => count && Math.min(count, MAX_COUNT)),
  article: article("the box's article, if it is not the page's"),
});

export const viewSchema = z.strictObject({
  article: article("the page's article"),
  referrer: article('the page before'),
  view: z.enum(['new', 'repeat']).optional().describe('Records a view. "repeat" is a reload or a return.'),
  consent: z.boolean().default(false),
  token: lenient(z.string().max(200)).describe('From an earlier answer.'),
  boxes: z.array(box).max(MAX_BOXES).default([]),
});

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('seen'), request_id: requestId }),
  z.strictObject({ type: z.literal('click'), request_id: requestId, article_id: id }),
]);

const optionalText = z.string().optional();

/** Parsing an answer with it strips all that a page must not see, such as scores and the reader's group. */
export const publicList = z.object({
  request_id: z.string(),
  items: z.array(
    z.object({
      article_id: z.string(),
      title: optionalText,
      url: optionalText,
      teaser: optionalText,
      image: optionalText,
      category: optionalText,
      published_at: optionalText,
    }),
  ),
});

export const viewAnswer = z.object({
  article_id: z.string().nullable().describe("The page's article, if it is a published one of the catalogue."),
  counted: z.boolean().describe('Whether the view was stored.'),
  token: z.string().nullable().describe("The reader's signed id. It is null without consent."),
  lists: z.array(publicList).describe('One for each box.'),
});
