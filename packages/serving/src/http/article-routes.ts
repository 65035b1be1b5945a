/** Reading, publishing, changing and withdrawing one article. */
import type { Article } from '@nextread/shared';
import { WHOLE_ARTICLE } from '@nextread/store/files';
import { findArticles, idList, publishedBy } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import { z } from 'zod';
import { why } from '../recommender/why.ts';
import { HttpError, parse } from '../server/http-error.ts';
import { articleJson, articleSchema } from './article-schema.ts';
import { id as articleId, optional } from './fields.ts';
import { postEvent, type Route, route, type Services } from './route.ts';
import { ANSWERS, articlePath, editorialName } from './schemas.ts';

const NO_ARTICLE = 'There is no article with this id.';

const described = z.looseObject({
  article_id: z.string(),
  listable: z.boolean(),
  why: z.string().optional().describe('Why it is not listable.'),
  rank: z.int().nullable().optional().describe('Its place in the list, or null if it is not among the first 200.'),
});

export function articleRoutes(services: Services): Route[] {
  const { settings, reloader, archiver } = services;
  const schema = articleSchema(settings);
  /** A change reads the article before it writes, so two at once would lose one. */
  const changes = new PQueue({ concurrency: 1 });
  const now = () => reloader.state.recommender.tick();

  async function stored(id: string): Promise<Article | undefined> {
    const columns = { ...WHOLE_ARTICLE, published_at: publishedBy(now()) };
    const [article] = await archiver.read(reloader.hasArticleChanges, (workspace) =>
      findArticles(workspace, idList([id]), columns),
    );
    return article?.absent ? undefined : article;
  }

  /** On a site with no catalogue, an id that has been clicked is an article. */
  async function stateOf(id: string) {
    await reloader.state.recommender.prefetch([id]);
    const { catalogue, context } = reloader.state.recommender;
    const withdrawn = !!catalogue.get(id)?.withdrawn;
    if (catalogue.has(id) || (!context.hasCatalogue && context.find(id)?.serial)) return { article_id: id, withdrawn };
    throw new HttpError(404, `${NO_ARTICLE}${withdrawn ? ' If it arrives, it will be withdrawn.' : ''}`);
  }

  async function put(id: string, body: z.output<typeof schema>) {
    if ((body.id ?? id) !== id) throw new HttpError(400, 'differs from the id in the path', 'article_id');
    const article = { id, ...body.article };
    const vectors = reloader.state.vectorsOf(article, body.embedding, body.space);
    await postEvent(services, { type: 'put', at: now(), article, vectors });
    return stateOf(id);
  }

  async function patch(id: string, given: Record<string, unknown>) {
    const current = await stored(id);
    if (!current) throw new HttpError(404, NO_ARTICLE);
    const { updated_at: _, withdrawn: _withdrawn, ...kept } = articleJson(current);
    const fields = { ...kept.fields, ...parse(z.record(z.string(), z.unknown()), given.fields ?? {}, 'fields') };
    const isFlag = 'withdrawn' in given && Object.keys(given).length === 1;
    return put(id, parse(schema, isFlag ? given : { ...kept, ...given, fields }));
  }

  const common = { url: '/v1/articles/:id', access: 'write', params: articlePath, answer: ANSWERS.article } as const;
  return [
    route({
      ...common,
      method: 'GET',
      name: 'getArticle',
      summary: 'Give an article, and say why it is not shown or where it ranks',
      query: z.strictObject({
        after: optional(articleId).describe('The article whose page the list is on.'),
        placement: optional(editorialName),
      }),
      answer: described,
      async handle({ params: { id }, query }) {
        const article = await stored(id);
        const verdict = await why(reloader.state.recommender, id, query);
        if (!article && verdict.reason === 'unknown') throw new HttpError(404, verdict.why!);
        return { ...(article && articleJson(article)), ...verdict };
      },
    }),
    route({
      ...common,
      method: 'PUT',
      name: 'putArticle',
      summary: 'Publish or replace an article',
      body: schema,
      handle: ({ params, body }) => put(params.id, body),
    }),
    route({
      ...common,
      method: 'PATCH',
      name: 'patchArticle',
      summary: 'Change only the fields given. A null clears one',
      body: z.record(z.string(), z.unknown()),
      handle: ({ params, body }) => changes.add(() => patch(params.id, body)),
    }),
    route({
      ...common,
      method: 'DELETE',
      name: 'withdrawArticle',
      summary: 'Withdraw an article',
      async handle({ params: { id } }) {
        await postEvent(services, { type: 'withdraw', at: now(), article: { id } });
        return stateOf(id);
      },
    }),
  ];
}
