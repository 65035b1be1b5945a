import { type Article, scaleRows } from '@nextread/shared';
import { gatherRows } from '@nextread/shared/tensor';
import { rowOf } from './algebra/rows.ts';
import { product, type SparseRow, stackUsedColumns } from './algebra/sparse.ts';
import { commonest, placesOf } from './commonest.ts';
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

/** An input, with the numbers of its labels. An empty list means that they are not known. */
export type Example = Input & Readonly<Record<Head, readonly number[]>>;

const valuesOf = (article: Article, field: keyof Labels): readonly string[] => [article[field] || []].flat();

export function fitLabels(articles: readonly Article[], limit: number): Labels {
  const known = (field: keyof Labels, leastArticles: number, leastValues: number) => {
    const lists = articles.map((article) => valuesOf(article, field));
    const values = commonest(lists, limit, leastArticles).map(([value]) => value);
    return values.length < leastValues ? [] : values;
  };
  // A sole category or publisher tells no two articles apart, and a tag used once links none.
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
    this.publishers = placesOf(model.labels.publisher);
  }

  /** `texts` saves encoding the articles again. */
  read(articles: readonly Article[], texts = articles.map((article) => this.encoder.encode(article))): Input[] {
    const { dimension, convolvedWords } = this.model.settings;
    const topics = this.topicVectors(texts);
    return texts.map(({ sequence, tfidf }, at) => ({
      sequence: sequence.subarray(0, convolvedWords),
      tfidf,
      topic: topics && rowOf(topics, dimension, at),
      publisher: this.publishers.get(articles[at]!.publisher ?? ''),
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
    const places = placesOf(labels[head]);
    return articles.map((article) => valuesOf(article, head).flatMap((value) => places.get(value) ?? []));
  });
  return inputs.map((input, at) => ({
    ...input,
    category: category![at]!,
    tags: tags![at]!,
    entities: entities![at]!,
  }));
}
