/** Rules and placements as editors give them, and as they are stored. */
import type { Selector } from './selector.ts';

export interface Rule {
  readonly action: 'pin' | 'ban' | 'boost';
  readonly articles: Selector;
  /** The rule holds only beside a current article that matches. */
  readonly on?: Selector | undefined;
  /** The rule holds only in these boxes. */
  readonly placements?: readonly string[] | undefined;
  /** ISO 8601. */
  readonly from?: string | undefined;
  readonly until?: string | undefined;
  /** A pin's slot, from 1. */
  readonly position?: number | undefined;
  /** What a boost multiplies an article's odds by. */
  readonly factor?: number | undefined;
}

/** The fields of a request that shape its list. */
export interface ListFields {
  readonly count?: number | undefined;
  readonly categories?: readonly string[] | undefined;
  readonly exclude_categories?: readonly string[] | undefined;
  readonly max_age_hours?: number | undefined;
  readonly exclude?: readonly string[] | undefined;
  readonly exclude_read?: boolean | undefined;
  readonly max_per_category?: number | undefined;
  readonly diversity?: number | undefined;
  readonly candidates?: readonly string[] | undefined;
}

export interface Placement extends ListFields {
  /** The columns and fields in which its items must equal the current article. */
  readonly same?: readonly string[] | undefined;
}

/** The same fields under the library's names. */
export const optionsOf = (fields: ListFields) => ({
  count: fields.count,
  categories: fields.categories,
  excludeCategories: fields.exclude_categories,
  maxAgeHours: fields.max_age_hours,
  exclude: fields.exclude,
  excludeRead: fields.exclude_read,
  maxPerCategory: fields.max_per_category,
  diversity: fields.diversity,
  candidates: fields.candidates,
});
