import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
// The build bundles packages/web/src/console into this file.
import bundle from '../../dist/console.json' with { type: 'json' };

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>nextread console</title>
<style>${bundle.style}</style>
</head>
<body>
<noscript>The console needs JavaScript.</noscript>
<script>${bundle.script}</script>
</body>
</html>
`;

/**
 * Serves `/console`. The page holds no data: its script sends the key in a header, which a browser never adds by itself,
 * so no other site can borrow it. Nor can one frame the page, or keep a handle on its window.
 */
export function addConsolePage(app: FastifyInstance): void {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(bundle.script).digest('base64')}'`,
    // The charts bring style elements of their own.
    "style-src 'unsafe-inline'",
    'img-src data:',
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'cross-origin-opener-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-cache',
  };
  app.get('/console', (_, reply) => reply.headers(headers).send(PAGE));
  // The page's requests are relative, so that it works under a proxy's path prefix.
  app.get('/console/', (_, reply) => reply.redirect('../console'));
}
