import { MINUTE } from '@nextread/shared';
import { type AnswerTotals, answersVersion, answerTotals } from '@nextread/store/log';
import type { Workspace } from '@nextread/store/workspace';
import { type GroupResult, resultsOf } from '../experiments/index.ts';
import { REST_RATIO } from './cached.ts';

/** With fewer answers than this, adding them up is quick, and the results never lag. */
const MANY_ANSWERS = 200_000;
const MAX_LAG = 5 * MINUTE;

/** The experiments' results. Answers are added up again only once they or the clicks have changed. Make one call at a time. */
export class ExperimentResults {
  private last: { readonly version: string; readonly totals: AnswerTotals; readonly keptUntil: number } | undefined;

  async read(workspace: Workspace): Promise<GroupResult[]> {
    const totals = await this.totals(workspace);
    return resultsOf(workspace.manifest.experiments?.all ?? [], totals, workspace.clock());
  }

  private async totals(workspace: Workspace): Promise<AnswerTotals> {
    const [version, start] = [answersVersion(workspace), performance.now()];
    if (this.last && (this.last.version === version || start < this.last.keptUntil)) return this.last.totals;
    const totals = await answerTotals(workspace);
    const [served, end] = [totals.groups.reduce((sum, group) => sum + group.served, 0), performance.now()];
    const lag = served < MANY_ANSWERS ? 0 : Math.min(MAX_LAG, REST_RATIO * (end - start));
    this.last = { version, totals, keptUntil: end + lag };
    return totals;
  }
}
