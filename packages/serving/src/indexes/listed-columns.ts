import { asStored, FACTS, publishedBy } from '@nextread/store/workspace';

export const LISTED_COLUMNS = {
  ...FACTS,
  ...asStored('url', 'updated_at', 'tags', 'entities', 'publisher', 'image', 'teaser', 'language', 'fields'),
};

/** What serving reads of an article. An undated one counts as published when it arrived. */
export const listedColumns = (present: number): Record<string, string> => ({
  ...LISTED_COLUMNS,
  published_at: publishedBy(present),
});
