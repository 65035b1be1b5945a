/** What one network address may do. The counts are in memory only, and each process has its own. */
import { type Clock, HOUR, keyOf, MINUTE, type Settings } from '@nextread/shared';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';

/** Past this many keys in one window, the least recently used count is dropped. */
const MAX_KEYS = 200_000;

/** A fixed-window rate limit. */
class RateLimit {
  private readonly counts = new LRUCache<number, number>({ max: MAX_KEYS });
  private window = 0;

  constructor(
    private readonly limit: number,
    private readonly period: number,
  ) {}

  /** Counts one use, and says whether it is within the limit. */
  take(name: string, now: number): boolean {
    const window = Math.floor(now / this.period);
    if (window !== this.window) this.counts.clear();
    this.window = window;
    const key = keyOf(name);
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= this.limit;
  }
}

/**
 * What counts as one client: an IPv4 address, or an IPv6 /64, since one subscriber has all of that. Some proxies add the
 * port. Whatever is no address at all counts as a single client.
 */
export function networkOf(forwarded: string): string {
  const text = forwarded.replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

export class AddressLimits {
  private readonly requests: RateLimit;
  private readonly views: RateLimit;
  private readonly articleViews: RateLimit;

  constructor(
    { maxAddressRequests, maxAddressViews, maxAddressArticleViews }: Settings['server'],
    private readonly clock: Clock,
  ) {
    this.requests = new RateLimit(maxAddressRequests, MINUTE);
    this.views = new RateLimit(maxAddressViews, HOUR);
    this.articleViews = new RateLimit(maxAddressArticleViews, HOUR);
  }

  allowsRequest(network: string): boolean {
    return this.requests.take(network, this.clock());
  }

  /** Leave `articleId` out for a view that adds to no article's count. */
  allowsView(network: string, articleId?: string): boolean {
    const now = this.clock();
    const isWithin = articleId === undefined || this.articleViews.take(`${network} ${articleId}`, now);
    return isWithin && this.views.take(network, now);
  }
}
