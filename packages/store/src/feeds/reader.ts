/** Reads a file or a URL to its last page, and remembers what a URL gave, so that the next read asks only for changes. */
import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { type Clock, InputError, type Settings } from '@nextread/shared';
import { hostOf, normaliseUrl } from '../urls/index.ts';
import { Document } from './document.ts';
import { type Download, download, shownUrl, type Validators } from './download.ts';
import { formatOf, rootOf, WORDPRESS_REST } from './formats.ts';
import { ItemFile, type SourceFile } from './item-file.ts';
import { NOT_NEWS } from './sitemap.ts';
import { isRestUrl, restListings } from './wordpress-rest.ts';

export interface FeedState extends Validators {
  /** The time of the newest item, once every page has been read. */
  readonly newest?: number | undefined;
}

/** By a digest of the URL, which may hold a secret. */
export type FeedStates = Readonly<Record<string, FeedState>>;

export interface ReadOptions {
  /** From earlier reads whose items are stored. */
  readonly states?: FeedStates | undefined;
  readonly clock?: Clock | undefined;
  /** Cancels any download. */
  readonly signal?: AbortSignal | undefined;
}

const digestOf = (url: URL): string => createHash('sha256').update(url.href).digest('hex').slice(0, 32);
const siteOf = (url: string) => hostOf(normaliseUrl(url) ?? '');

export class FeedReader {
  /** Those of the URLs that this has read. */
  readonly states: Record<string, FeedState> = {};
  /** How many of the URLs that it was given had not changed. */
  unchanged = 0;

  /** `newPath` gives the path for a new temporary file. */
  constructor(
    private readonly settings: Settings,
    private readonly newPath: () => string,
    private readonly options: ReadOptions = {},
  ) {}

  /** A file of another format is returned as it is. A file's links are never followed. */
  async readFile({ name, path }: SourceFile): Promise<SourceFile> {
    const document = await Document.open({ name, path }, this.settings);
    const format = formatOf(document);
    if (!format) return { name, path };
    const file = new ItemFile(name, this.newPath());
    const { links } = await file.add(document, format);
    if (links.some(({ relation }) => relation === 'sitemap'))
      throw new InputError(`${name}: this is a sitemap index. Give its URL, or the news sitemaps that it lists.`);
    return checkIsNews(file);
  }

  async readUrl(text: string): Promise<SourceFile> {
    const url = URL.parse(text);
    if (!url) throw new InputError(`${shownUrl(text)}: not a valid URL.`);
    const file = new ItemFile(shownUrl(url), this.newPath());
    if (isRestUrl(url)) return await this.#readRest(url, file);

    const first = await this.#download(url, this.#earlier(url));
    if (!first) {
      this.unchanged++;
      return file;
    }
    const document = await Document.open(first, this.settings);
    const format = formatOf(document);
    if (format === WORDPRESS_REST && first.headers.has('x-wp-totalpages')) return await this.#readRest(url, file);
    if (format) return await this.#readPages(url, first, file);
    if (rootOf(document) === 'html')
      throw new InputError(
        `${file.name}: this is a web page. Give the URL of the site's feed, such as /feed/ or /rss.`,
      );
    this.states[digestOf(url)] = first.validators;
    return { name: file.name, path: first.path };
  }

