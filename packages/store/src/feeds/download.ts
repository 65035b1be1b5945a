/** One HTTP request, with limits on its time and size. */
import { createWriteStream } from 'node:fs';
import { unescape as percentDecode } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { InputError, NextreadError, SECOND, type Settings, VERSION } from '@nextread/shared';
import { type Location, tooLarge } from './document.ts';

export interface Validators {
  readonly etag?: string | undefined;
  readonly lastModified?: string | undefined;
}

export interface Download extends Location {
  /** After any redirects. */
  readonly url: string;
  readonly headers: Headers;
  readonly validators: Validators;
}

export interface DownloadOptions extends Validators {
  readonly settings: Settings;
  readonly signal?: AbortSignal | undefined;
}

const NOT_MODIFIED = 304;

export const isHttpUrl = (text: string): boolean => /^https?:\/\//i.test(text);

/** A URL for a message, without a password or the values of parameters that may be secrets. */
export const shownUrl = (url: URL | string): string =>
  String(url)
    .replace(/^(\w+:\/\/)[^/?#]*@/, '$1')
    .replace(/([?&][^=&]*(?:key|token|secret|sig|password|auth|credential)[^=&]*=)[^&]*/gi, '$1…');

function request(url: URL, { etag, lastModified }: Validators, signal: AbortSignal): Promise<Response> {
  const credentials = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString('base64');
  const headers = {
    'user-agent': `nextread/${VERSION}`,
    ...((url.username || url.password) && { authorization: `Basic ${credentials}` }),
    ...(etag && { 'if-none-match': etag }),
    ...(lastModified && { 'if-modified-since': lastModified }),
    // Unless this is set, `fetch` adds "no-cache" to a conditional request, and many servers then send everything.
    'cache-control': 'max-age=0',
  };
  return fetch(url.origin + url.pathname + url.search, { headers, signal });
}

/** Saves `url` at `path`. It resolves to undefined if the validators show that nothing has changed. */
export async function download(url: URL, path: string, options: DownloadOptions): Promise<Download | undefined> {
  const [{ settings, signal }, name] = [options, shownUrl(url)];
  const { timeoutSeconds, maxMegabytes } = settings.feeds;
  async function* limited(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxMegabytes * 1e6) throw tooLarge(name, settings);
      yield chunk;
    }
  }

  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutSeconds * SECOND);
  signal?.addEventListener('abort', abort);
  try {
    signal?.throwIfAborted();
    const { status, statusText, ok, headers, body, url: final } = await request(url, options, controller.signal);
    if (status === NOT_MODIFIED && (options.etag ?? options.lastModified)) return undefined;
    if (!ok) {
      const Failure = status >= 500 || status === 429 ? NextreadError : InputError;
      throw new Failure(`${name}: the server answered ${`${status} ${statusText}`.trim()}.`);
    }
    if (Number(headers.get('content-length')) > maxMegabytes * 1e6) throw tooLarge(name, settings);
    await pipeline(limited(body ?? []), createWriteStream(path));
    const charset = /charset="?([\w.:-]+)/i.exec(headers.get('content-type') ?? '')?.[1];
    const validators = {
      etag: headers.get('etag') ?? undefined,
      lastModified: headers.get('last-modified') ?? undefined,
    };
    return { name, path, url: final, charset, headers, validators };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof NextreadError) throw error;
    if (controller.signal.aborted)
      throw new NextreadError(
        `${name}: no whole answer came in ${timeoutSeconds} s. To wait longer, raise feeds.timeoutSeconds.`,
      );
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new NextreadError(`${name}: the download failed (${message || code}).`, { cause: error });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    // Closes the connection of an answer that was not read.
    abort();
  }
}
