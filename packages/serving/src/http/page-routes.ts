/** The routes that the page script calls. Anyone can reach them, and they need no key. */
import type { AnswerLog } from '@nextread/store/log';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { AddressLimits, networkOf } from '../page/address-limits.ts';
import { type PageView, PageViews } from '../page/page-views.ts';
import { PlacementNames } from '../page/placement-names.ts';
import { ReaderTokens } from '../page/reader-tokens.ts';
import { loadVisitorParser, type Visitor } from '../page/visitor.ts';
import { HttpError, OVERLOADED, parse } from '../server/http-error.ts';
import { signingKey } from './keys.ts';
import type { Operation } from './openapi.ts';
import { eventSchema, publicList, viewAnswer, viewSchema } from './page-schemas.ts';
import type { PendingRequests } from './pending.ts';
import { postEvent, type Services } from './route.ts';

const MAX_BODY_BYTES = 32 * 1024;
/** The public may take up this share of `server.maxPending`. The rest is kept for requests with a key. */
const PUBLIC_SHARE = 0.5;

export interface PageServices {
  readonly answers: AnswerLog;
  /** Gives a function that logs and counts a failure of `task`. */
  readonly faultOf: (task: string) => (error: unknown) => void;
}

const refusals = {
  400: 'A field is wrong.',
  403: 'The Origin header is not in server.origins.',
  429: 'The address has made too many requests.',
  503: 'The server is overloaded.',
};

const VIEWS: Operation = {
  method: 'POST',
  url: '/v1/page/views',
  name: 'postPageView',
  summary: "Record a page view, and list what the page's boxes should show",
  body: viewSchema,
  answer: viewAnswer,
  refusals,
};

const EVENTS: Operation = {
  method: 'POST',
  url: '/v1/page/events',
  name: 'postBoxEvent',
  summary: 'Record that a box was seen, or that one of its items was clicked',
  body: eventSchema,
  answer: z.object({}),
  refusals,
};

/** Returns the routes that it added, for the OpenAPI document. */
export function addPageRoutes(
  app: FastifyInstance,
  services: Services & PageServices,
  pending: PendingRequests,
): Operation[] {
  const { server } = services.settings;
  if (server.origins.length === 0) {
    const refuse = async () => {
      throw new HttpError(403, "The page's routes are off. Name the site in the setting server.origins.");
    };
    app.post('/v1/page/*', { onRequest: refuse }, refuse);
    return [];
  }

  const limits = new AddressLimits(server, services.reloader.state.recommender.workspace.clock);
  const visitorParser = loadVisitorParser();
  let hasWarned = false;

  /** It runs before the body is read. */
  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { headers, ip = '', raw } = request;
    if (!server.origins.includes(headers.origin ?? ''))
      throw new HttpError(403, "This page's origin is not in the setting server.origins.");
    reply.headers({ 'access-control-allow-origin': headers.origin, vary: 'origin', 'cache-control': 'no-store' });
    if (!hasWarned && headers['x-forwarded-for'] && ip === raw.socket.remoteAddress) {
      hasWarned = true;
      app.log.warn("A proxy is not in server.trustedProxies, so all its visitors share one address's limits.");
    }
    if (!limits.allowsRequest(networkOf(ip))) throw new HttpError(429, 'This address has made too many requests.');
    const isShed = request.routeOptions.url === VIEWS.url && !services.batcher.hasRoom();
    if (isShed || pending.count >= server.maxPending * PUBLIC_SHARE) throw OVERLOADED;
    pending.add(raw);
  }

  function add({ url }: Operation, handle: (body: unknown, visitor: Visitor) => Promise<unknown>): void {
    const options = { bodyLimit: MAX_BODY_BYTES, onRequest: admit };
    app.post(url, options, async ({ body, ip = '', headers }) => handle(body, (await visitorParser)(ip, headers)));
  }

  add(VIEWS, viewHandler(services, limits));
  add(EVENTS, async (body, { isBot }) => {
    const event = parse(eventSchema, body);
    if (isBot) return {};
    if (event.type === 'seen') services.answers.seen([event.request_id]);
    else services.answers.clicked(event.request_id, event.article_id);
    return {};
  });
  return [VIEWS, EVENTS];
}

function viewHandler(services: Services & PageServices, limits: AddressLimits) {
  const { settings, reloader, batcher, metrics, faultOf } = services;
  const tokens = new ReaderTokens(signingKey(reloader.state.recommender.workspace.dir));
  const views = new PageViews(settings, reloader, tokens, limits);
  const placements = new PlacementNames();

  /** A view that cannot be stored is still given its lists. */
  async function store({ clicks }: PageView): Promise<boolean> {
    if (clicks.length === 0) return false;
    try {
      await postEvent(services, { type: 'clicks', clicks });
      metrics.clicks.inc(clicks.length);
      return true;
    } catch (error) {
      faultOf('page view')(error);
      return false;
    }
  }

  async function listFor(view: PageView, box: z.output<typeof viewSchema>['boxes'][number]) {
    const articleId = box.article === undefined ? view.articleId : await views.publishedArticle(box.article);
    const answer = await batcher.ask({
      placement: placements.admit(box.placement, reloader.state.recommender.editorial.rules),
      controls: { count: box.count && Math.min(box.count, settings.server.maxCount) },
      reportsSeen: true,
      ...views.sessionFor(view, articleId),
    });
    return publicList.parse(answer);
  }

  return async (body: unknown, visitor: Visitor): Promise<z.output<typeof viewAnswer>> => {
    const { boxes, ...report } = parse(viewSchema, body);
    const view = await views.receive(report, visitor);
    const counted = await store(view);
    return {
      article_id: view.articleId ?? null,
      counted,
      token: view.userId === undefined ? null : tokens.tokenOf(view.userId),
      lists: await Promise.all(boxes.map((box) => listFor(view, box))),
    };
  };
}
