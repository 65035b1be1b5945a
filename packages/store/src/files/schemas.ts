/** The columns that nextread knows. A staged table has exactly these, with the names and types given here. */
import { CONTEXT_FIELDS, type ContextField } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';

export type FileKind = 'clicks' | 'articles' | 'embeddings';

/**
 * `id` is kept exactly; so is `token`, except that a spelled-out NULL means none; `label` is a short name; `text` is
 * prose; `time` is milliseconds since the epoch.
 */
export type FieldType = 'id' | 'token' | 'label' | 'text' | 'time' | 'list' | 'flag' | 'vector';

export interface Field {
  readonly name: string;
  readonly type: FieldType;
  /** Another name that needs no flag. Outside the event logs, these are the G1 data set's. */
  readonly alias?: string;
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

const G1_CONTEXT: Partial<Record<ContextField, string>> = {
  device: 'click_deviceGroup',
  platform: 'click_environment',
  os: 'click_os',
  country: 'click_country',
  region: 'click_region',
  referrer: 'click_referrer_type',
};

export const CLICKS: Schema = {
  kind: 'clicks',
  fields: [
    { name: 'timestamp', type: 'time', alias: 'click_timestamp' },
    { name: 'article_id', type: 'id', alias: 'click_article_id' },
    { name: 'session_id', type: 'token' },
    { name: 'user_id', type: 'token' },
    { name: 'click_id', type: 'token' },
    { name: 'request_id', type: 'token' },
    ...CONTEXT_FIELDS.map((name): Field => ({ name, type: 'label', alias: G1_CONTEXT[name] })),
  ],
  required: [['timestamp'], ['article_id'], ['session_id', 'user_id']],
};

export const ARTICLES: Schema = {
  kind: 'articles',
  fields: [
    { name: 'article_id', type: 'id' },
    { name: 'title', type: 'text' },
    { name: 'body', type: 'text' },
    { name: 'category', type: 'label', alias: 'category_id' },
    { name: 'tags', type: 'list' },
    { name: 'entities', type: 'list' },
    { name: 'publisher', type: 'label', alias: 'publisher_id' },
    { name: 'published_at', type: 'time', alias: 'created_at_ts' },
    { name: 'updated_at', type: 'time' },
    { name: 'expires_at', type: 'time' },
    { name: 'withdrawn', type: 'flag' },
    { name: 'url', type: 'text' },
    { name: 'image', type: 'text' },
    { name: 'teaser', type: 'text' },
    { name: 'language', type: 'label' },
    { name: 'categories', type: 'list' },
    { name: 'fields', type: 'text' },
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
