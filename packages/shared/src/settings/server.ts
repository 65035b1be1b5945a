import { z } from 'zod';

const count = (least: number, most: number, usual: number, meaning: string) =>
  z.int().min(least).max(most).default(usual).describe(meaning);
const share = (usual: number, meaning: string) => z.number().min(0).max(1).default(usual).describe(meaning);

/** One value may be given without the brackets of a list. */
const listOf = <Item extends z.ZodType<string, string>>(item: Item, meaning: string) =>
  z
    .preprocess(
      (value: string | string[]) => (typeof value === 'string' ? value.split(/\s*,\s*/) : value),
      z.array(item),
    )
    .default([])
    .describe(meaning);

const origin = z
  .string()
  .refine(
    (text) => /^https?:\/\/[^/*?#@]+\/?$/i.test(text) && URL.canParse(text),
    'must be a scheme and a host with no path or wildcard, such as https://news.example',
  )
  .transform((text) => new URL(text).origin);

const proxy = z
  .union(
    [z.enum(['loopback', 'linklocal', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
    'must be an IP address, a CIDR range, loopback, linklocal or uniquelocal',
  )
  .refine((text) => !text.endsWith('/0'), 'would let any client choose its own address');

export const serverSettings = z.strictObject({
  host: z.string().min(1).default('127.0.0.1').describe('The address to listen on.'),
  port: count(0, 65_535, 8080, 'The port to listen on. With 0, any free one.'),
  logLevel: z.enum(['debug', 'info', 'warn', 'error']).default('info').describe('"debug" logs every request.'),
  origins: listOf(origin, 'The sites whose pages may use the page script. With none, its routes are off.'),
  trustedProxies: listOf(proxy, "The proxies whose X-Forwarded-For header gives a visitor's address."),
  excludeRead: z
    .boolean()
    .default(true)
    .describe("Leaves out a reader's earlier reads, unless a request says otherwise."),
  freshShare: share(0.02, 'The share of slots that go to new articles. An answer has at most one such slot.'),
  freshHours: z.number().positive().max(1e6).default(6).describe('An article is new for at most this long.'),
  freshClicks: count(1, 1e9, 20, 'An article is new until it has this many clicks.'),
  baseline: z
    .string()
    .default('most-read')
    .describe('The ranker that the control group gets: a name, or the path of your own.'),
  baselineShare: share(0, 'The share of readers in the control group.'),
  requestSeconds: count(1, 3600, 30, 'A client that takes longer than this to send a request gets 408.'),
  // Load balancers reuse an idle connection for 60 seconds (AWS, nginx) to 600 (Google Cloud).
  keepAliveSeconds: count(
    1,
    86_400,
    620,
    "How long an idle connection stays open. Keep it above your load balancer's idle timeout.",
  ),
  maxBodyKilobytes: count(1, 65_536, 4096, 'The largest request body.'),
  maxBatch: count(1, 100_000, 10_000, 'The most clicks in one request.'),
  maxSession: count(1, 10_000, 200, 'The most articles in a "session" list.'),
  maxList: count(1, 100_000, 1000, 'The most candidates, excluded ids or categories in a request.'),
  maxCount: count(1, 1000, 100, 'The most articles in an answer.'),
  maxPending: count(1, 1e6, 2000, 'With this many requests under way, the next gets 503.'),
  maxWaitMilliseconds: count(
    1,
    1e6,
    60,
    'Once lists have waited longer than this for half a second, the excess gets 503.',
  ),
  maxUnarchived: count(1, 1e9, 1_000_000, 'With this many clicks and article changes not archived, writes get 503.'),
  maxAddressRequests: count(1, 1e9, 600, "Past this many of the page's requests in a minute, an address gets 429."),
  maxAddressViews: count(1, 1e9, 1000, 'The most page views that count from one address in an hour.'),
  maxAddressArticleViews: count(1, 1e9, 3, 'The most views of one article that count from one address in an hour.'),
  archiveSeconds: z
    .number()
    .min(0.1)
    .max(3600)
    .default(15)
    .describe('How often the click log moves into the workspace.'),
  answerLogMegabytes: z
    .number()
    .min(0.01)
    .max(1e6)
    .default(1024)
    .describe('Past this size, the oldest logged answers are reduced to counts.'),
});
