/** The columns that nextread knows. A staged table has exactly these, with the names and types given here. */
import { CONTEXT_FIELDS, type ContextField } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';

export type FileKind = 'clicks' | 'articles' | 'embeddings';

/**
 * `id` names an article, and `token` a reader, session, click or request; `label` is a short name; `text` is prose;
 * `link` is a URL; `json` is kept as it is; `time` is milliseconds since the epoch.
 */
export type FieldType = 'id' | 'token' | 'label' | 'text' | 'link' | 'json' | 'time' | 'list' | 'flag' | 'vector';

export interface Field {
  readonly name: string;
  readonly type: FieldType;
  /** Other names that need no flag, the likeliest first. */
  readonly aliases?: readonly string[];
  /** Spellings of "none" that are real values here. */
  readonly realValues?: readonly string[];
  /** A time that has passed, and may be long ago. */
  readonly isPast?: boolean;
}

export interface Schema {
  readonly kind: FileKind;
  readonly fields: readonly Field[];
  /** Of each group of fields, a file must have one and so must each row. */
  readonly required: readonly (readonly string[])[];
  /** Set for a public data set's own format, whose rows are not yet clicks. */
  readonly eventLog?: EventLog;
}

export interface EventLog {
  readonly format: NonNullable<Settings['input']['format']>;
  /** The files are tab-separated, with the schema's fields in order, no header and no quoting. */
  readonly headerless?: boolean;
  /** Matches the start of such a file, where the format can be told without being named. */
  readonly signature?: RegExp;
  /** The reason given for events that are no clicks. */
  readonly dropReason: string;
  /** SQL from the staged events to some of the click columns, and to some of the article columns. */
  clicks(events: string, input: Settings['input']): string;
  articles(events: string, input: Settings['input']): string;
}

/** The names that start with `click_` are the G1 data set's. `NA` is Namibia, or North America. */
const CONTEXT: Partial<Record<ContextField, Partial<Field>>> = {
  device: { aliases: ['click_deviceGroup'] },
  platform: { aliases: ['click_environment'] },
  os: { aliases: ['click_os'] },
  country: { aliases: ['click_country'], realValues: ['NA'] },
  region: { aliases: ['click_region'], realValues: ['NA'] },
  referrer: { aliases: ['click_referrer_type', 'page_referrer', 'referer'] },
};

export const CLICKS: Schema = {
  kind: 'clicks',
  fields: [
    { name: 'timestamp', type: 'time', aliases: ['click_timestamp'] },
    { name: 'article_id', type: 'id', aliases: ['click_article_id', 'page_location', 'page_url', 'url'] },
    { name: 'session_id', type: 'token' },
    { name: 'user_id', type: 'token' },
    { name: 'click_id', type: 'token' },
    { name: 'request_id', type: 'token' },
    ...CONTEXT_FIELDS.map((name): Field => ({ name, type: 'label', ...CONTEXT[name] })),
  ],
  required: [['timestamp'], ['article_id'], ['session_id', 'user_id']],
};

export const ARTICLES: Schema = {
  kind: 'articles',
  fields: [
    { name: 'article_id', type: 'id' },
    { name: 'title', type: 'text' },
    { name: 'body', type: 'text' },
    { name: 'category', type: 'label', aliases: ['category_id'] },
    { name: 'tags', type: 'list' },
    { name: 'entities', type: 'list' },
    { name: 'publisher', type: 'label', aliases: ['publisher_id'] },
    { name: 'published_at', type: 'time', aliases: ['created_at_ts'], isPast: true },
    { name: 'updated_at', type: 'time', isPast: true },
    { name: 'expires_at', type: 'time' },
    { name: 'withdrawn', type: 'flag' },
    { name: 'url', type: 'link' },
    { name: 'image', type: 'link' },
    { name: 'teaser', type: 'text' },
    { name: 'language', type: 'label' },
    { name: 'categories', type: 'list' },
    { name: 'fields', type: 'json' },
    { name: 'earlier_urls', type: 'list' },
  ],
  required: [['article_id']],
};

export const EMBEDDINGS: Schema = {
  kind: 'embeddings',
  fields: [
    { name: 'article_id', type: 'id' },
    { name: 'embedding', type: 'vector' },
  ],
  required: [['article_id'], ['embedding']],
};

const SQL_TYPES: Partial<Record<FieldType, string>> = {
  time: 'BIGINT',
  list: 'VARCHAR[]',
  flag: 'BOOLEAN',
  vector: 'FLOAT[]',
};

/**
 * The columns of a table of `schema`, for CREATE TABLE. `source_file` and `source_row` rise in the order of
 * ingestion, which settles ties.
 */
export const columnDefinitions = (schema: Schema): string =>
  [
    ...schema.fields.map(({ name, type }) => `${name} ${SQL_TYPES[type] ?? 'VARCHAR'}`),
    'source_file INTEGER, source_row BIGINT',
  ].join(', ');
