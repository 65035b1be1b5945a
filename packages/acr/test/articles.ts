import { Random, resolveSettings } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';

export const SECTIONS = ['sport', 'money', 'arts'];

/** Each article mixes words that any might use with words of its own section, such as "sport4". */
export function plantedArticles(count, seed = 1) {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, at) => {
    const category = SECTIONS[at % SECTIONS.length];
    const word = () => (random.uniform() < 0.3 ? `${category}${random.below(12)}` : `any${random.below(60)}`);
    return { id: `${seed}-${at}`, title: word(), body: Array.from({ length: 30 }, word).join(' '), category };
  });
}

export const small = (acr = {}) =>
  resolveSettings({ acr: { dimension: 16, wordDimension: 16, filters: 16, learningRate: 0.01, epochs: 6, ...acr } });

export const vectorsOf = (table) => Array.from(embeddingRows(table), ([, vector]) => Array.from(vector));
export const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
