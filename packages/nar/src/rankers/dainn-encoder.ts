/**
 * What the paper's DAINN and ours share: the path from a session's clicks to the GRU's state. Each option that can be
 * ablated chooses a part here, once. Equation numbers are the paper's.
 */
import { DAY, type Random, type Settings } from '@nextread/shared';
import {
  add,
  addBias,
  concat,
  dense,
  gather,
  glorotWeight,
  normalize,
  project,
  scale,
  sigmoid,
  type Tensor,
  type Tensors,
  tanh,
  tensorOf,
  zeros,
  zeroWeight,
} from '@nextread/shared/tensor';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import { articleVectors, articleWeights, readArticles } from '../training/article-vectors.ts';
import type { Batch, Layout } from '../training/batch.ts';
import { gru, gruWeights } from '../training/gru.ts';
import { clickFeatures, earlierReads, prefixes, publicShares } from '../training/inputs.ts';
import { attend, match, sumBags } from '../training/layers.ts';
import type { TableName } from '../training/model.ts';

export type DainnOptions = Settings['rankers']['dainn'];

const ATTENTION_UNITS = 32;

/** `outputs` is the length of what the state predicts. */
export function encoderWeights(random: Random, options: DainnOptions, content: EmbeddingStore, outputs: number) {
  const { size, units } = options;
  return {
    ...articleWeights(random, content, size),
    contextBias: zeroWeight(size),
    attention: glorotWeight(random, size, ATTENTION_UNITS),
    attentionBias: zeroWeight(ATTENTION_UNITS),
    impact: glorotWeight(random, ATTENTION_UNITS, 1),
    ...gruWeights('gru', random, gruInputsOf(options).length * size, units),
    predict: glorotWeight(random, units, outputs),
    predictBias: zeroWeight(outputs),
  };
}

type EncoderWeights = Tensors<keyof ReturnType<typeof encoderWeights> | TableName>;

/** A part that is switched off keeps its weights, so that every ablation starts from the same ones. */
export const unusedEncoderWeights = ({ contextTransform, attention }: DainnOptions): string[] => [
  ...(contextTransform === 'linear' ? ['contextBias'] : []),
  ...(attention ? [] : ['attention', 'attentionBias', 'impact']),
];

/** Only the parts that are switched on are read. */
export const readSessions = (batch: Batch, options: DainnOptions, content: EmbeddingStore) => ({
  features: clickFeatures(batch),
  soFar: prefixes(batch.packing),
  history: options.longTermInterest ? earlierReads(batch, options.interestDays * DAY) : undefined,
  crowd: options.publicBehaviour ? publicShares(batch) : undefined,
  articles: readArticles(batch, content),
});

export type SessionInputs = ReturnType<typeof readSessions>;

/** What the GRU's inputs are made from. */
interface Embedded {
  readonly w: EncoderWeights;
  readonly inputs: SessionInputs;
  readonly layout: Layout;
  /** [articles, size] */
  readonly articles: Tensor;
  /** [clicks, size] */
  readonly clicks: Tensor;
  /** [sessions, size]: the reader's earlier reads, decayed (eq. 12). Only with `longTermInterest`. */
  interest(): Tensor;
}

/** [clicks, size] */
type GruInput = (embedded: Embedded) => Tensor;

/** The mean of other readers' latest clicks (eq. 4). */
const publicBehaviour: GruInput = ({ articles, inputs: { crowd } }) =>
  project(tensorOf(crowd!.shares), gather(articles, crowd!.articles));

/** The session so far, weighted by attention (eq. 18 and 19). */
const attendedSession: GruInput = ({ w, clicks, inputs }) =>
  attend(clicks, dense(tanh(dense(clicks, w.attention, w.attentionBias)), w.impact), inputs.soFar);

/** The plain mean of the session so far (eq. 14). */
const meanSession: GruInput = ({ clicks, inputs: { soFar } }) => attend(clicks, zeros(soFar.count, 1), soFar);

const longTermInterest: GruInput = ({ interest, layout }) => gather(interest(), layout.sessions);

/** Not in the paper. */
const currentClick: GruInput = ({ clicks }) => clicks;

const gruInputsOf = (options: DainnOptions): GruInput[] => [
  ...(options.publicBehaviour ? [publicBehaviour] : []),
  options.attention ? attendedSession : meanSession,
  ...(options.longTermInterest ? [longTermInterest] : []),
  ...(options.currentClick ? [currentClick] : []),
];

const CONTEXT_TRANSFORMS = {
  linear: (context: Tensor) => context, // eq. 16
  sigmoid: (context: Tensor, w: EncoderWeights) => sigmoid(addBias(context, w.contextBias)), // eq. 17
};

export interface Encoded extends Embedded {
  /** [predictions, units] */
  readonly state: Tensor;
  /** [predictions, outputs] */
  readonly predicted: Tensor;
}

export function encodeSessions(
  w: EncoderWeights,
  inputs: SessionInputs,
  layout: Layout,
  options: DainnOptions,
): Encoded {
  const articles = articleVectors(w, inputs.articles);
  const context = CONTEXT_TRANSFORMS[options.contextTransform](sumBags(w.featureVectors, inputs.features), w);
  const clicks = add(gather(articles, layout.clickArticles), context);
  let interest: Tensor | undefined;
  const embedded = {
    w,
    inputs,
    layout,
    articles,
    clicks,
    interest: () => (interest ??= sumBags(articles, inputs.history!)),
  };

  const states = gru('gru', w, concat(gruInputsOf(options).map((input) => input(embedded))), layout.steps); // eq. 5 to 8
  const state = gather(states, layout.current);
  return { state, predicted: dense(state, w.predict, w.predictBias), ...embedded };
}

/** [candidates, 1]: γ times the cosine of the predicted vector and each candidate's. */
export const cosineScores = ({ predicted, articles, layout }: Encoded, gamma: number): Tensor =>
  match(scale(normalize(predicted), gamma), normalize(articles), layout);
