import { z } from 'zod';

export const SIGNAL_FAMILIES = ['popularity', 'recency', 'transitions', 'reader', 'content'] as const;

const units = (usual: number, meaning: string) => z.int().min(1).max(4096).default(usual).describe(meaning);
const part = (usual: boolean, meaning: string) => z.boolean().default(usual).describe(meaning);
const rate = (usual: number, meaning: string) => z.number().positive().default(usual).describe(meaning);

/** What every network has. The arguments are that network's defaults. */
function network({ size = 64, learningRate = 1e-3, vectorRate = 3e-3, negatives = 32 }) {
  return {
    size: units(size, 'The length of an article vector.'),
    learningRate: rate(learningRate, "Adam's step for the network's weights."),
    vectorRate: rate(vectorRate, "Adam's step for the vectors of articles, categories and contexts."),
    negatives: units(negatives, 'How many articles the target is told apart from in training.'),
    popularShare: z
      .number()
      .min(0)
      .max(0.99)
      .default(0.75)
      .describe("The share of negatives drawn by the last hour's clicks."),
    batch: units(256, 'About how many predictions make one training step.'),
    passes: z.int().min(1).max(20).default(1).describe('Passes over each hour. The last is in time order.'),
    averaging: z
      .number()
      .min(0)
      .max(0.9999)
      .default(0.95)
      .describe('The weights that serve are an average over steps, in which each step keeps this share of the last.'),
    maxVectors: z.int().min(10).default(20_000).describe('The most articles that hold a learned vector.'),
  };
}

const dainn = z.strictObject({
  ...network({}),
  units: units(100, "The GRU's state."),
  hidden: z.array(z.int().min(1).max(1024)).min(1).default([64, 32]).describe('The layers that score live signals.'),
  gamma: rate(5, 'γ, the weight of the cosine in the score.'),
  publicBehaviour: part(true, "Whether the GRU reads other readers' latest clicks."),
  attention: part(true, 'Whether the session so far is weighted by attention, or is a plain mean.'),
  longTermInterest: part(true, "Whether the GRU reads the reader's earlier visits."),
  currentClick: part(true, 'Whether the GRU also reads the current click by itself.'),
  signals: z
    .array(z.enum(SIGNAL_FAMILIES))
    .default([...SIGNAL_FAMILIES])
    .describe('The families of live signals.'),
});

export const rankerSettings = z.strictObject({
  dainn: dainn.prefault({}),
});

export type NetworkSettings = z.output<z.ZodObject<ReturnType<typeof network>>>;

export const variantSettings = z
  .record(z.string().regex(/^[\w.+-]+$/), z.looseObject({ ranker: z.string() }))
  .default({})
  .describe(
    'Named variants to compare, such as {"small": {"ranker": "dainn", "units": 32}}. Each starts from the defaults.',
  );
