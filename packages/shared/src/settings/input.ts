import { z } from 'zod';

export const inputSettings = z.strictObject({
  unknownArticles: z
    .enum(['keep', 'drop'])
    .default('keep')
    .describe('What becomes of a click on an article that the catalogue lacks.'),
});
