/** A referrer's URL is kept only as its kind: each URL would be a value of its own, and may say what a reader sought. */
import type { Database } from './database.ts';
import { lookupTable } from './lookup.ts';

/** A name under any public suffix, such as `google` in www.google.co.uk, or in the app com.google.android. */
const anySuffix = (names: string): string => String.raw`(${names})(\.com?)?\.[a-z]+|(com|org)\.(${names})(\..+)?`;

/** The first match counts, so Gmail and Google News come before Google. Each pattern also matches subdomains. */
const KINDS = Object.entries({
  email: String.raw`(web)?mail\..+|outlook\..+|com\.google\.android\.gm|com\.microsoft\.office\.outlook`,
  assistant: String.raw`${anySuffix('chatgpt|openai|perplexity|claude')}|gemini\.google\.com|copilot\.microsoft\.com`,
  aggregator: String.raw`news\.(google|yahoo|ycombinator)\..+|apple\.news|com\.google\.android\.apps\.magazines|${anySuffix('flipboard|feedly|smartnews|newsbreak|msn|upday')}`,
  search: String.raw`${anySuffix('google|bing|duckduckgo|yahoo|yandex|baidu|ecosia|qwant|startpage|naver|seznam|sogou|kagi')}|search\.brave\.com`,
  social: String.raw`${anySuffix('facebook|instagram|twitter|linkedin|reddit|pinterest|tiktok|youtube|whatsapp|telegram|threads|bsky|snapchat|weibo|vk|mastodon|discord')}|t\.co|x\.com|t\.me|fb\.me|lnkd\.in`,
}).map(([kind, hosts]) => [kind, new RegExp(`(^|\\.)(${hosts})$`)] as const);

const HOST = '^[a-zA-Z][a-zA-Z+-]*://(?:[^/?#@]*@)?([^/?#:]{1,253})';

const kindOfHost = (host: string): string => KINDS.find(([, hosts]) => hosts.test(host))?.[0] ?? 'other';

/**
 * Loads a function that gives the kind of the URL `referrer` for a view of the URL `page`. A site's own hosts share a
 * registrable domain, as m.example.co.uk and www.example.co.uk do.
 */
export async function loadReferrerKind(): Promise<(referrer: string, page: string) => string> {
  const { getDomain } = await import('tldts');
  const siteOf = (host: string) => getDomain(host, { allowPrivateDomains: true }) ?? host;
  return (referrer, page) => {
    const [from = '', to] = [referrer, page].map((url) => url.match(HOST)?.[1]?.toLowerCase());
    return to && siteOf(from) === siteOf(to) ? 'internal' : kindOfHost(from);
  };
}

/**
 * The site's host, for clicks that name no host. Browsers send a referrer's path only within a site, so it is the host
 * with the most URLs, provided that it has several or that one is the path of a click.
 */
async function likelyHost(database: Database, clicks: string): Promise<string> {
  const hosts = await database.all<{ host: string }>(`
    SELECT lower(regexp_extract(referrer, '${HOST}', 1)) AS host
    FROM (SELECT DISTINCT referrer, regexp_extract(referrer, '://[^/]*(/.+)', 1) AS path FROM ${clicks}) WHERE path <> ''
    GROUP BY host HAVING count(*) > 1 OR bool_or(path IN (SELECT article_id FROM ${clicks}))
    ORDER BY count(*) DESC, host LIMIT 100`);
  return hosts.find(({ host }) => kindOfHost(host) === 'other')?.host ?? '';
}

/** Replaces each referrer in a table of clicks that is a URL with its kind. */
export async function applyReferrerKinds(database: Database, table: string): Promise<void> {
  const isUrl = `contains(referrer, '://')`;
  const { urls, hostless } = await database.one<{ urls: number; hostless: number }>(
    `SELECT count(*) AS urls, count(*) FILTER (NOT contains(article_id, '://')) AS hostless FROM ${table} WHERE ${isUrl}`,
  );
  if (urls === 0) return;
  const ownHost = hostless > 0 ? await likelyHost(database, table) : '';
  const referrerKind = await loadReferrerKind();
  // Splitting is much faster than a regular expression, which then sees only the distinct origins.
  const origin = (url: string) => `split_part(${url}, '/', 1) || '//' || split_part(${url}, '/', 3)`;
  const origins = `${origin('referrer')} || chr(10) || CASE WHEN contains(article_id, '://') THEN ${origin('article_id')} ELSE '' END`;
  const kinds = await lookupTable(
    database,
    `SELECT DISTINCT ${origins} FROM ${table} WHERE ${isUrl}`,
    ['kind'],
    (pair) => {
      const [referrer, page] = pair.split('\n');
      return [referrerKind(referrer!, page || `https://${ownHost}`)];
    },
  );
  await database.run(`UPDATE ${table} SET referrer = kind FROM ${kinds} WHERE ${isUrl} AND key = ${origins};
    DROP TABLE ${kinds}`);
}
