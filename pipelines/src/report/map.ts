import { Random } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import type { ArticleMap } from '@nextread/web/report-data';
import { UMAP } from 'umap-js';
import { titleOf } from './examples.ts';
import type { Study } from './study.ts';

const CATEGORIES = 15;
const MAX_POINTS = 900;
/** UMAP's usual 15 neighbours, 200 epochs and 5 negatives take three times as long, for much the same picture. */
const LAYOUT = { nNeighbors: 10, nEpochs: 100, negativeSampleRate: 3, minDist: 0.5 };

interface Embedded {
  readonly article: Study['articles'][number];
  readonly vector: Float32Array;
}

/** Groups articles by category. Those without one are left out, unless no article has one. */
function byCategory({ articles, embeddings }: Study): [category: string, members: Embedded[]][] {
  const catalogue = new Map(articles.map((article) => [article.id, article]));
  const embedded = Array.from(
    embeddingRows(embeddings!),
    ([id, vector]): Embedded => ({ article: catalogue.get(id) ?? { id }, vector }),
  );
  const groups = Map.groupBy(embedded, ({ article }) => article.category);
  if (groups.size > 1) groups.delete(undefined);
  return [...groups].map(([category, members]) => [category ?? 'no category', members]);
}

/** Scales to length 1, so that Euclidean distance orders neighbours as cosine does. */
function normalize(vector: Float32Array): number[] {
  const length = Math.hypot(...vector) || 1;
  return Array.from(vector, (value) => value / length);
}

/** A UMAP projection of an equal sample from each of the largest categories. Null with too few articles. */
export function articleMap(study: Study): ArticleMap | null {
  if (!study.embeddings) return null;
  const random = new Random(study.settings.seed, 'map');
  const largest = byCategory(study)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, CATEGORIES);
  const sample = largest.flatMap(([category, members]) =>
    random
      .shuffle(members)
      .slice(0, MAX_POINTS / largest.length)
      .map((member) => ({ ...member, category })),
  );
  if (sample.length <= LAYOUT.nNeighbors) return null;

  const umap = new UMAP({ ...LAYOUT, random: () => random.uniform() });
  const coordinates = umap.fit(sample.map(({ vector }) => normalize(vector)));
  return {
    categories: largest.map(([category]) => category),
    points: sample.map(({ article, category }, i) => {
      const [x, y] = coordinates[i]!.map((value) => Math.round(value * 100) / 100);
      return { x: x!, y: y!, category, title: titleOf(article) };
    }),
  };
}
