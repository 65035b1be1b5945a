import { counted, score } from '@nextread/web/format';
import type { Command } from 'commander';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addAcrCommands(program: Command): void {
  const acr = program.command('acr').description("turn a workspace's articles into vectors");

  addWorkspaceCommand(acr, 'train', 'make a new version of the text model')
    .option('--until <time>', 'learn only from the articles published before this time')
    .action(async (options: WorkspaceOptions & { until?: string }) => {
      const { trainAcr } = await import('../../jobs/acr-train.ts');
      const result = await trainAcr({ ...jobOptions(options), until: options.until });
      const accuracy =
        result.accuracy === null ? '' : ` Category accuracy on held-out articles: ${score(result.accuracy)}.`;
      printResult(options, result, [
        `Trained ${result.space} on ${counted(result.articles.train, 'article')}.${accuracy}`,
        'Next, run "nextread acr embed".',
      ]);
    });

  addWorkspaceCommand(acr, 'embed', 'embed the new and changed articles')
    .option('--redis <url>', 'hand the shards to "nextread worker" through this Redis')
    .action(async (options: WorkspaceOptions & { redis?: string }) => {
      const { embedArticles } = await import('../../jobs/acr-embed.ts');
      const result = await embedArticles({ ...jobOptions(options), redis: options.redis });
      const lines = result.map(({ space, articles }) => `Embedded ${counted(articles, 'article')} with ${space}.`);
      printResult(options, result, lines);
    });
}
