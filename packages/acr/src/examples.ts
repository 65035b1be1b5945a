import { type Article, scaleRows } from '@nextread/shared';
import { gatherRows } from '@nextread/shared/tensor';
import { rowOf } from './algebra/rows.ts';
import { product, type SparseRow, stackUsedColumns } from './algebra/sparse.ts';
import { indexMap, mostFrequent } from './frequency.ts';
import type { AcrModel, Labels } from './model.ts';
import { ArticleEncoder, type EncodedText } from './text/vocabulary.ts';

/** What the network reads of an article. It holds none of the labels that the network predicts. */
export interface Input {
  readonly sequence: Int32Array;
  readonly tfidf: SparseRow;
  readonly topic?: Float32Array;
  readonly publisher?: number;
}

export const HEADS = ['category', 'tags', 'entities'] as const;
export type Head = (typeof HEADS)[number];

/** An input with the indices of its labels. An empty list means that the labels are unknown. */
export type Example = Input & Readonly<Record<Head, readonly number[]>>;

const valuesOf = (article: Article, field: keyof Labels): readonly string[] => [article[field] || []].flat();

export function fitLabels(articles: readonly Article[], limit: number): Labels {
  const known = (field: keyof Labels, minArticles: number, minValues: number) => {
    const lists = articles.map((article) => valuesOf(article, field));
    const values = mostFrequent(lists, limit, minArticles).map(([value]) => value);
    return values.length < minValues ? [] : values;
  };
  // A lone category or publisher carries no information, and nor does a tag or entity that occurs once.
  return {
    category: known('category', 1, 2),
    tags: known('tags', 2, 1),
    entities: known('entities', 2, 1),
    publisher: known('publisher', 2, 2),
  };
}

/** Turns articles into a model's inputs. */
export class InputReader {
  private readonly encoder: ArticleEncoder;
  private readonly publishers: Map<string, number>;

  constructor(private readonly model: AcrModel) {
    this.encoder = new ArticleEncoder(model.vocabulary);
    this.publishers = indexMap(model.labels.publisher);
  }

  /** Pass `texts` if the articles are already encoded. */
  read(articles: readonly Article[], texts = articles.map((article) => this.encoder.encode(article))): Input[] {
    const { dimension, convolvedWords } = this.model.settings;
    const topics = this.topicVectors(texts);
    return texts.map(({ sequence, tfidf }, i) => ({
      sequence: sequence.subarray(0, convolvedWords),
      tfidf,
      topic: topics && rowOf(topics, dimension, i),
      publisher: this.publishers.get(articles[i]!.publisher ?? ''),
    }));
  }

  private topicVectors(texts: readonly EncodedText[]): Float32Array | undefined {
    const { topicBasis, vocabulary, settings } = this.model;
    if (!topicBasis || texts.length === 0) return undefined;
    const tfidf = stackUsedColumns(
      texts.map((text) => text.tfidf),
      vocabulary.words.length,
    );
    return scaleRows(product(tfidf, gatherRows(topicBasis, tfidf.used)), settings.dimension);
  }
}

export function withLabels(inputs: readonly Input[], articles: readonly Article[], labels: Labels): Example[] {
  const [category, tags, entities] = HEADS.map((head) => {
    const indices = indexMap(labels[head]);
    return articles.map((article) => valuesOf(article, head).flatMap((value) => indices.get(value) ?? []));
  });
  return inputs.map((input, i) => ({
    ...input,
    category: category![i]!,
    tags: tags![i]!,
    entities: entities![i]!,
  }));
}
