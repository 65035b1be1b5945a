/** What WordPress's REST API and its export file have in common. */
import type { Item } from './item.ts';

export interface Post {
  readonly id: string | undefined;
  readonly status: string | undefined;
  readonly isProtected: boolean;
  /** Each as a time in UTC and one on the site's own clock, of which either may be missing or zero. */
  readonly published: readonly [utc: string | null | undefined, local: string | undefined];
  readonly modified: Post['published'];
}

/** A scheduled post is kept, since its date embargoes it. */
const PUBLIC_STATUSES = ['publish', 'future'];

const isSet = (time: string | null | undefined): time is string => !!time && !time.startsWith('0000');

function postTime([utc, local]: Post['published']): string | null {
  if (isSet(utc)) return utc.replace(/^([\d-]{10}) /, '$1T').replace(/(?<=[T ][\d:.]+:[\d.]+)$/, 'Z');
  return isSet(local) ? local : null;
}

/** A post that readers cannot open becomes a withdrawal, and none of its `content` is kept. */
export function postItem(post: Post, content: Omit<Item, 'article_id'>): Item {
  const { id = null, status = 'publish', isProtected } = post;
  const version = { article_id: id, updated_at: postTime(post.modified) };
  if (isProtected || !PUBLIC_STATUSES.includes(status.trim().toLowerCase())) return { ...version, withdrawn: true };
  const shortLink = content.url && URL.parse(`/?p=${id}`, content.url)?.href;
  return {
    ...version,
    ...content,
    earlier_urls: [...(shortLink ? [shortLink] : []), ...(content.earlier_urls ?? [])],
    published_at: postTime(post.published),
  };
}
