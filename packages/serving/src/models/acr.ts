import type { AcrModel, AcrReport } from '@nextread/acr';
import type { Space, Workspace } from '@nextread/store/workspace';

/** What the file of an ACR version holds. */
export interface SavedAcr {
  readonly model: AcrModel;
  readonly report: AcrReport;
}

export async function loadAcr(workspace: Workspace, { model }: Pick<Space, 'model'>): Promise<AcrModel> {
  return (await workspace.load<SavedAcr>(model!, 'Restore it from a backup, or run "nextread acr train".')).model;
}
