import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
// The build bundles packages/web/src/page into this file.
import bundle from '../../dist/page-script.json' with { type: 'json' };

/** Serves `/nextread.js`. It is the same for every site, so any origin may load it. */
export function addPageScript(app: FastifyInstance): void {
  const gzipped = gzipSync(bundle.script);
  const etag = `W/"${createHash('sha256').update(bundle.script).digest('base64url')}"`;
  app.get('/nextread.js', ({ headers }, reply) => {
    reply.headers({
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=3600',
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
      vary: 'accept-encoding',
      etag,
    });
    if (headers['if-none-match'] === etag) reply.code(304).send();
    else if (headers['accept-encoding']?.includes('gzip')) reply.header('content-encoding', 'gzip').send(gzipped);
    else reply.send(bundle.script);
  });
}
