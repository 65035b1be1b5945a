/** Feeds, news sitemaps and WordPress documents, from files or URLs, as JSON Lines with nextread's own article columns. */
export { isHttpUrl, shownUrl } from './download.ts';
export type { Origin } from './item.ts';
export type { SourceFile } from './item-file.ts';
export { FeedReader, type FeedState, type FeedStates, type ReadOptions } from './reader.ts';
