import { mix, type NetworkSettings, toUnit } from '@nextread/shared';
import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import { isArticle } from '../context/listing.ts';
import { neighboursOf } from '../context/neighbours.ts';
import { lastRead, type Query } from '../context/query.ts';

/** Drawing stops after this many tries for each negative wanted. On a quiet site most tries hit the session itself. */
const TRIES = 16;
const TRAINING_STREAM = 0x7261;
/** How the tries that do not go by the last hour's clicks are divided. The pool has the rest. */
const ARCHIVE_SHARES = { clicked: 0.15, successors: 0.2, neighbours: 0.3 };

export interface Draw {
  /** The target, then the negatives. Where too few could be had, the target is repeated to fill the row. */
  readonly candidates: readonly LiveArticle[];
  /** For each: the log of its sampling probability. A filler has `FILLER`. */
  readonly logQ: readonly number[];
}

/** Subtracted from a filler's logit, it takes the filler out of the softmax. */
const FILLER = 1e4;

/** One component of the mixture that negatives are drawn from. */
interface Proposal {
  /** Its share of the tries. */
  readonly share: number;
  /** `unit` is uniform from 0 to 1. A try may find nothing. */
  draw(unit: number): LiveArticle | undefined;
  probability(article: LiveArticle): number;
}

const uniform = (
  share: number,
  articles: readonly LiveArticle[],
  has: (article: LiveArticle) => boolean,
): Proposal => ({
  share,
  draw: (unit) => articles[Math.floor(unit * articles.length)],
  probability: (article) => (has(article) ? 1 / articles.length : 0),
});

/** Together they cover all that retrieval can return. */
function proposalsFor(query: Query, content: EmbeddingStore, popularShare: number): Proposal[] {
  const { context } = query;
  const { journal, lastHour, pool, clicked, lastSerial } = context;
  const source = lastRead(query);
  const successors = context.counters.transitions.from(source.key, query.now);
  const neighbours = neighboursOf(source, content, context);
  const popular = lastHour.clicks > 0 ? popularShare : 0;
  const shareOf = (name: keyof typeof ARCHIVE_SHARES, size: number) =>
    size > 0 ? (1 - popular) * ARCHIVE_SHARES[name] : 0;
  const proposals: Proposal[] = [
    {
      share: popular,
      draw: (unit) => journal.articleAt(lastHour.start + Math.floor(unit * lastHour.clicks)),
      probability: (article) => lastHour.countOf(article) / lastHour.clicks,
    },
    {
      share: shareOf('clicked', lastSerial),
      draw: (unit) => clicked.get(1 + Math.floor(unit * lastSerial)),
      probability: ({ serial }) => (serial === 0 ? 0 : 1 / lastSerial),
    },
    {
      share: shareOf('successors', successors.size),
      draw: (unit) => clicked.get(successors.draw(unit)),
      probability: ({ serial }) => successors.drawProbability(serial),
    },
    uniform(shareOf('neighbours', neighbours.length), neighbours, (article) => neighbours.includes(article)),
  ];
  const rest = proposals.reduce((left, { share }) => left - share, 1);
  return [...proposals, uniform(rest, pool.articles, (article) => pool.has(article))].filter(({ share }) => share > 0);
}

function drawFrom(proposals: readonly Proposal[], unit: number): LiveArticle | undefined {
  let left = unit;
  for (const { share, draw } of proposals) {
    if (left < share) return draw(left / share);
    left -= share;
  }
  return undefined;
}

/**
 * Draws distinct negatives: by the last hour's clicks, from the pool, and from the archive. The logQ correction, which
 * subtracts the log of its sampling probability from each logit, makes the sampled softmax an estimate of the one over
 * all of those (Bengio and Senécal, 2008). Without it, a model learns to score popular articles low.
 *
 * Undefined for a target that could not have been drawn, which a model would learn to spot by its blank signals.
 */
export function drawNegatives(
  query: Query,
  target: LiveArticle,
  content: EmbeddingStore,
  { negatives, popularShare }: NetworkSettings,
): Draw | undefined {
  const proposals = proposalsFor(query, content, popularShare);
  const probabilityOf = (article: LiveArticle) =>
    proposals.reduce((sum, { share, probability }) => sum + share * probability(article), 0);
  if (probabilityOf(target) === 0) return undefined;

  const stream = mix(query.hash, TRAINING_STREAM);
  // A list for the start of a visit leaves out the reader's earlier reads.
  const read = query.position > 0 ? query.clicks.map(({ article }) => article) : query.history.articles;
  const candidates = [target];
  let tries = 0;
  for (; candidates.length <= negatives && tries < TRIES * negatives; tries++) {
    const drawn = drawFrom(proposals, toUnit(mix(stream, tries)));
    if (drawn && !candidates.includes(drawn) && !read.includes(drawn) && isArticle(drawn, query.context))
      candidates.push(drawn);
  }

  const logQ = candidates.map((article) =>
    Math.log(-Math.expm1(tries * Math.log1p(-Math.min(1, probabilityOf(article))))),
  );
  while (candidates.length <= negatives) {
    candidates.push(target);
    logQ.push(FILLER);
  }
  return { candidates, logQ };
}
