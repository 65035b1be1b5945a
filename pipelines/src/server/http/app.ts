/** What all routes share: keys, limits, errors, metrics and logs. */
import { SECOND, type Settings } from '@nextread/shared';
import { MAX_NAME_BYTES } from '@nextread/shared/files';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest, LogController } from 'fastify';
import type { Access, Keys } from './keys.ts';
import { openApiOf } from './openapi.ts';
import { parse, Refusal, refusalOf } from './refusal.ts';
import { type Route, routesOf, type Services } from './routes.ts';

/** How long a client may take to send a request. */
const REQUEST_TIMEOUT = 30 * SECOND;
const HEADERS: Readonly<Record<number, object>> = {
  401: { 'www-authenticate': 'Bearer' },
  503: { 'retry-after': '1' },
};

function sendError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error);
  if (!refusal || refusal.cause)
    request.log.error({ err: refusal?.cause ?? error, route: request.routeOptions.url }, 'request failed');
  const { status, message, field } = refusal ?? new Refusal(500, 'The server failed. Its log has the cause.');
  reply
    .code(status)
    .headers({ ...HEADERS[status] })
    .send({ error: message, field });
}

/** It logs JSON lines to standard error. They never hold a header, a path or a body, and so no key and no reader. */
export function createApp({ server }: Settings): FastifyInstance {
  const app = Fastify({
    logger: { level: server.logLevel, stream: process.stderr, serializers: { req: ({ method }) => ({ method }) } },
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    bodyLimit: server.maxBodyKilobytes * 1024,
    requestTimeout: REQUEST_TIMEOUT,
    routerOptions: { maxParamLength: 3 * MAX_NAME_BYTES },
    frameworkErrors: sendError,
    // A request that was on its way when the server began to close is answered too.
    return503OnClosing: false,
  });
  // `curl -d` and `fetch` label a body as a form or as text, and some clients label a DELETE that has none.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => {
    try {
      done(null, body === '' ? undefined : JSON.parse(body as string));
    } catch (error) {
      done(new Refusal(400, `is not JSON (${(error as Error).message})`, 'body'));
    }
  });
  app.setErrorHandler(sendError);
  return app;
}

export function addRoutes(app: FastifyInstance, keys: Keys, services: Services): void {
  const { settings, metrics } = services;
  const overloaded = new Refusal(503, 'Too many requests are under way.');
  let pending = 0;

  /** It runs before the body is read. */
  function admit(needed: Access, { headers }: FastifyRequest, reply: FastifyReply): Refusal | undefined {
    const access = keys.accessOf(headers.authorization);
    if (!access) return new Refusal(401, 'Send the key as "Authorization: Bearer KEY".');
    if (needed === 'write' && access === 'read') return new Refusal(403, 'This key can only ask for lists.');
    if (pending >= settings.server.maxPending) return overloaded;
    pending++;
    reply.raw.once('close', () => pending--);
    return undefined;
  }

  const routes = routesOf(services);
  for (const route of routes) {
    const { method, url, access } = route;
    app.route({
      method,
      url,
      onRequest: (request, reply, done) => done(access && admit(access, request, reply)),
      handler: (request, reply) => handle(route, request, reply),
    });
  }
  const document = openApiOf(routes);
  app.get('/openapi.json', async () => document);
  app.setNotFoundHandler(async (request, reply) => {
    const refusal = request.url.startsWith('/v1') ? admit('read', request, reply) : undefined;
    throw refusal ?? new Refusal(404, 'There is no such route. /openapi.json lists them.');
  });
  app.addHook('onResponse', ({ method, routeOptions: { url } }, { statusCode: status, elapsedTime }, done) => {
    const route = url ? `${method} ${url}` : 'unknown';
    metrics.requests.observe({ route, status }, elapsedTime / SECOND);
    app.log.debug({ route, status, milliseconds: elapsedTime }, 'request');
    done();
  });
}

function handle(route: Route, { body, params, query }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
  if (route.contentType) reply.type(route.contentType);
  return route.handle({
    params: route.params && parse(route.params, params),
    query: route.query && parse(route.query, query),
    body: route.body && parse(route.body, body),
  });
}
