/** Google News sitemaps, and sitemap indexes. */
import { normaliseUrl } from '../urls/index.ts';
import type { Document } from './document.ts';
import { type Entry, linkOf, namesOf, textOfTitle } from './item.ts';
import { xmlRecords } from './xml.ts';

export const NOT_NEWS = 'no news entry';

export async function* sitemapEntries(document: Document): AsyncGenerator<Entry> {
  for await (const record of xmlRecords(document, 1)) {
    const url = linkOf(record.textAt('loc'), document.url);
    const [news] = record.all('news');
    if (url && /(^|:)sitemap$/.test(record.name)) yield { link: url, relation: 'sitemap' };
    // An ordinary sitemap also lists sections and front pages, and gives no titles.
    else if (!news) yield { leftOut: NOT_NEWS };
    else
      yield {
        article_id: normaliseUrl(url ?? '') ?? null,
        url,
        title: textOfTitle(news.textAt('title')),
        image: linkOf(record.textAt('image', 'loc'), document.url),
        language: news.textAt('publication', 'language') ?? null,
        tags: namesOf(news.textAt('keywords')?.split(',')),
        published_at: news.textAt('publication_date') ?? null,
        updated_at: record.textAt('lastmod') ?? null,
      };
  }
}
