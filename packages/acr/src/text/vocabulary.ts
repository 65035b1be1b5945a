import type { Article } from '@nextread/shared';
import type { SparseRow } from '../algebra/sparse.ts';
import { commonest } from '../commonest.ts';
import { spell, wordsOf } from './tokens.ts';
import { WordIndex } from './word-index.ts';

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
    for (const article of articles) {
      const [title, body] = wordsOf(article, maxWords);
      yield spell(title).concat(spell(body));
    }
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
  private readonly index: WordIndex;
  /** Zero between calls. */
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
    for (let at = 0; at < sequence.length; at++) {
      const word = sequence[at]!;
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
