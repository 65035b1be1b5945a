/** What a request's headers say of the visitor. Only the kinds of device, system and referrer are ever stored. */
import type { IncomingHttpHeaders } from 'node:http';
import type { ClickContext } from '@nextread/shared';
import { loadReferrerKind, loadUserAgentParser } from '@nextread/store/files';
import { networkOf } from './address-limits.ts';

export interface Visitor {
  readonly network: string;
  readonly isBot: boolean;
  /** Whether the browser sends Global Privacy Control. */
  readonly hasOptedOut: boolean;
  /** The labels are those that the same view would get from an access log. */
  contextOf(referrer: string | undefined): ClickContext;
}

export async function loadVisitorParser(): Promise<(address: string, headers: IncomingHttpHeaders) => Visitor> {
  const [parseUserAgent, referrerKind] = await Promise.all([loadUserAgentParser(), loadReferrerKind()]);
  return (address, { 'user-agent': userAgent = '', 'sec-gpc': gpc, origin = '' }) => {
    const { isBot, device, os } = parseUserAgent(userAgent);
    // A referrer that is no URL is the id of the previous article, in a single-page site.
    const kindOf = (referrer: string) => (referrer.includes('://') ? referrerKind(referrer, origin) : 'internal');
    return {
      network: networkOf(address),
      isBot,
      hasOptedOut: gpc === '1',
      contextOf: (referrer) => ({ device, os, referrer: referrer && kindOf(referrer) }),
    };
  };
}
