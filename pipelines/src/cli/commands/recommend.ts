import type { ListedArticle } from '@nextread/serving/recommender';
import { type ClickContext, CONTEXT_FIELDS, InputError } from '@nextread/shared';
import { type Command, Option } from 'commander';
import { type Assignment, collectAssignments, parseWholeNumber } from '../options.ts';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

interface Options extends WorkspaceOptions {
  readonly session?: string[];
  readonly user?: string;
  readonly users?: string;
  readonly out?: string;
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
    .option('--user <id>', 'the reader; without --session, the list comes from their history')
    .addOption(
      new Option('--users <file>', 'many readers with no session: an id on each line, or CSV with user_id').conflicts([
        'user',
        'session',
      ]),
    )
    .option('--out <file>', 'where --users writes its lists: JSON Lines, or CSV if it ends in .csv')
    .option('--context <key=value>', 'such as device=phone (repeatable)', collectAssignments)
    .option(...COUNT)
    .action(async (options: Options) => {
      const { session, user: userId, users, out, count } = options;
      const context = contextOf(options.context ?? []);
      if ((users === undefined) !== (out === undefined)) throw new InputError('--users and --out go together.');
      if (users !== undefined && out !== undefined) {
        const { recommendToUsers } = await import('../../jobs/recommend-users.ts');
        const result = await recommendToUsers({ ...jobOptions(options), users, out, context, count });
        const { readers, personalised } = result;
        return printResult(options, result, [
          `Wrote ${out}. Readers: ${readers}. Ranked from their own history: ${personalised}.`,
        ]);
      }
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
  items.map(({ article_id, score, title = '' }, index) =>
    `${String(index + 1).padStart(3)}. ${score.toFixed(3).padStart(8)}  ${article_id}  ${title}`.trimEnd(),
  );
