import type { Released } from '@nextread/serving/models';
import { counted } from '@nextread/web/format';
import type { Command } from 'commander';
import type { NarTraining } from '../../jobs/nar-train.ts';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

/** The most refusals that are listed. */
const LISTED = 10;

export function addNarCommands(program: Command): void {
  const nar = program.command('nar').description("learn from a workspace's clicks");

  addWorkspaceCommand(nar, 'train', 'score, and then train on, every complete hour that is not done yet')
    .option('--until <time>', 'stop at this time; one in the past also says that the log is whole up to it')
    .option('--rebuild-from <time>', 'train again from this time on, late clicks included')
    .action(async (options: WorkspaceOptions & { until?: string; rebuildFrom?: string }) => {
      const [{ trainNar }, { describeOverdue }] = await Promise.all([
        import('../../jobs/nar-train.ts'),
        import('@nextread/serving/status'),
      ]);
      const result = await trainNar({ ...jobOptions(options), until: options.until, rebuildFrom: options.rebuildFrom });
      printResult(options, result, describeTraining(result));
      if (result.switch?.overdue) warn(describeOverdue(result.switch));
      for (const { hour, ranker, verdict } of result.refused.slice(-LISTED)) {
        const fault =
          verdict === 'refused-worse'
            ? 'training has given clearly worse weights than the last good ones'
            : 'they were not finite';
        warn(`The gate refused the weights that ${ranker} learned from ${hour}: ${fault}.`);
      }
      if (result.refused.length > 0) process.exitCode = 1;
    });

  addWorkspaceCommand(program, 'rollback', 'serve the previous weights until "promote"').action(
    async (options: WorkspaceOptions) => {
      const result = await (await import('@nextread/serving/models')).rollback(jobOptions(options));
      printResult(options, result, [`Pinned ${weights(result)}. They serve until "nextread promote".`]);
    },
  );

  addWorkspaceCommand(program, 'promote', 'end a rollback, or force the model for a new vector space').action(
    async (options: WorkspaceOptions) => {
      const result = await (await import('@nextread/serving/models')).promote(jobOptions(options));
      printResult(options, result, [result.changed ? `Promoted ${weights(result)}.` : 'There is nothing to promote.']);
    },
  );
}

const weights = ({ trainedUntil, space }: Released): string =>
  `the weights trained until ${trainedUntil}${space ? ` on ${space}` : ''}`;

function describeTraining({ hours, clicks, lateClicks, trainedUntil, switch: pending }: NarTraining): string[] {
  const late = lateClicks > 0 ? `, and took in ${counted(lateClicks, 'late click')}` : '';
  return [
    hours > 0
      ? `Trained on ${counted(hours, 'hour')} with ${counted(clicks, 'click')}${late}.`
      : 'No new hour with clicks is complete. An hour is complete once later traffic has been ingested.',
    ...(trainedUntil ? [`The model is trained until ${trainedUntil}.`] : []),
    ...(pending ? [`A model for the space ${pending.space} is waiting to pass the gate.`] : []),
  ];
}
