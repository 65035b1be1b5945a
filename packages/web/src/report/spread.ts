import * as Plot from '@observablehq/plot';
import { range, score } from '../format/index.ts';
import type { Timeline } from '../report-data/index.ts';
import { explorable, type Markup, rowChart } from '../shared/index.ts';
import { lineStyleOf } from './rankers.ts';
import type { View } from './view.ts';

function boxPlots(view: View, timeline: Timeline, width: number): Markup {
  const boxes = view.results.flatMap(({ ranker }) => {
    const series = timeline.accuracy.find((one) => one.ranker === ranker && one.protocol === view.protocol)!;
    const percentiles = series.spread[view.metric];
    if (!percentiles) return [];
    const [low, lower, median, upper, high] = percentiles;
    const values = [
      `median ${score(median)}`,
      `middle half ${range([lower, upper], score)}`,
      `nine hours in ten ${range([low, high], score)}`,
    ];
    return { ranker, low, lower, median, upper, high, values, colour: lineStyleOf(view, ranker).stroke };
  });
  const rankers = boxes.map(({ ranker }) => ranker);
  const plot = rowChart(width, rankers, {
    x: { label: view.choice, labelArrow: false, grid: true, nice: true, ticks: width / 110, tickSize: 0 },
    marks: [
      Plot.ruleY(boxes, { y: 'ranker', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 1.5 }),
      Plot.barX(boxes, { y: 'ranker', x1: 'lower', x2: 'upper', fill: 'colour', rx: 3 }),
      Plot.tickX(boxes, { y: 'ranker', x: 'median', strokeWidth: 2, inset: -3 }),
    ],
  });
  const points = boxes.map(({ ranker, values }) => ({ y: ranker, heading: ranker, values }));
  return explorable(`${view.choice}, across hours`, plot, points);
}

export const spread = (view: View, timeline: Timeline): Markup =>
  view.section(
    'spread',
    'Good hours and bad',
    'A box holds the middle half of the hours, the stroke across it is the median, and the whiskers take in nine hours in ten. Near-empty hours are left out.',
    view.reactive((width) => boxPlots(view, timeline, width)),
  );
