import { type Margin, PROTOCOLS, type ResultSummary } from '@nextread/nar';
import {
  byExperiment,
  counted,
  experimentTitle,
  NO_FIGURE,
  range,
  score,
  signedScore,
  verdictOf,
} from '@nextread/web/format';
import type { Summary } from '@nextread/web/report-data';
import { byAccuracy, whyNothingScored } from './summary.ts';

const HEADINGS = ['ranker', 'HR@5', 'MRR@5', 'median HR@5', 'median MRR@5', 'HR@5 margin (95% interval)'];

function marginText(margin: Margin | null): string {
  if (!margin) return NO_FIGURE;
  return signedScore(margin.difference) + (margin.interval ? ` (${range(margin.interval)})` : '');
}

function table(results: readonly ResultSummary[]): string {
  const { protocol, predictions, hours, unscored } = results.reduce((a, b) => (b.predictions > a.predictions ? b : a));
  const skipped = unscored > 0 ? `; ${counted(unscored, 'prediction')} had too few candidates to score` : '';
  const title = `${protocol}: ${counted(predictions, 'prediction')} in ${counted(hours, 'hour')}${skipped}`;
  if (predictions === 0) return title;

  const best = results.find((result) => result.margin['hr@5'])?.margin['hr@5']?.over;
  const rows = [
    HEADINGS,
    ...results.map(({ ranker, metrics, median, margin }) => [
      ranker,
      ...[metrics['hr@5'], metrics['mrr@5'], median['hr@5'], median['mrr@5']].map(score),
      ranker === best ? 'best baseline' : marginText(margin['hr@5']),
    ]),
  ];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const isFigure = (column: number) => column > 0 && column < HEADINGS.length - 1;
  const lines = rows.map((row) =>
    row.map((cell, column) => (isFigure(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!))),
  );
  const variants = results.flatMap(({ ranker, variantMargin: { 'hr@5': margin } }) =>
    margin ? `  ${ranker} against ${margin.over}: HR@5 ${marginText(margin)}` : [],
  );
  return [title, ...lines.map((cells) => `  ${cells.join('  ')}`.trimEnd()), ...variants].join('\n');
}

/** A table for each protocol, best ranker first. It has no final newline. */
export function formatResults(summary: Summary): string {
  const { results } = summary;
  if (results.length === 0) return whyNothingScored(summary);
  return PROTOCOLS.map((protocol) => results.filter((result) => result.protocol === protocol).sort(byAccuracy))
    .filter((ranked) => ranked.length > 0)
    .map(table)
    .join('\n\n');
}

/** The lines that give the newest experiment's verdict in each placement. */
export function formatExperiment({ experiment: groups = [] }: Summary): string[] {
  const [newest] = byExperiment(groups);
  if (!newest) return [];
  const verdicts = newest.pairs.map(({ treatment }) => {
    const { headline, detail } = verdictOf(treatment);
    return `  ${treatment.placement === null ? '' : `${treatment.placement}: `}${headline} ${detail}`;
  });
  return ['', experimentTitle(newest.experiment), ...verdicts];
}
