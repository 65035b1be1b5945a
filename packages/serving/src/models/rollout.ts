/** The hourly job's models: the champion, a challenger on a newer space, and pinned weights. */
import {
  addEvidence,
  type Hour,
  type HourRecord,
  isClearlyWorse,
  isWithin,
  LiveContext,
  type NamedRanker,
  NO_EVIDENCE,
  processHour,
  type Training,
} from '@nextread/nar';
import { HOUR, type Progress } from '@nextread/shared';
import { type Checkpoint, recentHours, type Trial, type Workspace, wantedSpace } from '@nextread/store/workspace';
import { knownIds, openBacklog, startingAt } from './backlog.ts';
import { remedyFor, servingRelease } from './checkpoints.ts';
import { ModelSet, type Source } from './model-set.ts';
import { rankersOf } from './open-workspace.ts';

export class Rollout {
  private challenger: (Trial & { readonly models: ModelSet }) | undefined;
  private pinned: { readonly models: ModelSet; readonly from: number } | undefined;
  private refusedSince: number | undefined;

  private constructor(
    private readonly workspace: Workspace,
    private models: ModelSet,
  ) {}

  /** Whether `open` has work to do, since the space or the ranker that serves has changed. */
  static isOutdated(workspace: Workspace, { models, challenger }: Checkpoint): boolean {
    const { ranker } = workspace.settings.workspace;
    return models.primary !== ranker || wantedSpace(workspace)?.name !== (challenger ?? models).space;
  }

  /** The rankers as `checkpoint` left them. Any that the settings now call for, and that it lacks, are warmed up. */
  static async open(
    workspace: Workspace,
    checkpoint: Checkpoint | undefined,
    host: Source['host'],
    progress?: Progress,
  ): Promise<Rollout> {
    const names = rankersOf(workspace.settings);
    const space = wantedSpace(workspace);
    if (!checkpoint) return new Rollout(workspace, await ModelSet.create(workspace, names, space, host));

    const source = { remedy: remedyFor(checkpoint), training: true, host };
    const rollout = new Rollout(
      workspace,
      await ModelSet.load(workspace, names, { ...source, models: checkpoint.models }),
    );
    rollout.refusedSince = checkpoint.refusedSince;
    await warmUp(workspace, rollout.models, checkpoint, progress);
    if (space?.name !== checkpoint.models.space) {
      const stored = checkpoint.challenger?.space === space?.name ? checkpoint.challenger : undefined;
      const models = await (stored
        ? ModelSet.load(workspace, names, { ...source, models: stored })
        : ModelSet.create(workspace, names, space, host));
      await warmUp(workspace, models, checkpoint, progress);
      rollout.challenger = { models, evidence: stored?.evidence, since: stored?.since ?? checkpoint.cursor.until };
      rollout.promoteIfProven();
    }
    if (workspace.manifest.pin) {
      const release = servingRelease(workspace.manifest)!;
      const models = await ModelSet.load(workspace, names.slice(0, 1), { ...release, host });
      if (models.primary.ranker.learner && models.canServe) rollout.pinned = { models, from: release.until };
    }
    return rollout;
  }

  /** See `ModelSet.update`. */
  async update(ids: readonly string[]): Promise<void> {
    for (const models of [this.models, this.challenger?.models, this.pinned?.models])
      await models?.update(this.workspace, ids);
  }

  /** Scores an hour with the weights that readers get, and then trains on it. */
  processHour(context: LiveContext, hour: Hour): HourRecord {
    const { models, challenger } = this;
    // In a rebuild, pinned weights must not be scored on an hour that they were trained on.
    const pinned = this.pinned && hour.start >= this.pinned.from ? this.pinned.models.primary : undefined;
    const scored = pinned ? models.rankers.with(0, pinned) : models.rankers;
    const trained = [...models.rankers, ...(challenger?.models.rankers ?? [])];
    const { record, trainings } = processHour(context, hour, { scored, trained });

    const verdict = trainings.get(models.primary)?.verdict;
    if (verdict) this.refusedSince = verdict === 'accepted' ? undefined : (this.refusedSince ?? hour.start);
    if (pinned) Object.assign(record.rankers[0]!, { pinned: true, verdict });
    models.recordVerdicts(trainings);
    challenger?.models.recordVerdicts(trainings);
    this.promoteIfProven(trainings);
    return record;
  }

  /** Promotes the challenger once enough predictions, from however many hours, show it within the gate's tolerance. */
  private promoteIfProven(trainings?: ReadonlyMap<NamedRanker, Training | undefined>): void {
    const { models, challenger } = this;
    if (!challenger || (models.canServe && !challenger.models.canServe)) return;
    if (models.canServe && models.primary.ranker.learner) {
      const { gate } = this.workspace.settings;
      const [tested = [], champion = []] = [challenger.models, models].map(
        ({ primary }) => trainings?.get(primary)?.logRanks,
      );
      const evidence = addEvidence(challenger.evidence ?? NO_EVIDENCE, tested, champion);
      if (!isWithin(evidence, gate.tolerance, gate)) {
        // A challenger that has clearly lost starts afresh, so that its early hours do not count against it for ever.
        this.challenger = { ...challenger, evidence: isClearlyWorse(evidence, gate) ? NO_EVIDENCE : evidence };
        return;
      }
    }
    this.models = challenger.models;
    this.challenger = undefined;
    this.refusedSince = undefined;
  }

  async save(context: LiveContext): Promise<Pick<Checkpoint, 'models' | 'challenger' | 'refusedSince'>> {
    const { workspace, challenger, refusedSince } = this;
    return {
      models: await this.models.save(workspace, context),
      challenger: challenger && {
        ...(await challenger.models.save(workspace, context)),
        since: challenger.since,
        evidence: challenger.evidence,
      },
      refusedSince,
    };
  }
}

/** Trains a model set's untrained rankers on the hours before a checkpoint, in a context of their own. */
async function warmUp(
  workspace: Workspace,
  models: ModelSet,
  checkpoint: Checkpoint,
  progress?: Progress,
): Promise<void> {
  if (models.untrained.length === 0) return;
  const { settings } = workspace;
  const { origin } = checkpoint;
  const { until } = checkpoint.cursor;
  const cursor = startingAt(workspace, await recentHours(workspace, origin, until, settings.workspace.rewarmClicks));
  const context = new LiveContext(settings);
  const backlog = await openBacklog(workspace, context, { cursor, origin, until });
  await models.fetch(workspace, [...knownIds(context), ...backlog.ids]);

  let done = 0;
  for await (const hour of backlog.hours()) {
    const number = (hour.start - origin) / HOUR;
    const { trainings } = processHour(context, { ...hour, number }, { scored: [], trained: models.untrained });
    models.recordVerdicts(trainings);
    done += hour.clicks.length;
    progress?.({ task: 'Re-warming', done, total: backlog.clicks, unit: 'clicks' });
  }
}
