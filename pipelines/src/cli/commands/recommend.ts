import type { ListedArticle } from '@nextread/serving/recommender';
import { type ClickContext, CONTEXT_FIELDS, InputError } from '@nextread/shared';
import type { Command } from 'commander';
import { type Assignment, collectAssignments, parseWholeNumber } from '../options.ts';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

interface Options extends WorkspaceOptions {
  readonly session?: string[];
  readonly user?: string;
  readonly context?: readonly Assignment[];
  readonly count?: number;
}

const COUNT = ['--count <n>', 'how many articles to list (default: 5)', parseWholeNumber] as const;

/** A URL may hold a comma, which is then written as `\,`. */
const parseIds = (text: string): string[] =>
  text
    .split(/(?<!\\),/)
    .map((id) => id.replaceAll('\\,', ',').trim())
    .filter(Boolean);

export function addRecommendCommands(program: Command): void {
  addWorkspaceCommand(program, 'recommend', 'list what a reader should read next')
    .option('--session <id,id>', 'the articles read so far, the current one last (\\, is a comma)', parseIds)
    .option('--user <id>', 'the reader')
    .option('--context <key=value>', 'such as device=phone (repeatable)', collectAssignments)
    .option(...COUNT)
    .action(async (options: Options) => {
      const { session, user: userId, count } = options;
      const context = contextOf(options.context ?? []);
      const { Recommender } = await import('@nextread/serving/recommender');
      using recommender = await Recommender.open(jobOptions(options));
      const answer = await recommender.recommend({ session, userId, context, count });
      const source = answer.source === 'model' ? answer.model : `${answer.source} articles`;
      printResult(options, answer, [`From ${source}:`, ...listed(answer.items)]);
    });

  addWorkspaceCommand(program, 'similar <id>', 'list the articles nearest to one by content')
    .option(...COUNT)
    .action(async (id: string, options: Options) => {
      const { similar } = await import('@nextread/serving/recommender');
      const answer = await similar({ ...jobOptions(options), id, count: options.count });
      printResult(options, answer, listed(answer.items));
    });
}

function contextOf(assignments: readonly Assignment[]): ClickContext {
  const unknown = assignments.find(([key]) => !(CONTEXT_FIELDS as readonly string[]).includes(key));
  if (unknown) throw new InputError(`--context has no key "${unknown[0]}". Choose from: ${CONTEXT_FIELDS.join(', ')}.`);
  return Object.fromEntries(assignments.map(([key, value]) => [key, value.normalize()]));
}

const listed = (items: readonly ListedArticle[]): string[] =>
  items.map(({ article_id, score, title = '' }, place) =>
    `${String(place + 1).padStart(3)}. ${score.toFixed(3).padStart(8)}  ${article_id}  ${title}`.trimEnd(),
  );
