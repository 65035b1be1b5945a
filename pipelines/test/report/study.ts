import { DAY, HOUR, Random, resolveSettings } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { resultsOf } from '../../../packages/serving/src/experiments/results.ts';
import { simulateNewsroom } from '../../src/simulator/index.ts';

export const START = Date.UTC(2025, 2, 3);
const DIFFICULTY = { sampled: 1, popular: 0.65, live: 0.55 };
const SLICE_SHARES = {
  'last-click': 0.5,
  'position:1': 0.5,
  'position:2': 0.25,
  'position:3': 0.15,
  'position:5-9': 0.1,
  'reader:new': 0.3,
  'reader:returning': 0.7,
  'age:<1h': 0.2,
  'age:1-6h': 0.5,
  'age:24h+': 0.3,
};

/** Made-up rank counts in which about `skill` of the targets are in the first five. */
function countsOf(predictions, skill, random) {
  const noise = (random.normal() * 0.4) / Math.sqrt(predictions);
  const hits = predictions * Math.min(0.9, Math.max(0, skill + noise));
  const upTo = [0, 0.45, 0.7, 0.85, 0.94, 1, 1.04, 1.07, 1.1].map((share) => Math.round(hits * share));
  return { predictions, hits: upTo.slice(1).map((total, i) => total - upTo[i]) };
}

function resultOf(ranker, place, protocol, predictions, skill, random) {
  const slices = Object.entries({ all: 1, ...SLICE_SHARES })
    .map(([slice, share]) => [slice, Math.round(predictions * share), skill * (0.85 + 0.15 * share)])
    .filter(([, size]) => size > 0)
    .map(([slice, size, sliceSkill]) => [slice, countsOf(size, sliceSkill, random)]);
  const mean = (value) => ({ total: value * predictions, count: predictions });
  return {
    ranker,
    protocol,
    slices: Object.fromEntries(slices),
    unscored: 0,
    candidates: mean(protocol === 'live' ? 900 : 51),
    coverage: mean(0.2 + 0.05 * place),
    novelty: mean(6 + (place % 3)),
    diversity: mean(0.7 - 0.02 * place),
  };
}

/** Made-up records. The rankers are in order of skill, and all but `dainn` are baselines. */
export function madeUpHours({
  hours = 48,
  warmup = 6,
  every = 1,
  rankers = ['dainn', 'sequential-rules', 'item-knn', 'recently-popular'],
  protocols = ['sampled', 'popular', 'live'],
  predictionsAt = (hour) => Math.round(1200 - 800 * Math.cos((hour * Math.PI) / 12)),
} = {}) {
  const random = new Random(1);
  const article = () => `a${1 + random.below(40)}`;
  return Array.from({ length: hours }, (_, hour) => {
    const predictions = predictionsAt(hour);
    const scored = hour >= warmup && hour % every === 0 ? protocols : [];
    const skill = (place) => (place === 0 ? 0.78 : 0.72 - 0.03 * place) + 0.04 * Math.sin(hour / 5);
    const recommended = [...Array.from({ length: 4 }, article), 'a1'];
    const rank = [1, 3, 12, null][hour % 4];
    const example = { read: [article(), 'a1'], recommended, next: recommended[rank - 1] ?? 'a41', rank };
    return {
      start: START + hour * HOUR,
      hour,
      clicks: 2 * predictions + 1,
      repeats: 0,
      crawlerClicks: 0,
      predictions,
      results: scored.flatMap((protocol) =>
        rankers.map((ranker, place) =>
          resultOf(ranker, place, protocol, predictions, skill(place) * DIFFICULTY[protocol], random),
        ),
      ),
      rankers: rankers.map((ranker, place) => ({
        ranker,
        baseline: ranker !== 'dainn',
        seconds: 1 / (1 + place),
        ...(ranker === 'dainn' && { loss: { total: 2 + 4 / (3 + hour), count: 1 }, verdict: 'accepted' }),
      })),
      examples: scored.map((protocol) => ({ ranker: rankers[0], protocol, ...example })),
    };
  });
}

export const studyOf = (hours, more = {}) => ({
  hours,
  settings: resolveSettings(),
  source: 'made-up records',
  simulated: false,
  inputs: [{ kind: 'clicks', files: 2, rows: 1200, kept: 1190, dropped: { 'without a time': 10 } }],
  articles: [],
  ...more,
});

/** Articles whose embeddings cluster by category, with a content model's figures to match. */
export function madeUpContent(size = 80, dimension = 16) {
  const articles = [...simulateNewsroom({ hours: 0, archive: size, bodyWords: 0 }).articles()];
  const categories = [...new Set(articles.map(({ category }) => category))];
  const random = new Random(1);
  const vectors = Float32Array.from({ length: size * dimension }, () => random.normal() / Math.sqrt(dimension));
  for (const [row, { category }] of articles.entries()) vectors[row * dimension + categories.indexOf(category)] += 2;
  return {
    articles,
    embeddings: embeddingTable(
      articles.map(({ id }) => id),
      vectors,
      dimension,
    ),
    acr: {
      articles: { train: 64, validation: 8, test: 8 },
      epochs: 4,
      accuracy: 0.875,
      categories: categories.map((category, i) => ({ category, articles: 10 + i, accuracy: 1 - i / 20 })),
    },
  };
}

/** A running experiment in two placements, beside answers outside it and counts from version 0.1. */
export function madeUpExperiment(placement = 'article') {
  const experiment = { id: 1, treatment: 'dainn', control: 'most-read', share: 0.5, startedAt: START };
  const groupOf = (id, placement, group, readers, rate) => {
    const days = [0, 1, 2, 3].map((day) => ({
      day: START + day * DAY,
      answers: readers / 4,
      clicked: (rate * readers) / 4 + [-2, 3, 0, -1][day],
    }));
    const clicked = rate * readers;
    return {
      ...{ experiment: id, placement, group, readers, served: 1.5 * readers, answers: readers, clicked, days },
      ...{ answersSquared: readers, clickedSquared: clicked, answersTimesClicked: clicked },
      ...{ pinnedClicks: 12, automatedReaders: 0, articlesPerVisit: 2 + rate },
    };
  };
  const groups = [
    groupOf(1, placement, 'dainn (treatment)', 4000, 0.3),
    groupOf(1, placement, 'most-read (control)', 4000, 0.2),
    groupOf(1, 'home', 'dainn (treatment)', 800, 0.11),
    groupOf(1, 'home', 'most-read (control)', 800, 0.1),
    groupOf(0, null, 'dainn (no experiment)', 400, 0.1),
    groupOf(null, null, 'recently-popular (control)', 400, 0.1),
  ];
  const sizes = groups.slice(0, 2).map(({ group }) => ({ experiment: 1, group, readers: 4000 }));
  return resultsOf([experiment], { groups, sizes }, START + 4 * DAY);
}