  #earlier(url: URL): FeedState {
    return (this.settings.feeds.incremental && this.options.states?.[digestOf(url)]) || {};
  }

  /** A date in the future must not hide the items that come before it. */
  #remember(url: URL, validators: Validators, newest: number): void {
    const time = Math.min(Math.max(newest, this.#earlier(url).newest ?? -Infinity), (this.options.clock ?? Date.now)());
    this.states[digestOf(url)] = { ...validators, newest: Number.isFinite(time) ? time : undefined };
  }

  #download(url: URL, { etag, lastModified }: Validators = {}): Promise<Download | undefined> {
    return download(url, this.newPath(), { settings: this.settings, signal: this.options.signal, etag, lastModified });
  }

  async #add(page: Download, file: ItemFile, expected = formatOf) {
    const document = await Document.open(page, this.settings);
    const format = expected(document);
    if (!format) throw new InputError(`${page.name}: ${file.name} leads here, but this is no feed or sitemap.`);
    return await file.add(document, format).finally(() => rm(page.path));
  }

  #checkPages(file: ItemFile, pages: number): void {
    const { maxPages } = this.settings.feeds;
    if (pages > maxPages)
      throw new InputError(`${file.name}: has more than ${maxPages} pages. If that is right, raise feeds.maxPages.`);
  }

  async #readPages(url: URL, first: Download, file: ItemFile): Promise<SourceFile> {
    const start = await this.#add(first, file);
    const sitemaps = start.links.filter(({ relation }) => relation === 'sitemap');
    if (sitemaps.length > 0)
      return await this.#readSitemaps(
        sitemaps.map(({ link }) => follow(link, first, url)),
        file,
      );

    const { newest: seen = Number.NaN } = this.#earlier(url);
    const visited = new Set([url.href]);
    let [page, added, newest] = [first, start, start.newest];
    // The pages after one with nothing new were read before.
    while (added.links.length > 0 && !(added.newest <= seen)) {
      const next = follow(added.links[0]!.link, page, url);
      if (visited.has(next.href)) break;
      this.#checkPages(file, visited.add(next.href).size);
      page = (await this.#download(next))!;
      added = await this.#add(page, file);
      newest = Math.max(newest, added.newest);
    }
    // Where the newest items come last, the first page says nothing of the others.
    if (newest > start.newest) this.states[digestOf(url)] = {};
    else this.#remember(url, first.validators, newest);
    return checkIsNews(file);
  }

  /** An index may stay the same while its sitemaps change, so each of those is asked. */
  async #readSitemaps(urls: readonly URL[], file: ItemFile): Promise<SourceFile> {
    this.#checkPages(file, urls.length);
    let unchanged = 0;
    for (const url of urls) {
      const page = await this.#download(url, this.#earlier(url));
      if (!page) unchanged++;
      else if ((await this.#add(page, file)).links.length === 0) this.states[digestOf(url)] = page.validators;
      else throw new InputError(`${page.name}: this is an index within the index ${file.name}. Give its own URL.`);
    }
    if (unchanged === urls.length) this.unchanged++;
    return unchanged > 0 ? file : checkIsNews(file);
  }

  async #readRest(url: URL, file: ItemFile): Promise<SourceFile> {
    let newest = -Infinity;
    for (const listing of restListings(url, this.#earlier(url).newest)) {
      for (let [next, pages]: [URL | undefined, number] = [listing, 1]; next; pages++) {
        const page: Download = (await this.#download(next))!;
        this.#checkPages(file, Math.max(pages, Number(page.headers.get('x-wp-totalpages')) || 0));
        const added = await this.#add(page, file, () => WORDPRESS_REST);
        newest = Math.max(newest, added.newest);
        next = nextRestPage(next, page);
      }
    }
    this.#remember(url, {}, newest);
    return file;
  }
}

/** WordPress counts its pages in a header. A proxy that drops that one may still pass on the link. */
function nextRestPage(current: URL, page: Download): URL | undefined {
  const number = Number(current.searchParams.get('page') ?? 1);
  const hasNext =
    number < Number(page.headers.get('x-wp-totalpages')) || /rel="?next/.test(page.headers.get('link') ?? '');
  if (!hasNext) return undefined;
  const next = new URL(current);
  next.searchParams.set('page', String(number + 1));
  return next;
}

/** A document may lead only to its own site. The password of the `given` URL goes only to that one's origin. */
function follow(link: string, page: Download, given: URL): URL {
  const url = URL.parse(link, page.url);
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    ![page.url, given.origin].some((own) => siteOf(own) === siteOf(url.origin))
  )
    throw new InputError(
      `${page.name}: it leads to ${shownUrl(link)}, on another site. If you trust that, give its URL.`,
    );
  return url.origin === given.origin ? Object.assign(url, { username: given.username, password: given.password }) : url;
}

function checkIsNews(file: ItemFile): ItemFile {
  if (file.items > 0 || !file.dropped[NOT_NEWS]) return file;
  throw new InputError(
    `${file.name}: this sitemap has no <news:news> entries, so no titles. Give a news sitemap or a feed.`,
  );
}
