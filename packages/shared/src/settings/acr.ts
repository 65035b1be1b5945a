import { z } from 'zod';

export const acrSettings = z.strictObject({
  dimension: z.int().min(2).max(2048).default(250).describe('The length of an article embedding.'),
});
