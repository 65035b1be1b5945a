import type { Article } from '@nextread/shared';
import Fastify from 'fastify';
import { CONSENT_SCRIPT, pictureOf, STYLE } from './assets.ts';
import { articlePage, feedOf, frontPage } from './pages.ts';

const FRONT_PAGE_LINKS = 12;

export interface DemoSite extends AsyncDisposable {
  readonly url: string;
  /** Where its pages load the page script from. The server can start only once the site has an address. */
  serverUrl: string;
}

/** Serves each of `articles`, which are in order of time, from its date of publication on. */
export async function startSite(articles: readonly Article[], port: number): Promise<DemoSite> {
  const app = Fastify({ forceCloseConnections: true });
  const published = () => articles.filter(({ publishedAt }) => publishedAt! <= Date.now()).reverse();
  const add = (path: string, type: string, content: (id: string) => string | object | undefined) =>
    app.get<{ Params: { id: string } }>(path, ({ params }, reply) => {
      const body = content(params.id);
      const policy = `default-src 'self'; script-src 'self' ${site.serverUrl}; connect-src 'self' ${site.serverUrl}`;
      if (body === undefined) reply.callNotFound();
      else reply.type(`${type}; charset=utf-8`).header('content-security-policy', policy).send(body);
    });

  add('/', 'text/html', () => frontPage(published().slice(0, FRONT_PAGE_LINKS), site.serverUrl));
  add('/:section/:id', 'text/html', (id) => {
    const article = published().find((one) => one.id === id);
    return article && articlePage(article, site.serverUrl);
  });
  add('/feed.json', 'application/feed+json', () => feedOf(published(), site.url));
  add('/pictures/:id', 'image/svg+xml', pictureOf);
  add('/site.css', 'text/css', () => STYLE);
  add('/consent.js', 'text/javascript', () => CONSENT_SCRIPT);

  const url = await app.listen({ host: '127.0.0.1', port });
  const site: DemoSite = { url, serverUrl: '', [Symbol.asyncDispose]: () => app.close() };
  return site;
}
