/** Sends simulated clicks in real time, through the same routes as the page script. */
import { setTimeout } from 'node:timers/promises';
import { type Click, keyOf } from '@nextread/shared';
import type { DemoSite } from './site.ts';

const USER_AGENTS = {
  mobile:
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36',
  desktop: 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
};

interface Answer {
  readonly token: string | null;
  readonly lists: readonly {
    readonly request_id: string;
    readonly items: readonly { readonly article_id: string }[];
  }[];
}

/** Each reader has an address of their own, from the range that is kept for benchmarks. */
function addressOf({ userId, sessionId }: Click): string {
  const key = keyOf(userId ?? sessionId!);
  return `198.18.${(key >>> 8) & 255}.${key & 255}`;
}

/** The readers who have an id consent. They read what the simulator says, and click in a box that happens to list it. */
export async function simulateReaders(clicks: Iterable<Click>, site: DemoSite, signal: AbortSignal): Promise<void> {
  const tokens = new Map<string | undefined, string | null>();
  const lastViews = new Map<string | undefined, { articleId: string; list: Answer['lists'][number] }>();

  async function post(route: string, click: Click, body: object): Promise<Answer> {
    const userAgent = click.context.device === 'desktop' ? USER_AGENTS.desktop : USER_AGENTS.mobile;
    const headers = { origin: site.url, 'user-agent': userAgent, 'x-forwarded-for': addressOf(click) };
    const request = { method: 'POST', headers, body: JSON.stringify(body), signal };
    const response = await fetch(`${site.serverUrl}/v1/page/${route}`, request);
    if (!response.ok) throw new Error(`The server refused a simulated reader: ${await response.text()}`);
    return response.json();
  }

  for (const click of clicks) {
    const { time, articleId, userId, sessionId } = click;
    await setTimeout(Math.max(0, time - Date.now()), undefined, { signal });
    const last = lastViews.get(sessionId);
    if (last?.list.items.some(({ article_id }) => article_id === articleId))
      await post('events', click, { type: 'click', request_id: last.list.request_id, article_id: articleId });
    const { token, lists } = await post('views', click, {
      article: articleId,
      referrer: last?.articleId,
      view: 'new',
      consent: userId !== undefined,
      token: tokens.get(userId) ?? undefined,
      boxes: [{ placement: 'article', count: 6 }],
    });
    tokens.set(userId, token);
    lastViews.set(sessionId, { articleId, list: lists[0]! });
    await post('events', click, { type: 'seen', request_id: lists[0]!.request_id });
  }
}
