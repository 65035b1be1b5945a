/** What the report and the console share. Their style sheets import ./style.css. */
export { chart, HUES, rowChart } from './chart.ts';
export { experimentView } from './experiment.ts';
export { type ChartPoint, explorable } from './explorable.ts';
export { figure, Layout, type Markup, scrollable } from './layout.ts';
export { type Line, type LineStyle, lineMarks, linePoints, swatch } from './lines.ts';
