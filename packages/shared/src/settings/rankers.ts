import { z } from 'zod';

export const SIGNAL_FAMILIES = ['popularity', 'recency', 'transitions', 'reader', 'content'] as const;

const count = (usual: number, meaning: string) => z.int().min(1).max(4096).default(usual).describe(meaning);
const part = (usual: boolean, meaning: string) => z.boolean().default(usual).describe(meaning);
const positive = (usual: number, meaning: string) => z.number().positive().default(usual).describe(meaning);
const weight = (usual: number, meaning: string) => z.number().min(0).default(usual).describe(meaning);
const share = (usual: number, meaning: string) => z.number().min(0).lt(1).default(usual).describe(meaning);

/** What every network has. The arguments are that network's defaults. */
function network({
  size = 64,
  learningRate = 1e-3,
  vectorRate = 3e-3,
  popularShare = 0.75,
  batch = 256,
  negatives = 32,
}) {
  return {
    size: count(size, 'The length of an article vector.'),
    learningRate: positive(learningRate, "Adam's step for the network's weights."),
    vectorRate: positive(vectorRate, "Adam's step for the vectors of articles, categories and contexts."),
    weightDecay: weight(0, 'The weight of the squared weights in the loss.'),
    negatives: count(negatives, 'How many articles the target is told apart from in training.'),
    popularShare: share(popularShare, "The share of negatives drawn by the last hour's clicks."),
    batch: count(batch, 'About how many predictions make one training step.'),
    maxClicks: z
      .int()
      .min(1)
      .default(100_000)
      .describe('Past this many clicks an hour, training takes a sample of the sessions, of about this many clicks.'),
    passes: z.int().min(1).max(20).default(1).describe('Passes over each hour. The last is in time order.'),
    averaging: share(0.95, 'The weights that serve are a running average. Each step keeps this share of it.'),
    maxVectors: z
      .int()
      .min(0)
      .default(20_000)
      .describe('The most articles that hold a learned vector. With 0, none does.'),
  };
}

export type NetworkSettings = z.output<z.ZodObject<ReturnType<typeof network>>>;

/** A section in which `preset: "paper"` stands for the published values, under any that are given beside it. */
function withPreset<Shape extends z.ZodRawShape>(shape: Shape, paper: Partial<z.input<z.ZodObject<Shape>>>) {
  const preset = z.literal('paper').optional().describe('Start from the published sizes and parts.');
  const section = z.strictObject({ preset, ...shape });
  const expand = (given: z.input<typeof section>) =>
    (given as { preset?: unknown } | null)?.preset === 'paper' ? { ...paper, ...given } : given;
  return z.preprocess(expand, section);
}

const units = (usual: number) => count(usual, 'The length of the recurrent state.');
const gamma = (usual: number) => positive(usual, 'γ, the weight of the cosine in the score.');

const dainn = withPreset(
  {
    ...network({ size: 32, learningRate: 2e-3, batch: 160, negatives: 20 }),
    units: units(100),
    gamma: gamma(3),
    publicBehaviour: part(false, "Whether the GRU reads other readers' latest clicks."),
    attention: part(true, 'Whether the session so far is weighted by attention, or is a plain mean.'),
    longTermInterest: part(true, "Whether the GRU reads the reader's earlier visits."),
    interestDays: positive(7, 'The half-life of an earlier read.'),
    currentClick: part(true, 'Whether the GRU also reads the current click by itself.'),
    contextTransform: z.enum(['linear', 'sigmoid']).default('linear').describe("What is done to a click's context."),
    topicAlignment: weight(0, "The weight of the loss that aligns a reader's topics and interest. It needs text."),
    output: z.enum(['embedding', 'words']).default('embedding').describe('What is predicted. "words" needs text.'),
    signals: z
      .array(z.enum(SIGNAL_FAMILIES))
      .default([...SIGNAL_FAMILIES])
      .describe('The families of live signals.'),
    customSignals: z
      .array(z.string().min(1))
      .default([])
      .describe('The paths of modules that each hold a signal of your own.'),
    hidden: z.array(z.int().min(1).max(1024)).min(1).default([64, 32]).describe('The layers that score live signals.'),
  },
  {
    size: 300,
    interestDays: Math.LN2 / 0.2,
    currentClick: false,
    contextTransform: 'sigmoid',
    topicAlignment: 0.4,
    weightDecay: 1e-4,
    output: 'words',
    signals: [],
    publicBehaviour: true,
    gamma: 5,
    learningRate: 1e-3,
  },
);

const chameleon = withPreset(
  { ...network({ size: 32, learningRate: 3e-3, batch: 128 }), units: units(64), gamma: gamma(15) },
  { size: 1024, units: 255, gamma: 5, negatives: 7, batch: 256, learningRate: 1e-3, maxVectors: 5000 },
);

const recurrent = z.strictObject({ ...network({ learningRate: 3e-3, vectorRate: 2e-2 }), units: units(100) });

const gru4rec = z.strictObject({
  ...network({ learningRate: 3e-3, vectorRate: 6e-3, popularShare: 0 }),
  units: units(100),
  scoreDecay: weight(0.1, "λ, the weight of the negatives' squared scores in BPR-max."),
});

const vSknn = z.strictObject({
  sample: count(500, 'How many of the latest sessions that share an article are looked at.'),
  neighbours: count(500, 'How many of those, the most similar, vote.'),
});

export const rankerSettings = z.strictObject({
  dainn: dainn.prefault({}),
  chameleon: chameleon.prefault({}),
  gru4rec: gru4rec.prefault({}),
  narm: recurrent.prefault({}),
  'narm-e': recurrent.prefault({}),
  hrnn: recurrent.prefault({}),
  'bpr-mf': z.strictObject(network({ vectorRate: 6e-3, popularShare: 0 })).prefault({}),
  'v-sknn': vSknn.prefault({}),
});

export const variantSettings = z
  .record(z.string().regex(/^[\w.+-]+$/), z.looseObject({ ranker: z.string() }))
  .default({})
  .describe(
    'Named variants to compare, such as {"small": {"ranker": "dainn", "units": 32}}. Each starts from the defaults.',
  );

export const customRankerSettings = z
  .record(z.string().regex(/^[\w.+-]+$/), z.string().min(1))
  .default({})
  .describe("The module of each ranker of your own, by name. Giving a path in place of a ranker's name adds it here.");
