import type { Margin, MetricName, ResultSummary } from '@nextread/nar';
import { html } from 'htl';
import { counted, duration, NO_FIGURE, percent, range, score, signedScore, tenths } from '../format/index.ts';
import { type Markup, scrollable, swatch } from '../shared/index.ts';
import { lineStyleOf } from './rankers.ts';
import { METRIC_NAMES, type View } from './view.ts';

interface Column {
  readonly key: string;
  readonly label: string;
  readonly value: (result: ResultSummary) => number | null | undefined;
  readonly cell: (result: ResultSummary) => Markup | string;
}

const column = (key: string, label: string, value: Column['value'], format = score): Column => ({
  key,
  label,
  value,
  cell: (result) => format(value(result)),
});

const marginCell = ({ difference, interval }: Margin): Markup =>
  html`${signedScore(difference)} <small>${interval && range(interval)}</small>`;

function marginColumn(view: View): Column {
  const best = view.results.find((result) => result.margin[view.metric])?.margin[view.metric]?.over;
  return {
    key: 'margin',
    label: `${METRIC_NAMES[view.metric]} margin`,
    value: ({ ranker, margin }) => (ranker === best ? 0 : margin[view.metric]?.difference),
    cell: ({ ranker, margin: { [view.metric]: margin } }) => {
      if (!margin) return ranker === best ? html`<small>best baseline</small>` : NO_FIGURE;
      return marginCell(margin);
    },
  };
}

/** Only where a variant ran beside the ranker that it varies. */
function variantColumns({ results, metric }: View): Column[] {
  if (!results.some(({ variantMargin }) => variantMargin[metric])) return [];
  const cell: Column['cell'] = ({ variantMargin: { [metric]: margin } }) =>
    margin ? html`${marginCell(margin)}<small>against ${margin.over}</small>` : NO_FIGURE;
  return [
    { key: 'variant', label: 'Variant margin', value: (result) => result.variantMargin[metric]?.difference, cell },
  ];
}

function columnsOf(view: View): Column[] {
  const metric = (name: MetricName) => column(name, name.toUpperCase(), (result) => result.metrics[name]);
  return [
    metric('hr@5'),
    metric('mrr@5'),
    marginColumn(view),
    ...variantColumns(view),
    column('median', `Median ${METRIC_NAMES[view.metric]}`, (result) => result.median[view.metric]),
    metric('hr@10'),
    metric('ndcg@10'),
    column('recall', 'Retrieved', (result) => result.recall, percent),
    column('coverage', 'Coverage', (result) => result.coverage, percent),
    column('novelty', 'Novelty', (result) => result.novelty, tenths),
    column('diversity', 'Diversity', (result) => result.diversity),
    column('seconds', 'Time', (result) => view.data.summary.seconds[result.ranker], duration),
  ];
}

export function leaderboard(view: View): Markup {
  /** Until a heading is pressed, the order follows the metric switch. */
  let sortColumn: string | undefined;
  let descending = true;

  const table = (): Markup => {
    const columns = columnsOf(view);
    const sorted = columns.find(({ key }) => key === sortColumn) ?? columns.find(({ key }) => key === view.metric)!;
    const sortKey = (result: ResultSummary) => {
      const value = sorted.value(result);
      return value == null ? Number.MAX_VALUE : descending ? -value : value;
    };
    const headings = columns.map(({ key, label }) => {
      const sort = () => {
        descending = key !== sorted.key || !descending;
        sortColumn = key;
        view.redraw();
        box.querySelector<HTMLElement>('[aria-sort] button')!.focus();
      };
      const order = key === sorted.key ? (descending ? 'descending' : 'ascending') : null;
      return html`<th scope="col" aria-sort=${order}><button ${{ onclick: sort }}>${label}</button></th>`;
    });
    const rows = view.results
      .sort((a, b) => sortKey(a) - sortKey(b))
      .map(
        (result) => html`<tr class=${view.isModel(result.ranker) ? 'model' : null}>
          <th scope="row">${swatch(lineStyleOf(view, result.ranker))}${result.ranker}</th>
          ${columns.map(({ key, cell }) => html`<td data-column=${key}>${cell(result)}</td>`)}
        </tr>`,
      );
    return html`<table><thead><tr><th scope="col">Ranker</th>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
  };
  const box = view.reactive(table);

  const lead = () => {
    const { predictions, hours, unscored } = view.results[0]!;
    const skipped = unscored > 0 ? ` Left out for want of candidates: ${counted(unscored, 'prediction')}.` : '';
    return `Under ${view.protocol}: means over ${counted(predictions, 'prediction')} in ${counted(hours, 'hour')}.${skipped}`;
  };
  const key = html`<p class="note"><b>Margin</b> is the lead over the best baseline, with its 95% interval.
    <b>Median</b> is over hours, but for near-empty ones. <b>Retrieved</b> is the share of next articles that were among the
    candidates, which is the most that HR can be. <b>Coverage</b> is the share of the live pool that reached a top five.
    <b>Novelty</b> is in bits, and rises as the articles listed are less read. <b>Diversity</b> is how unlike the articles
    of one list are, from 0 to 1. <b>Time</b> is for training and scoring, under all protocols.</p>`;
  return view.section('leaderboard', 'Leaderboard', lead, scrollable('Results by ranker', box), key);
}
