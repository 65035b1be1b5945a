import type { Article } from '@nextread/shared';
import type { SparseRow } from '../algebra/sparse.ts';
import { commonest, placesOf } from '../tally.ts';
import { wordsOf } from './tokens.ts';

/** The number of every unknown word, and of the blank after a text's end. */
export const BLANK = 0;
/** A word in the title counts as this many in the body. */
const TITLE_WEIGHT = 3;
/** With fewer articles than this, even a word that only one of them uses is worth knowing. */
const FEW_ARTICLES = 100;

export interface Vocabulary {
  /** By number: the blank, then the commonest first. */
  readonly words: readonly string[];
  /** Each word's inverse document frequency. */
  readonly rarity: Float32Array;
  /** How many words of an article are read. */
  readonly maxWords: number;
}

export function fitVocabulary(articles: readonly Article[], size: number, maxWords: number): Vocabulary {
  function* texts() {
    for (const article of articles) yield wordsOf(article, maxWords).words;
  }
  const counted = commonest(texts(), size, articles.length < FEW_ARTICLES ? 1 : 2);
  return {
    words: ['', ...counted.map(([word]) => word)],
    rarity: Float32Array.from([0, ...counted.map(([, count]) => Math.log((articles.length + 1) / count))]),
    maxWords,
  };
}

export interface EncodedText {
  /** Word numbers, in reading order. */
  readonly sequence: Int32Array;
  /** (1 + log count) × rarity for each known word, scaled to length 1. */
  readonly tfidf: SparseRow;
}

/** Turns articles into numbers. */
export class ArticleEncoder {
  private readonly numbers: Map<string, number>;
  /** Zero between calls. */
  private readonly counts: Int32Array;

  constructor(private readonly vocabulary: Vocabulary) {
    this.numbers = placesOf(vocabulary.words);
    this.counts = new Int32Array(vocabulary.words.length);
  }

  encode(article: Article): EncodedText {
    const { counts, numbers } = this;
    const { words, titleLength } = wordsOf(article, this.vocabulary.maxWords);
    const sequence = new Int32Array(words.length);
    const distinct: number[] = [];
    for (let at = 0; at < words.length; at++) {
      const word = numbers.get(words[at]!) ?? BLANK;
      sequence[at] = word;
      if (word === BLANK) continue;
      if (counts[word] === 0) distinct.push(word);
      counts[word]! += at < titleLength ? TITLE_WEIGHT : 1;
    }
    return { sequence, tfidf: this.weigh(new Int32Array(distinct)) };
  }

  private weigh(columns: Int32Array): SparseRow {
    const { counts } = this;
    const { rarity } = this.vocabulary;
    const values = new Float32Array(columns.length);
    let squares = 0;
    for (let at = 0; at < columns.length; at++) {
      const word = columns[at]!;
      const count = counts[word]!;
      values[at] = (count === 1 ? 1 : 1 + Math.log(count)) * rarity[word]!;
      squares += values[at]! ** 2;
      counts[word] = 0;
    }
    const scale = 1 / Math.sqrt(squares);
    for (let at = 0; at < values.length; at++) values[at]! *= scale;
    return { columns, values };
  }
}
