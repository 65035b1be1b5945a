import { z } from 'zod';

export const redisSettings = z.strictObject({
  url: z
    .string()
    .regex(
      /^rediss?:\/\/[^@?#]+$/,
      'write it as redis://HOST:PORT/DB. Settings are stored and printed, so a password goes in NEXTREAD_REDIS_PASSWORD',
    )
    .optional()
    .describe('Stands for --redis. It cannot hold a password.'),
  checkDurability: z
    .boolean()
    .default(true)
    .describe('Refuses a Redis that could lose an acknowledged click, or that does not show its configuration.'),
  timeoutSeconds: z
    .number()
    .min(0.1)
    .max(600)
    .default(5)
    .describe('How long a replica waits for Redis before a write gets 503.'),
  tasksAtOnce: z.int().min(1).max(1024).default(64).describe('The most tasks that one command has with the workers.'),
  concurrency: z.int().min(1).max(256).default(1).describe('How many tasks a worker runs at once.'),
  stalledSeconds: z
    .number()
    .min(0.5)
    .max(3600)
    .default(30)
    .describe('A worker that is silent for this long loses its task to another.'),
});
