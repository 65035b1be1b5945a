/** One spelling for all the URLs of a page. */

/** A URL with or without its scheme, such as `news.example/a`, or an absolute path. */
const URL_START = /^(?:https?:\/\/|\/|(?<bareHost>(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?\/))/i;
const NO_HOST = 'no-host.invalid';

/** An AMP cache or viewer, which carries the page's own host and path in its path. */
const AMP_CACHE = /^https?:\/\/(?:[^/]+\.cdn\.ampproject\.org\/[cv]|(?:www\.)?google\.[a-z.]+\/amp)\/(?:s\/)?/i;
const HOST_VARIANT = /^(?:(?:www|m|amp)\.(?=[^.]+\.[^.]))+|\.+$/g;
/** Parts of a path that do not change the page: AMP forms, an index file and a trailing slash. */
const PATH_VARIANT = /^(?:\/amp(?=\/))+|(?<![/.])\.amp(?=(?:\.html?)?$)|(?:\/amp|\/(?:index|amp)\.(?:html?|php)|\/)$/;
/** The route of a single-page application. */
const HASH_ROUTE = /^#!?(?=\/.)/;

const TRACKING_PREFIX =
  /^(?:utm|itm|mtm|pk|matomo|hsa|at|ns|mc|gad|amp|guce|oly|vero|fb)_|^_(?:_?hs|ga|gl|branch)|^wt\./;
const TRACKING_NAMES = new Set(
  `gclid gclsrc gbraid wbraid dclid srsltid fbclid igshid igsh mibextid msclkid twclid ttclid yclid li_fat_id mkt_tok
  ref ref_src ref_url referrer src source share cmp cmpid icid ito ncid ocid smid xtor guccounter amp usqp`.split(
    /\s+/,
  ),
);

/** The bytes of one character in UTF-8, any other byte, or a percent sign that encodes nothing. */
const ENCODED_CHARACTER =
  /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|%[\da-f]{2}|%/gi;

/** A URL is looked up under every subset of at most this many of its parameters. */
const MAX_PARAMETERS = 6;

function isTracking(name: string, value: string): boolean {
  const lower = name.toLowerCase();
  return TRACKING_NAMES.has(lower) || TRACKING_PREFIX.test(lower) || (/^output(type)?$/.test(lower) && value === 'amp');
}

/** Decodes all but the characters that would change a URL's structure. Bytes that are not UTF-8 stay encoded. */
function normalisePercents(path: string): string {
  return path.replace(ENCODED_CHARACTER, (encoded) => {
    if (encoded === '%') return '%25';
    try {
      return decodeURIComponent(encoded).replace(/[%/\\?#\s\p{Cc}]/gu, encodeURIComponent);
    } catch {
      return encoded.toUpperCase();
    }
  });
}

function normalisePath(pathname: string): string {
  let path = normalisePercents(pathname.replace(/\/{2,}/g, '/')).normalize();
  while (PATH_VARIANT.test(path)) path = path.replace(PATH_VARIANT, '');
  return path || '/';
}

function parse(text: string): URL | null {
  const start = URL_START.exec(text);
  if (!start) return null;
  const own = start.groups!.bareHost ? `https://${text}` : text;
  return URL.parse(own.replace(AMP_CACHE, 'https://'), `https://${NO_HOST}`);
}

/**
 * The normal form of a URL, such as `https://news.example/a?p=17`, or of a path, such as `/a`. It is undefined for any
 * other text. The scheme, `www`, tracking parameters, the order of parameters, the fragment, a trailing slash,
 * percent-encoding and AMP forms make no difference to it.
 */
export function normaliseUrl(text: string): string | undefined {
  let url = parse(text.trim());
  if (url?.pathname === '/' && HASH_ROUTE.test(url.hash))
    url = URL.parse(url.origin + url.hash.replace(HASH_ROUTE, ''));
  if (!url) return undefined;
  const port = url.port === '' || url.port === '443' ? '' : `:${url.port}`;
  const origin = url.hostname === NO_HOST ? '' : `https://${url.hostname.replace(HOST_VARIANT, '')}${port}`;
  if (url.search === '') return origin + normalisePath(url.pathname);

  const parameters = [...url.searchParams]
    .filter(([name, value]) => name !== '' && !isTracking(name, value))
    .map((parameter) => String(new URLSearchParams([parameter])));
  const query = [...new Set(parameters)].sort().join('&');
  return origin + normalisePath(url.pathname) + (query && `?${query}`);
}

/** The id of a click on a normalised URL that matches no article. Any front page is `/`, which is never recommended. */
export const unmatchedId = (page: string): string => page.replace(/^https:\/\/[^/]+(?=\/$)/, '');

/** The host of a normalised URL. A path has none. */
export const hostOf = (page: string): string | undefined => /^https:\/\/([^/]+)/.exec(page)?.[1];

/**
 * The keys under which a normalised URL is looked up: its path with each subset of its parameters, the whole first. So
 * only the parameters in an article's own URL count. The bare front page is no key, since `/?p=17` is another page.
 */
export function lookupKeys(page: string): string[] {
  const whole = page.replace(/^https:\/\/[^/]+/, '');
  const [path, query] = whole.split('?');
  if (query === undefined) return [whole];
  const parameters = query.split('&');
  let subsets: string[][] = [[]];
  for (const parameter of parameters.slice(0, MAX_PARAMETERS))
    subsets = subsets.flatMap((subset) => [[...subset, parameter], subset]);
  const keys = [...subsets, ...parameters.slice(MAX_PARAMETERS).map((parameter) => [parameter])].map((subset) =>
    subset.length > 0 ? `${path}?${subset.join('&')}` : path!,
  );
  return [...new Set([whole, ...keys])].filter((key) => key !== '/');
}
