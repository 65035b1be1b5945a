import type { Settings } from '@nextread/shared';
import type { Weight, Weights } from '@nextread/shared/tensor';
import type { Vocabulary } from './text/vocabulary.ts';

export type AcrSettings = Settings['acr'];

/** Each field's label vocabulary, most frequent first. */
export type Labels = Readonly<Record<'category' | 'tags' | 'entities' | 'publisher', readonly string[]>>;

/** A trained ACR. It is plain data, which `encodeSnapshot` can save. */
export interface AcrModel {
  readonly settings: AcrSettings;
  readonly vocabulary: Vocabulary;
  readonly labels: Labels;
  /** [words, dimension]: projects an article's TF-IDF to its topic vector. The plain CNN has none. */
  readonly topicBasis?: Weight;
  readonly weights: Weights;
}
