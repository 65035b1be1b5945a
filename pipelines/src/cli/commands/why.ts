import type { Why } from '@nextread/serving/recommender';
import type { Command } from 'commander';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addWhyCommand(program: Command): void {
  addWorkspaceCommand(program, 'why <id>', 'say why an article is not shown, or where it ranks')
    .option('--after <id>', 'the article whose page the list is on (default: the list for a reader with no session)')
    .option('--placement <name>', 'the box')
    .action(async (id: string, options: WorkspaceOptions & { after?: string; placement?: string }) => {
      const { Recommender } = await import('@nextread/serving/recommender');
      using recommender = await Recommender.open(jobOptions(options));
      const result = await recommender.why(id, options);
      printResult(options, result, describeWhy(result, id === options.after));
    });
}

function describeWhy({ article_id: id, why, rank, among, rules }: Why, isCurrent: boolean): string[] {
  const absence = isCurrent
    ? 'No list holds the article that it is shown on.'
    : `It is not among this list's first ${among}.`;
  const rankSentence = rank ? `It is number ${rank} of ${among} in this list.` : absence;
  return [
    why ? `${id} is not listed. ${why}` : `${id} may be listed. ${rankSentence}`,
    ...rules.map(
      ({ name, action, active }) => `  ${action} "${name}": ${active ? 'holds' : 'does not hold'} here and now`,
    ),
  ];
}
