import { InputError, type SettingsInput } from '@nextread/shared';
import type { FileKind } from '@nextread/store/files';
import { counted } from '@nextread/web/format';
import { Argument, type Command } from 'commander';
import { addInputOptions, type InputOptions, inputSettings } from '../input-options.ts';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addIngestCommand(program: Command): void {
  const command = addWorkspaceCommand(program, 'ingest', 'add files to a workspace, which the first ingest makes')
    .addArgument(new Argument('<kind>', 'what the files hold').choices(['clicks', 'articles', 'embeddings']))
    .argument('<files...>', 'files, folders, quoted globs or http(s) URLs')
    .option('--space <name>', 'the vector space of the embeddings: one for each model (default: imported)');

  addInputOptions(command).action(
    async (kind: FileKind, files: string[], options: WorkspaceOptions & InputOptions & { space?: string }) => {
      const { space } = options;
      if (space !== undefined && kind !== 'embeddings') throw new InputError('--space is only for embeddings.');
      const { timezone, input } = inputSettings(options) as SettingsInput;
      const [{ ingest }, { describeSummary }, { describeMatch }] = await Promise.all([
        import('../../jobs/ingest.ts'),
        import('@nextread/store/files'),
        import('../inspection.ts'),
      ]);
      const result = await ingest(kind, { ...jobOptions(options, { timezone }), files, input, space });
      printResult(options, result, [
        `Ingested ${kind} from ${counted(result.files, 'file')}: ${describeSummary(result)}.`,
        ...(result.unchanged ? [`${counted(result.unchanged, 'URL')} had not changed.`] : []),
        ...describeMatch(result),
      ]);
      if (result.unmatched) warn(`The catalogue lacks the article of ${counted(result.unmatched, 'click')}.`);
    },
  );
}
