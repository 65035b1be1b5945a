/** The console, and the routes that it needs beside those for articles, rules and placements. */
import { setTimeout } from 'node:timers/promises';
import { InputError, NextreadError, SECOND } from '@nextread/shared';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { ArticleSearch } from '../console/article-search.ts';
import { Cached } from '../console/cached.ts';
import { choicesOf } from '../console/choices.ts';
import { type Overview, readOverview } from '../console/overview.ts';
import { addOverviewMetrics } from '../console/overview-metrics.ts';
import { preview } from '../console/preview.ts';
import { titled } from '../console/titles.ts';
import { promote, rollback } from '../models/index.ts';
import { HttpError } from '../server/http-error.ts';
import { WorkspaceQueue } from '../server/workspace-queue.ts';
import { addConsolePage } from './console-page.ts';
import { experimentRoutes } from './experiment-routes.ts';
import { id, optional, text } from './fields.ts';
import { listOf } from './list-of.ts';
import type { PageServices } from './page-routes.ts';
import { type Route, route, type Services } from './route.ts';
import { editorialName } from './schemas.ts';

/** How long an overview is kept at least, and how old a one the console may be given. */
const OVERVIEW_AGE = { min: 2 * SECOND, max: 10 * SECOND };
/** How long the server's start waits for the search index. */
const INDEX_WAIT = 3 * SECOND;
const MAX_SEARCH_LENGTH = 2000;
const MAX_TITLES = 50_000;

const common = { access: 'write', answer: z.unknown() } as const;

/** Passes on a failure whose message is written for the operator, who holds the write key. */
const explainedAs = (status: number) => (error: unknown) => {
  throw error instanceof NextreadError && !(error instanceof InputError) ? new HttpError(status, error.message) : error;
};

/** Adds the page and the overview's metrics, and returns the routes. */
export function addConsole(app: FastifyInstance, services: Services & Pick<PageServices, 'faultOf'>): Route[] {
  const { reloader, archiver, metrics, faultOf } = services;
  const overviewReads = new WorkspaceQueue(reloader);
  const read = () =>
    overviewReads.run(readOverview).catch((error) => {
      faultOf('overview')(error);
      throw error;
    });
  const overviews = new Cached(read, OVERVIEW_AGE.min);
  const search = new ArticleSearch(reloader, archiver, faultOf('search index'));

  addConsolePage(app);
  addOverviewMetrics(metrics.registry, overviews);
  app.addHook('onReady', () => Promise.race([search.prepare(), setTimeout(INDEX_WAIT, undefined, { ref: false })]));
  app.addHook('onClose', async () => {
    await Promise.all([search.close(), overviewReads.settled()]);
  });
  return [
    ...viewRoutes(services, overviews, search, new WorkspaceQueue(reloader)),
    ...experimentRoutes(services),
    ...modelRoutes(services, overviews),
  ];
}

const viewRoutes = (
  { reloader }: Services,
  overviews: Cached<Overview>,
  search: ArticleSearch,
  reads: WorkspaceQueue,
): Route[] => [
  route({
    ...common,
    method: 'GET',
    url: '/v1/console/overview',
    name: 'consoleOverview',
    summary: 'For the console: give the traffic, the boxes, the model and any problems',
    handle: () => overviews.get(OVERVIEW_AGE.max).catch(explainedAs(503)),
  }),
  route({
    ...common,
    method: 'GET',
    url: '/v1/console/choices',
    name: 'consoleChoices',
    summary: 'For the console: list what its forms offer',
    handle() {
      // Every view starts with this request, and a search may follow.
      void search.prepare();
      return choicesOf(reloader.state.recommender, overviews.latest);
    },
  }),
  route({
    ...common,
    method: 'GET',
    url: '/v1/console/search',
    name: 'consoleSearch',
    summary: 'For the console: find articles by title, URL or id',
    query: z.strictObject({ q: z.string().max(MAX_SEARCH_LENGTH).nullish().pipe(text) }),
    handle: async ({ query: { q = '' } }) => ({ articles: await search.find(q.trim()) }),
  }),
  route({
    ...common,
    method: 'POST',
    url: '/v1/console/titles',
    name: 'consoleTitles',
    summary: 'For the console: give the titles of some articles',
    body: listOf(id, MAX_TITLES),
    handle: async ({ body }) => ({ articles: await reads.run((workspace) => titled(workspace, body)) }),
  }),
  route({
    ...common,
    method: 'GET',
    url: '/v1/console/preview',
    name: 'consolePreview',
    summary: 'For the console: make a list with reasons, which is not logged or counted',
    query: z.strictObject({ after: optional(id), placement: optional(editorialName) }),
    handle: ({ query }) => preview(reloader.state.recommender, query),
  }),
];

function modelRoutes({ reloader }: Services, overviews: Cached<Overview>): Route[] {
  const { dir, clock } = reloader.state.recommender.workspace;
  const jobs = [
    { name: 'rollback', job: rollback, summary: 'Serve the previous weights until they are promoted' },
    { name: 'promote', job: promote, summary: 'End a rollback, or force the model for a new vector space' },
  ];
  return jobs.map(({ name, job, summary }) =>
    route({
      ...common,
      method: 'POST',
      url: `/v1/model/${name}`,
      name,
      summary,
      async handle() {
        // The server reports the log's faults itself.
        const released = await job({ dir, clock, warn: () => {} }).catch(explainedAs(409));
        overviews.invalidate();
        return released;
      },
    }),
  );
}
