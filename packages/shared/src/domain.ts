/** Times are milliseconds since the Unix epoch, and so are durations unless their name says otherwise. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The wall clock: `Date.now`, unless a test gives another. */
export type Clock = () => number;

/** The start of the UTC clock hour that holds `time`. */
export const startOfHour = (time: number): number => Math.floor(time / HOUR) * HOUR;

export const CONTEXT_FIELDS = ['device', 'platform', 'os', 'country', 'region', 'city', 'referrer'] as const;
export type ContextField = (typeof CONTEXT_FIELDS)[number];

/** Where and how a reader is reading. Clicks may share one such object, so it is never changed. */
export type ClickContext = Readonly<Partial<Record<ContextField, string>>>;

/** What databases, data frames and analytics tools write for no value. */
export const NO_VALUE = '|NULL|null|\\N|NaN|nan|NaT|NA|N/A|n/a|#N/A|None|undefined|(not set)|-'.split('|');

/** One page view. It has a `sessionId`, a `userId`, or both. */
export interface Click {
  readonly time: number;
  readonly articleId: string;
  readonly sessionId?: string;
  readonly userId?: string;
  readonly clickId?: string;
  /** The recommendation that led to this click. */
  readonly requestId?: string;
  readonly context: ClickContext;
}

/** The clicks of one UTC clock hour, in the order in which they were made. */
export interface ClickHour {
  readonly start: number;
  readonly clicks: readonly Click[];
}

/** What ranking needs to know about an article. */
export interface ArticleFacts {
  readonly id: string;
  readonly title?: string;
  readonly category?: string;
  /** All of its categories, where it has several. `category` is the first. */
  readonly categories?: readonly string[];
  readonly publishedAt?: number;
  readonly updatedAt?: number;
  readonly expiresAt?: number;
  readonly withdrawn?: boolean;
  /** When `withdrawn` was last set, if that is known. */
  readonly withdrawnAt?: number;
  /** The catalogue has no such article. It only remembers `withdrawn`, in case the article arrives. */
  readonly absent?: boolean;
}

export type FieldValue = string | number | boolean;

export interface Article extends ArticleFacts {
  readonly body?: string;
  readonly tags?: readonly string[];
  readonly entities?: readonly string[];
  readonly publisher?: string;
  readonly url?: string;
  /** The URL of its picture. */
  readonly image?: string;
  /** A short summary, as plain text. */
  readonly teaser?: string;
  readonly language?: string;
  /** The site's own columns, by name. */
  readonly fields?: Readonly<Record<string, FieldValue>>;
}

export const hasText = (article: Article): boolean => /\S/.test(article.title ?? '') || /\S/.test(article.body ?? '');

/** Told how far a long job has come. `total` and `done` count `unit`s, such as "clicks". */
export type Progress = (update: { task: string; done: number; total: number; unit: string }) => void;

/** Pre-trained word vectors, all of length `dimension`. */
export interface WordVectors {
  readonly dimension: number;
  readonly vectors: ReadonlyMap<string, Float32Array>;
}
