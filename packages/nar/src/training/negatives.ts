import { mix, type NetworkSettings, toUnit } from '@nextread/shared';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';

/** Drawing stops after this many tries for each negative wanted. On a quiet site most tries hit the session itself. */
const TRIES = 16;
const TRAINING_STREAM = 0x7261;

export interface Draw {
  /** The target, then the negatives. Where too few could be had, the target is repeated to fill the row. */
  readonly candidates: readonly LiveArticle[];
  /** For each: the log of its sampling probability. A filler has `FILLER`. */
  readonly logQ: readonly number[];
}

/** Subtracted from a filler's logit, it takes the filler out of the softmax. */
const FILLER = 1e4;

/**
 * Draws distinct negatives, some by the last hour's clicks and the rest uniformly from the pool.
 * The logQ correction, which subtracts the log of its sampling probability from each logit, makes
 * the sampled softmax an estimate of the one over the
 * whole pool (Bengio and Senécal, 2008). Without that, a model learns to mark popular articles down.
 */
export function drawNegatives(query: Query, target: LiveArticle, { negatives, popularShare }: NetworkSettings): Draw {
  const { journal, lastHour, pool } = query.context;
  const share = lastHour.clicks > 0 ? popularShare : 0;
  const stream = mix(query.hash, TRAINING_STREAM);
  const read = query.clicks.map(({ article }) => article);
  const candidates = [target];
  let tries = 0;
  for (; candidates.length <= negatives && tries < TRIES * negatives; tries++) {
    const unit = toUnit(mix(stream, tries));
    const drawn =
      unit < share
        ? journal.articleAt(lastHour.start + Math.floor((unit / share) * lastHour.clicks))
        : pool.articles[Math.floor(((unit - share) / (1 - share)) * pool.articles.length)];
    if (drawn && !candidates.includes(drawn) && !read.includes(drawn)) candidates.push(drawn);
  }

  const logQ = candidates.map((article) => {
    const eachTry =
      (share && (share * lastHour.countOf(article)) / lastHour.clicks) + (1 - share) / pool.articles.length;
    return Math.log(1 - Math.exp(tries * Math.log1p(-Math.min(1, eachTry))));
  });
  while (candidates.length <= negatives) {
    candidates.push(target);
    logQ.push(FILLER);
  }
  return { candidates, logQ };
}
