/** What networks read from a batch beyond its clicks and candidates. */
import type { Weight } from '@nextread/shared/tensor';
import { KeyIndex } from '../collections/key-index.ts';
import type { Batch } from './batch.ts';
import type { Bags } from './layers.ts';
import type { Packing } from './packing.ts';

const PUBLIC_CLICKS = 150;
export const INTEREST_READS = 20;

/** Builds `count` bags. `fill` puts rows into one of them. */
export function bagsOf(count: number, fill: (bag: number, put: (row: number, weight?: number) => void) => void): Bags {
  const [indices, weights]: [number[], number[]] = [[], []];
  let bag = 0;
  const put = (row: number, weight = 1) => {
    indices.push(bag, row);
    weights.push(weight);
  };
  for (; bag < count; bag++) fill(bag, put);
  return { count, indices: new Int32Array(indices), values: new Float32Array(weights) };
}

/** For each click: the rows of its known context features. */
export const clickFeatures = (batch: Batch): Bags =>
  bagsOf(batch.clicks.length, (click, put) => {
    for (const key of batch.clicks[click]!.features) if (key) put(batch.featureRow(key));
  });

/** For each row of a packing: the rows of its sequence so far, itself included. */
export const prefixes = ({ sequences, positions, rowOf }: Packing): Bags =>
  bagsOf(sequences.length, (row, put) => {
    for (let position = 0; position <= positions[row]!; position++) put(rowOf(sequences[row]!, position));
  });

/** For each session: the articles of the reader's earlier visits, weighted by a time decay (DAINN's eq. 12). */
export const earlierReads = (batch: Batch, halfLife: number): Bags =>
  bagsOf(batch.sessions.length, (session, put) => {
    const { query, clicks } = batch.sessions[session]!;
    const { articles, times } = query.history;
    const weights: number[] = [];
    // The extra 1 lets a thin or an old history count for less than a rich one.
    let total = 1;
    for (let i = 0; i < Math.min(INTEREST_READS, times.length); i++) {
      weights.push(Math.exp((Math.LN2 * Math.min(0, times[i]! - clicks[0]!.time)) / halfLife));
      total += weights[i]!;
    }
    for (let i = 0; i < weights.length; i++) put(batch.articleRow(articles[i]!), weights[i]! / total);
  });

/** Some of a batch's articles, and for each click the share that each has of other readers' latest clicks. */
export interface PublicShares {
  readonly articles: Int32Array;
  /** [clicks, articles] */
  readonly shares: Weight;
}

/** DAINN's sliding window (eq. 4). Neighbouring clicks see much the same one, so a dense matrix is the cheap form. */
export function publicShares(batch: Batch): PublicShares {
  const columns = new KeyIndex();
  const articles: number[] = [];
  const windows = new Int32Array(batch.clicks.length * PUBLIC_CLICKS);
  const sizes = batch.clicks.map((click, row) => {
    const { journal } = batch.sessions[batch.packing.sequences[row]!]!.query.context;
    let own = journal.kept(click.previous);
    let size = 0;
    for (let sequence = click.sequence - 1; sequence >= journal.start && size < PUBLIC_CLICKS; sequence--) {
      const article = journal.articleAt(sequence);
      if (sequence === own) own = journal.before(own);
      else if (article) {
        const column = columns.add(article.key);
        if (column === articles.length) articles.push(batch.articleRow(article));
        windows[row * PUBLIC_CLICKS + size++] = column;
      }
    }
    return size;
  });
  const shares = new Float32Array(sizes.length * articles.length);
  sizes.forEach((size, row) => {
    for (let i = 0; i < size; i++) shares[row * articles.length + windows[row * PUBLIC_CLICKS + i]!]! += 1 / size;
  });
  return { articles: Int32Array.from(articles), shares: { shape: [sizes.length, articles.length], values: shares } };
}
