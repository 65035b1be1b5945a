import type { Article } from '@nextread/shared';
import type { SparseRow } from '../algebra/sparse.ts';
import { mostFrequent } from '../frequency.ts';
import { toStrings, wordsOf } from './tokens.ts';
import { WordIndex } from './word-index.ts';

/** The index of unknown words, and of padding. */
export const BLANK = 0;
/** A word in the title counts as this many in the body. */
const TITLE_WEIGHT = 3;
/** Below this many articles, the minimum document frequency is 1 instead of 2. */
const FEW_ARTICLES = 100;

export interface Vocabulary {
  /** The blank at index 0, then the words, most frequent first. */
  readonly words: readonly string[];
  /** Each word's inverse document frequency. */
  readonly rarity: Float32Array;
  /** How many words of an article are read. */
  readonly maxWords: number;
}

export function fitVocabulary(articles: readonly Article[], size: number, maxWords: number): Vocabulary {
  function* texts() {
    for (const article of articles) {
      const [title, body] = wordsOf(article, maxWords);
      yield [...toStrings(title), ...toStrings(body)];
    }
  }
  const counted = mostFrequent(texts(), size, articles.length < FEW_ARTICLES ? 1 : 2);
  return {
    words: ['', ...counted.map(([word]) => word)],
    rarity: Float32Array.from([0, ...counted.map(([, count]) => Math.log((articles.length + 1) / count))]),
    maxWords,
  };
}

export interface EncodedText {
  /** Word indices, in reading order. */
  readonly sequence: Int32Array;
  /** (1 + log count) × IDF for each known word, scaled to length 1. */
  readonly tfidf: SparseRow;
}

/** Encodes articles as word indices and TF-IDF. */
export class ArticleEncoder {
  private readonly index: WordIndex;
  /** Scratch space for term counts. It is all zero between calls. */
  private readonly counts: Int32Array;

  constructor(private readonly vocabulary: Vocabulary) {
    this.index = new WordIndex(vocabulary.words);
    this.counts = new Int32Array(vocabulary.words.length);
  }

  encode(article: Article): EncodedText {
    const { counts, index } = this;
    const [title, body] = wordsOf(article, this.vocabulary.maxWords);
    const titleLength = title.bounds.length / 2;
    const sequence = new Int32Array(titleLength + body.bounds.length / 2);
    index.lookUp(title, sequence);
    index.lookUp(body, sequence.subarray(titleLength));

    const distinct: number[] = [];
    for (let i = 0; i < sequence.length; i++) {
      const word = sequence[i]!;
      if (word === BLANK) continue;
      if (counts[word] === 0) distinct.push(word);
      counts[word]! += i < titleLength ? TITLE_WEIGHT : 1;
    }
    return { sequence, tfidf: this.tfidfOf(new Int32Array(distinct)) };
  }

  private tfidfOf(columns: Int32Array): SparseRow {
    const { counts } = this;
    const { rarity } = this.vocabulary;
    const values = new Float32Array(columns.length);
    let squares = 0;
    for (let i = 0; i < columns.length; i++) {
      const word = columns[i]!;
      const count = counts[word]!;
      values[i] = (count === 1 ? 1 : 1 + Math.log(count)) * rarity[word]!;
      squares += values[i]! ** 2;
      counts[word] = 0;
    }
    const scale = 1 / Math.sqrt(squares);
    for (let i = 0; i < values.length; i++) values[i]! *= scale;
    return { columns, values };
  }
}
