/** Every route, and those for lists, clicks and monitoring. */
import type { Click } from '@nextread/shared';
import { z } from 'zod';
import { articleRoutes } from './article-routes.ts';
import { editorialRoutes } from './editorial-routes.ts';
import { postEvent, type Route, route, type Services } from './route.ts';
import { ANSWERS, articlePath, clicksSchema, listRequestSchema, similarQuery } from './schemas.ts';

export type { Route, Services };

export const routesOf = (services: Services): Route[] => [
  ...listRoutes(services),
  clickRoute(services),
  ...articleRoutes(services),
  ...editorialRoutes(services),
  ...openRoutes(services),
];

const listRoutes = ({ settings, reloader, batcher, indexUpdater }: Services): Route[] => [
  route({
    method: 'POST',
    url: '/v1/recommendations',
    name: 'recommend',
    summary: 'List what a reader should read next',
    access: 'read',
    isSheddable: true,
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
      const newestId = await indexUpdater.updateFor(params.id);
      return { items: await reloader.state.recommender.similar(params.id, query.count, newestId) };
    },
  }),
];

function clickRoute(services: Services): Route {
  const { settings, reloader, metrics } = services;

  async function wanted(posted: readonly Click[]): Promise<Click[]> {
    const { state } = reloader;
    const clicks = posted.filter(({ userId }) => !state.isForgotten(userId));
    if (settings.input.unknownArticles !== 'drop') return clicks;
    const ids = await Promise.all(clicks.map(({ articleId }) => state.recommender.resolve(articleId)));
    return clicks.filter((_, index) => state.recommender.catalogue.has(ids[index] ?? ''));
  }

  return route({
    method: 'POST',
    url: '/v1/clicks',
    name: 'postClicks',
    summary: 'Store clicks, and count them in the next answer',
    access: 'write',
    body: clicksSchema(settings, reloader.state.recommender.workspace.clock),
    answer: ANSWERS.clicks,
    async handle({ body }) {
      const clicks = await wanted(body);
      if (clicks.length > 0) await postEvent(services, { type: 'clicks', clicks });
      metrics.clicks.inc(clicks.length);
      return { accepted: clicks.length };
    },
  });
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
