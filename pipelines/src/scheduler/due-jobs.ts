/** Which jobs a workspace needs. */
import { statSync } from 'node:fs';
import { Rollout, type SavedAcr } from '@nextread/serving/models';
import { DAY } from '@nextread/shared';
import { completeUntil, firstHour, type Space, textArticleCount, type Workspace } from '@nextread/store/workspace';

export const JOBS = ['acr train', 'acr embed', 'nar train'] as const;
export type Job = (typeof JOBS)[number];

export class DueJobs {
  /** How many articles each version of ACR learned from, by its file. */
  private readonly learnedFrom = new Map<string, number>();

  async isDue(job: Job, workspace: Workspace): Promise<boolean> {
    const { manifest } = workspace;
    const acr = manifest.spaces.findLast(({ model }) => model);
    if (job === 'acr train') return this.needsAcr(workspace, acr);
    if (job === 'acr embed') return acr !== undefined && acr.articleBatches !== manifest.articles.batches;
    const checkpoint = manifest.checkpoints.at(-1);
    const complete = completeUntil(workspace);
    if (checkpoint) return complete > checkpoint.cursor.until || Rollout.isOutdated(workspace, checkpoint);
    return complete > -Infinity && (await firstHour(workspace, complete)) !== undefined;
  }

  /** A site that imports its vectors, or has chosen a space, needs no new ACR. */
  private async needsAcr(workspace: Workspace, acr: Space | undefined): Promise<boolean> {
    const { manifest, settings } = workspace;
    if (acr !== manifest.spaces.at(-1) || settings.workspace.space !== undefined) return false;
    const articles = Math.min(await textArticleCount(workspace), settings.acr.maxArticles);
    if (!acr?.model) return articles >= Math.min(settings.jobs.acrArticles, settings.acr.maxArticles);
    const { model } = acr;
    if (!this.learnedFrom.has(model.file)) {
      const { train, validation, test } = (await workspace.load<SavedAcr>(model)).report.articles;
      this.learnedFrom.set(model.file, train + validation + test);
    }
    const age = workspace.clock() - statSync(workspace.pathOf(model)).mtimeMs;
    return articles >= 2 * this.learnedFrom.get(model.file)! || age >= settings.jobs.acrDays * DAY;
  }
}
