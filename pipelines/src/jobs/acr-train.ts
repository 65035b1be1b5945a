import type { AcrReport } from '@nextread/acr';
import type { SavedAcr } from '@nextread/serving/models';
import { type JobOptions, openWorkspace, type Time, timeOf } from '@nextread/serving/models';
import { asStored, newestWithText, nextAcrName } from '@nextread/store/workspace';
import { trainingOptions } from '../networks/acr-options.ts';

export interface AcrTraining extends AcrReport {
  /** The name of the new version, and of its vector space. */
  readonly space: string;
}

const TRAINING_COLUMNS = asStored('title', 'body', 'category', 'tags', 'entities', 'publisher', 'published_at');

/** Makes a new version of ACR from the newest articles, or from those published before `until`. It embeds nothing. */
export async function trainAcr(options: JobOptions & { readonly until?: Time | undefined }): Promise<AcrTraining> {
  using workspace = await openWorkspace(options);
  const { settings } = workspace;
  const until = await timeOf(options.until, settings);
  const articles = await newestWithText(workspace, { count: settings.acr.maxArticles, until }, TRAINING_COLUMNS);
  const acr = await import('@nextread/acr');
  const trained: SavedAcr = await acr.trainAcr(articles, settings, trainingOptions(settings, options.progress));

  const model = await workspace.save('models', 'acr', trained);
  const space = { dimension: settings.acr.dimension, model, parts: [], batches: 0 };
  await workspace.commit((latest) => ({ spaces: [...latest.spaces, { name: nextAcrName(latest), ...space }] }));
  return { space: workspace.manifest.spaces.at(-1)!.name, ...trained.report };
}
