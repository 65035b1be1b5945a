import { KeyIndex } from '../collections/key-index.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { LiveContext } from '../context/live-context.ts';
import type { NamedRanker } from '../recommend/ranker.ts';
import { DEEPEST_RANK, type ProtocolName, type ResultRecord, type Slice } from './metrics/record.ts';

/** Adds up one ranker's results under one protocol, for one hour. */
export class MetricAccumulator {
  private readonly record: Required<ResultRecord>;
  /** The keys of the articles listed so far, and beside each its article and how often it was. */
  private readonly listed = new KeyIndex();
  private readonly articles: LiveArticle[] = [];
  private readonly times: number[] = [];

  constructor(
    readonly ranker: NamedRanker,
    readonly protocol: ProtocolName,
    /** The embeddings that diversity is measured in: the same for every ranker. */
    private readonly content: EmbeddingStore,
  ) {
    const sum = () => ({ total: 0, count: 0 });
    const sums = { candidates: sum(), recall: sum(), coverage: sum(), novelty: sum(), diversity: sum() };
    this.record = { ranker: ranker.name, protocol, slices: {}, unscored: 0, ...sums };
  }

  addUnscored(): void {
    this.record.unscored++;
  }

  add(slices: readonly Slice[], rank: number | null, list: readonly LiveArticle[], candidates: number): void {
    const { record, listed, articles, times } = this;
    for (const slice of slices) {
      record.slices[slice] ??= { predictions: 0, hits: [] };
      const counts = record.slices[slice];
      counts.predictions++;
      if (rank === null || rank > DEEPEST_RANK) continue;
      while (counts.hits.length < rank) counts.hits.push(0);
      counts.hits[rank - 1]!++;
    }
    record.candidates.total += candidates;
    record.candidates.count++;
    record.recall.total += Number(rank !== null);
    record.recall.count++;
    for (let i = 0; i < list.length; i++) {
      const index = listed.add(list[i]!.key);
      articles[index] ??= list[i]!;
      times[index] = (times[index] ?? 0) + 1;
      for (let j = 0; j < i; j++) {
        const distance = this.content.distance(list[i]!, list[j]!);
        if (distance === undefined) continue;
        record.diversity.total += distance;
        record.diversity.count++;
      }
    }
  }

  /** Call it when the context has seen the whole hour. */
  close({ lastHour, pool }: LiveContext): ResultRecord {
    const { record, articles } = this;
    for (const [index, article] of articles.entries()) {
      const times = this.times[index]!;
      // One click is added so that an article which nobody read has a finite novelty.
      record.novelty.total -= times * Math.log2((lastHour.countOf(article) + 1) / (lastHour.clicks + 1));
      record.novelty.count += times;
    }
    const outside = articles.filter((article) => !pool.has(article)).length;
    if (articles.length > 0)
      Object.assign(record.coverage, { total: articles.length, count: pool.articles.length + outside });
    return record;
  }
}
