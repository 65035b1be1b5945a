/** What each route takes, does and answers. */
import type { Click, Settings } from '@nextread/shared';
import type { EventLog, LogEvent } from '@nextread/store/log';
import { z } from 'zod';
import { HttpError } from '../server/http-error.ts';
import type { LogArchiver } from '../server/log-archiver.ts';
import type { Metrics } from '../server/metrics.ts';
import type { RequestBatcher } from '../server/request-batcher.ts';
import type { StateReloader } from '../server/state-reloader.ts';
import type { Access } from './keys.ts';
import { ANSWERS, articlePath, articleSchema, clicksSchema, listRequestSchema, similarQuery } from './schemas.ts';

export interface Route<Body = unknown, Params = unknown, Query = unknown, Answer = unknown> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly url: string;
  readonly name: string;
  readonly summary: string;
  /** The key that it needs, if any. */
  readonly access?: Access;
  readonly body?: z.ZodType<Body>;
  readonly params?: z.ZodType<Params>;
  readonly query?: z.ZodType<Query>;
  readonly answer: z.ZodType<Answer>;
  /** JSON unless it is set. */
  readonly contentType?: string;
  handle(request: { body: Body; params: Params; query: Query }): Promise<NoInfer<DeepReadonly<Answer>>>;
}

type DeepReadonly<Value> = { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

export interface Services {
  readonly settings: Settings;
  readonly log: EventLog;
  readonly reloader: StateReloader;
  readonly batcher: RequestBatcher;
  readonly archiver: LogArchiver;
  readonly metrics: Metrics;
}

const route = <Body, Params, Query, Answer>(definition: Route<Body, Params, Query, Answer>) => definition as Route;

export const routesOf = (services: Services): Route[] => [
  ...listRoutes(services),
  ...writeRoutes(services),
  ...openRoutes(services),
];

const listRoutes = ({ settings, reloader, batcher, archiver }: Services): Route[] => [
  route({
    method: 'POST',
    url: '/v1/recommendations',
    name: 'recommend',
    summary: 'List what a reader should read next',
    access: 'read',
    body: listRequestSchema(settings),
    answer: ANSWERS.recommendations,
    handle: ({ body }) => batcher.ask(body),
  }),
  route({
    method: 'GET',
    url: '/v1/articles/:id/similar',
    name: 'similar',
    summary: 'List the articles nearest to one by content',
    access: 'read',
    params: articlePath,
    query: similarQuery(settings),
    answer: ANSWERS.similar,
    async handle({ params, query }) {
      const now = reloader.state.recommender.tick();
      return { items: await archiver.similar(params.id, query.count, now, reloader.hasArticleChanges) };
    },
  }),
];

function writeRoutes({ settings, log, reloader, metrics }: Services): Route[] {
  /** Resolves once the event is on disk, and counts in the next answer. */
  async function post(event: LogEvent): Promise<void> {
    if (reloader.unarchived >= settings.server.maxUnarchived)
      throw new HttpError(503, 'The event log is full, since it could not be archived.');
    await log.append(event).catch((cause) => {
      throw Object.assign(new HttpError(503, 'The event log cannot be written to.'), { cause });
    });
    await reloader.caughtUp();
  }

  function isStored(id: string): boolean {
    const article = reloader.state.recommender.catalogue.get(id);
    return article !== undefined && !article.absent;
  }

  async function wanted(posted: readonly Click[]): Promise<Click[]> {
    const { state } = reloader;
    const clicks = posted.filter(({ userId }) => !state.isForgotten(userId));
    if (settings.input.unknownArticles !== 'drop') return clicks;
    await state.prepare({ type: 'clicks', clicks });
    return clicks.filter(({ articleId }) => isStored(articleId));
  }

  /** On a site with no catalogue, an id that has been clicked is an article. */
  async function stateOf(id: string) {
    await reloader.state.recommender.prefetch([id]);
    const { catalogue, context } = reloader.state.recommender;
    const withdrawn = !!catalogue.get(id)?.withdrawn;
    if (isStored(id) || (!context.hasCatalogue && context.find(id)?.serial)) return { article_id: id, withdrawn };
    const sequel = withdrawn ? ' If it arrives, it will be withdrawn.' : '';
    throw new HttpError(404, `There is no article with this id.${sequel}`);
  }

  const article = { url: '/v1/articles/:id', access: 'write', params: articlePath, answer: ANSWERS.article } as const;
  return [
    route({
      method: 'POST',
      url: '/v1/clicks',
      name: 'postClicks',
      summary: 'Store clicks, and count them in the next answer',
      access: 'write',
      body: clicksSchema(settings, reloader.state.recommender.workspace.clock),
      answer: ANSWERS.clicks,
      async handle({ body }) {
        const clicks = await wanted(body);
        if (clicks.length > 0) await post({ type: 'clicks', clicks });
        metrics.clicks.inc(clicks.length);
        return { accepted: clicks.length };
      },
    }),
    route({
      ...article,
      method: 'PUT',
      name: 'putArticle',
      summary: 'Publish or replace an article',
      body: articleSchema(settings),
      async handle({ params: { id }, body }) {
        if ((body.id ?? id) !== id) throw new HttpError(400, 'differs from the id in the path', 'article_id');
        const article = { id, ...body.fields };
        const vectors = reloader.state.vectorsOf(article, body.embedding, body.space);
        await post({ type: 'put', at: reloader.state.recommender.tick(), article, vectors });
        return stateOf(id);
      },
    }),
    route({
      ...article,
      method: 'DELETE',
      name: 'withdrawArticle',
      summary: 'Withdraw an article',
      async handle({ params: { id } }) {
        await post({ type: 'withdraw', at: reloader.state.recommender.tick(), article: { id } });
        return stateOf(id);
      },
    }),
  ];
}

const openRoutes = ({ reloader, metrics: { registry } }: Services): Route[] => [
  route({
    method: 'GET',
    url: '/healthz',
    name: 'health',
    summary: 'Say that the server is ready, and which model serves',
    answer: ANSWERS.health,
    handle: async () => ({ status: 'ok' as const, model: reloader.state.recommender.model }),
  }),
  route({
    method: 'GET',
    url: '/metrics',
    name: 'metrics',
    summary: 'Give metrics for Prometheus',
    answer: z.string(),
    contentType: registry.contentType,
    handle: () => registry.metrics(),
  }),
];
