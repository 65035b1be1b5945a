/** What all routes share: keys, limits, errors, metrics and logs. */
import { escapeControls, SECOND, type Settings } from '@nextread/shared';
import { MAX_NAME_BYTES } from '@nextread/store/files';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest, LogController } from 'fastify';
import { HttpError, httpErrorOf, OVERLOADED, parse } from '../server/http-error.ts';
import { addConsole } from './console-routes.ts';
import type { Access, Keys } from './keys.ts';
import { openApiOf } from './openapi.ts';
import { addPageRoutes, type PageServices } from './page-routes.ts';
import { addPageScript } from './page-script.ts';
import { PendingRequests } from './pending.ts';
import { type ReaderServices, readerRoutes } from './reader-routes.ts';
import { type Route, routesOf, type Services } from './routes.ts';

/** How often Node looks for requests that are past their time limit. Its default is 30 seconds. */
const TIMEOUT_CHECK_INTERVAL = SECOND / 2;
const UTF8 = new TextDecoder('utf-8', { fatal: true });
const HEADERS: Readonly<Record<number, object>> = {
  401: { 'www-authenticate': 'Bearer' },
  429: { 'retry-after': '60' },
  503: { 'retry-after': '1' },
};

function sendError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = httpErrorOf(error);
  if (!refusal || refusal.cause)
    request.log.error({ err: refusal?.cause ?? error, route: request.routeOptions.url }, 'request failed');
  const { status, message, field } = refusal ?? new HttpError(500, 'The server failed. Its log has the cause.');
  reply
    .code(status)
    .headers({ ...HEADERS[status] })
    .send({ error: message, field });
}

function parseBody(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    throw new HttpError(400, error instanceof SyntaxError ? `is not JSON (${error.message})` : 'is not UTF-8', 'body');
  }
}

/** It logs JSON lines to standard error. They never hold a header, a path or a body, and so no key and no reader. */
export function createApp({ server }: Settings): FastifyInstance {
  const requestTimeout = server.requestSeconds * SECOND;
  const stream = { write: (line: string) => process.stderr.write(escapeControls(line)) };
  const app = Fastify({
    logger: { level: server.logLevel, stream, serializers: { req: ({ method }) => ({ method }) } },
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    bodyLimit: server.maxBodyKilobytes * 1024,
    trustProxy: server.trustedProxies.length > 0 && server.trustedProxies,
    requestTimeout,
    // Node enforces the longer of its two timeouts on a body, so both are set.
    http: { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: TIMEOUT_CHECK_INTERVAL },
    keepAliveTimeout: server.keepAliveSeconds * SECOND,
    routerOptions: { maxParamLength: 3 * MAX_NAME_BYTES },
    frameworkErrors: sendError,
    // A request that was on its way when the server began to close is answered too.
    return503OnClosing: false,
  });
  // `curl -d` and `fetch` label a body as a form or as text, and some clients label a DELETE that has none.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: FastifyRequest, bytes: Buffer) => parseBody(bytes));
  app.setErrorHandler(sendError);
  return app;
}

export function addRoutes(app: FastifyInstance, keys: Keys, services: Services & PageServices & ReaderServices): void {
  const { settings, metrics, batcher } = services;
  const pending = new PendingRequests();

  /** It runs before the body is read. */
  function admit(needed: Access, { headers, raw }: FastifyRequest, isSheddable = false): HttpError | undefined {
    const access = keys.accessOf(headers.authorization);
    if (!access) return new HttpError(401, 'Send the key as "Authorization: Bearer KEY".');
    if (needed === 'write' && access === 'read') return new HttpError(403, 'This key can only ask for lists.');
    if (pending.count >= settings.server.maxPending || (isSheddable && !batcher.hasRoom())) return OVERLOADED;
    pending.add(raw);
    return undefined;
  }

  const routes = [...routesOf(services), ...readerRoutes(services), ...addConsole(app, services)];
  for (const route of routes) {
    const { method, url, access, isSheddable } = route;
    app.route({
      method,
      url,
      onRequest: (request, _, done) => done(access && admit(access, request, isSheddable)),
      handler: (request, reply) => handle(route, request, reply),
    });
  }
  addPageScript(app);
  const document = openApiOf([...routes, ...addPageRoutes(app, services, pending)]);
  app.get('/openapi.json', async () => document);
  app.setNotFoundHandler(async (request) => {
    const refusal = request.url.startsWith('/v1') ? admit('read', request) : undefined;
    throw refusal ?? new HttpError(404, 'There is no such route. /openapi.json lists them.');
  });
  // A request stops counting once its answer is ready, so a client that never reads cannot use up the limit.
  app.addHook('onSend', ({ raw }, _reply, _payload, done) => {
    pending.delete(raw);
    done();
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
