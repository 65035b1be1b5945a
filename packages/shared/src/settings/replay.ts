import { z } from 'zod';

export const PROTOCOLS = ['sampled', 'popular', 'live', 'first-click'] as const;

export const replaySettings = z.strictObject({
  rankers: z
    .array(z.string())
    .min(1)
    .optional()
    .describe('The rankers to score, or ["all"]. Unset: dainn, its variants and the cheap baselines.'),
  protocols: z
    .array(z.enum(PROTOCOLS))
    .min(1)
    .default([...PROTOCOLS])
    .describe('The protocols to score under.'),
  warmupHours: z.int().min(0).default(1).describe('The first hours are trained on but not scored.'),
  every: z.int().min(1).default(1).describe('Score the hours whose number is a multiple of this.'),
  liveSample: z
    .int()
    .min(1)
    .default(10)
    .describe('The live and first-click protocols score one prediction in this many.'),
  maxClicks: z
    .int()
    .min(1)
    .default(30_000)
    .describe('An hour with more clicks than this is scored on a sample of its sessions, of about this many clicks.'),
  negatives: z.int().min(1).max(1000).default(50).describe('How many articles the target is ranked against.'),
});

export const gateSettings = z.strictObject({
  share: z
    .number()
    .min(0)
    .max(0.5)
    .default(0.03)
    .describe("The share of an hour's sessions held out of training, where that gives `least` predictions."),
  least: z
    .int()
    .min(2)
    .default(50)
    .describe('The fewest predictions that the gate judges by. Quiet hours add up to it.'),
  tolerance: z
    .number()
    .min(0)
    .default(0.1)
    .describe("New weights are refused when the target's mean log rank is surely worse by more than this."),
});
