/** The combined log format of nginx and Apache, also with a virtual host in front or with further fields behind. */
import { createHmac } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { isIP } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@nextread/shared';
import { checkLayout } from './check-layout.ts';
import { bestLayout } from './columns.ts';
import { filledLines } from './lines.ts';
import { scratchPath } from './scratch-path.ts';
import type { Line, Reading, Source, TextFile } from './source.ts';
import { selectRewritten, strictLine } from './strict-csv.ts';

const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`;
const COMMON = String.raw`^\s*(?:([^\s,]+) )??((?:[^\s,]+, )*[^\s,]+) \S+ \S+ \[(\d[^\]]{18,34})\] ${QUOTED} (\d{3}) \S+`;
const COMBINED = new RegExp(`${COMMON} ${QUOTED} ${QUOTED}(.*)`);

/** Files other than pages, by their extension or by the folders in which common servers keep them. */
const NOT_A_PAGE = new RegExp(
  String.raw`\.(css|[cm]?js|map|json|xml|rss|atom|txt|csv|ico|png|jpe?g|gif|svg|webp|avif|bmp|woff2?|[ot]tf|eot|mp[34]|m4[as]|m3u8|ts|webm|ogg|wav|vtt|pdf|zip|gz|wasm|webmanifest)$` +
    String.raw`|^/(wp-(admin|content|includes|json|login|cron)|xmlrpc\.php|_next/|\.well-known/|api/)|/(feed|rss)/?$`,
  'i',
);

const NAMES = [
  'host',
  'time_local',
  'request_uri',
  'request_kind',
  'status',
  'http_referer',
  'http_user_agent',
  'reader_hash',
];
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

/** A first line may be cut or be a note, so the first few are tried. */
const startsWith = (head: string, line: RegExp): boolean =>
  head.split('\n', 5).some((text) => line.test(text.slice(0, 20_000)));

export const isAccessLog = (head: string): boolean => startsWith(head, new RegExp(COMMON));

/** `14/Mar/2026:10:30:00 +0100` in ISO 8601, which is much faster to convert. */
const isoTime = (time: string): string =>
  time.replace(/^(\d\d)\/(\w{3})\/(\d{4}):(\S+) (?=[+-])/, (whole, day, month, year, clock) => {
    const at = MONTHS.indexOf(month);
    return at % 3 === 0 ? `${year}-${String(at / 3 + 1).padStart(2, '0')}-${day}T${clock}` : whole;
  });

/** Both servers write a byte outside ASCII as `\xC3`, which in a URL is `%C3`. */
const unescapeUrl = (url: string): string => (url.includes('\\') ? url.replaceAll('\\x', '%') : url);

/** Behind a proxy, the client is the first address of X-Forwarded-For, which nginx's usual format logs last. */
function clientOf(remote: string, rest: string): string {
  const forwarded = rest.match(/"([\da-f.:]+)[,"]/i)?.[1];
  return forwarded && isIP(forwarded) ? forwarded : remote.split(',')[0]!;
}

/** The cells for `NAMES`, or undefined if the line is in another format. */
function splitLine(line: string, salt: string): string[] | undefined {
  const match = COMBINED.exec(line);
  if (!match) return undefined;
  const [, host = '', remote = '', time = '', request = '', status = '', referrer = '', agent = '', rest = ''] = match;
  const [method, target = ''] = request.split(' ');
  const isPage = method === 'GET' && /^(\/|https?:)/.test(target) && !NOT_A_PAGE.test(target.split('?')[0]!);
  if (!isPage) return ['', '', '', 'other', status];
  // An office or a mobile network shares one address, so the browser is part of the reader.
  const reader = createHmac('sha256', salt)
    .update(`${clientOf(remote, rest)} ${agent}`)
    .digest('hex')
    .slice(0, 24);
  return [
    host.replace(/:\d+$/, ''),
    isoTime(time),
    unescapeUrl(target),
    'page',
    status,
    unescapeUrl(referrer),
    agent || '-',
    reader,
  ];
}

async function* toStrictCsv(path: string, salt: string): AsyncGenerator<string> {
  let batch = '';
  for await (const { text } of filledLines(path)) {
    const cells = splitLine(text, salt);
    batch += strictLine(NAMES.length, cells ?? [], cells ? '' : 'the line is not in the combined log format');
    if (batch.length < 2 ** 16) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** A line holds an address, so its text must not reach the file of skipped rows. */
async function* lineNumbers(path: string): AsyncGenerator<Line> {
  for await (const { line } of filledLines(path)) yield { line };
}

export function openAccessLog(file: TextFile, { schemas, input, saltFor }: Reading): Source {
  const { path, copy } = file;
  if (!schemas.some(({ kind }) => kind === 'clicks'))
    throw new InputError(`${path}: this is an access log, which holds clicks and no ${schemas[0]!.kind}.`);
  if (!startsWith(file.head, COMBINED))
    throw new InputError(
      `${path}: this access log has no user agents, so its readers cannot be told from bots. ` +
        'Have the server write the "combined" format.',
    );
  const layout = bestLayout(path, [NAMES], schemas, input);
  checkLayout(path, layout, input);
  const rewritten = scratchPath(file, 'rewritten');
  let written: Promise<void> | undefined;
  return {
    path,
    layout,
    lines: () => lineNumbers(copy),
    async load(insert) {
      written ??= pipeline(toStrictCsv(copy, saltFor(file)), createWriteStream(rewritten));
      await written;
      return insert(selectRewritten(rewritten, layout, input));
    },
  };
}
