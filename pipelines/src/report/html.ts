import { createHash } from 'node:crypto';
import { describeRanker } from '@nextread/web/format';
import type { PageData, Summary } from '@nextread/web/report-data';
// The build bundles packages/web/src/report into this file.
import bundle from '../../dist/page.json' with { type: 'json' };
import { answerOf } from './answer.ts';
import { exampleSessions } from './examples.ts';
import { protocolNotes } from './glossary.ts';
import { incidentsOf } from './incidents.ts';
import { articleMap } from './map.ts';
import type { Study } from './study.ts';
import { formatExperiment, formatResults } from './terminal.ts';
import { timelineOf } from './timeline.ts';

const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** One self-contained page. Its policy lets no other script run, and nothing be fetched. */
export function reportHtml(study: Study, summary: Summary): string {
  const answer = answerOf(study, summary);
  const data: PageData = {
    summary,
    answer,
    protocols: protocolNotes(summary),
    timeline: timelineOf(study.hours),
    incidents: incidentsOf(study.hours),
    sessions: exampleSessions(study, answer.result?.ranker),
    map: articleMap(study),
    rankers: Object.keys(summary.seconds).map((name) => ({
      name,
      meaning: describeRanker(name, study.settings.variants),
    })),
    isUndated: study.articles.every(({ publishedAt }) => publishedAt === undefined),
    rolledBackTo: study.rolledBackTo,
  };
  const digest = createHash('sha256').update(bundle.script).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>nextread report: ${escapeHtml(study.source)}</title>
<style>${bundle.style}</style>
</head>
<body>
<main>
<noscript>
<h1>${escapeHtml(answer.title)}</h1>
<p>${study.simulated ? 'The data is simulated. ' : ''}${escapeHtml([answer, ...answer.comparisons].map(({ sentence }) => sentence).join(' '))}</p>
<pre>${escapeHtml([formatResults(summary), ...formatExperiment(summary)].join('\n'))}</pre>
<p>The charts need JavaScript.</p>
</noscript>
</main>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${bundle.script}</script>
</body>
</html>
`;
}
