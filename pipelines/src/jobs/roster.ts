/** The hourly job's models: the champion, a challenger on a newer space, and pinned weights. */
import {
  addEvidence,
  type Contender,
  type Hour,
  type HourRecord,
  isClearlyWorse,
  isWithin,
  LiveContext,
  NO_EVIDENCE,
  processHour,
  type Training,
} from '@nextread/nar';
import { HOUR, type Progress } from '@nextread/shared';
import { type Checkpoint, type Trial, type Workspace, wantedSpace } from '@nextread/shared/workspace';
import { threadHost } from '../networks/thread.ts';
import { openBacklog, startingAt } from './backlog.ts';
import { remedyFor, servingRelease } from './checkpoints.ts';
import { recentHours } from './hours.ts';
import { rankersOf } from './options.ts';
import { Team } from './team.ts';

export class Roster {
  private challenger: (Trial & { readonly team: Team }) | undefined;
  private pinned: { readonly team: Team; readonly from: number } | undefined;
  private refusedSince: number | undefined;

  private constructor(
    private readonly workspace: Workspace,
    private team: Team,
  ) {}

  /** Whether `open` has work to do, since the space or the ranker that serves has changed. */
  static isOutdated(workspace: Workspace, { team, challenger }: Checkpoint): boolean {
    const { ranker } = workspace.settings.workspace;
    return team.leader !== ranker || wantedSpace(workspace)?.name !== (challenger ?? team).space;
  }

  /** The rankers as `checkpoint` left them. Any that the settings now call for, and that it lacks, are warmed up. */
  static async open(workspace: Workspace, checkpoint: Checkpoint | undefined, progress?: Progress): Promise<Roster> {
    const names = rankersOf(workspace.settings);
    const space = wantedSpace(workspace);
    if (!checkpoint) return new Roster(workspace, await Team.create(workspace, names, space));

    const source = { remedy: remedyFor(checkpoint), training: true, host: threadHost };
    const roster = new Roster(workspace, await Team.load(workspace, names, { ...source, team: checkpoint.team }));
    roster.refusedSince = checkpoint.refusedSince;
    await warmUp(workspace, roster.team, checkpoint, progress);
    if (space?.name !== checkpoint.team.space) {
      const stored = checkpoint.challenger?.space === space?.name ? checkpoint.challenger : undefined;
      const team = await (stored
        ? Team.load(workspace, names, { ...source, team: stored })
        : Team.create(workspace, names, space));
      await warmUp(workspace, team, checkpoint, progress);
      roster.challenger = { team, evidence: stored?.evidence, since: stored?.since ?? checkpoint.cursor.until };
      roster.judge();
    }
    if (workspace.manifest.pin) {
      const release = servingRelease(workspace.manifest)!;
      const team = await Team.load(workspace, names.slice(0, 1), { ...release, host: threadHost });
      if (team.leader.ranker.learner && team.canServe) roster.pinned = { team, from: release.until };
    }
    return roster;
  }

  /** See `Team.update`. */
  async update(ids: readonly string[]): Promise<void> {
    for (const team of [this.team, this.challenger?.team, this.pinned?.team]) await team?.update(this.workspace, ids);
  }

  /** Scores an hour with the weights that readers get, and then trains on it. */
  play(context: LiveContext, hour: Hour): HourRecord {
    const { team, challenger } = this;
    // In a rebuild, pinned weights must not be scored on an hour that they were trained on.
    const pinned = this.pinned && hour.start >= this.pinned.from ? this.pinned.team.leader : undefined;
    const scored = pinned ? team.contenders.with(0, pinned) : team.contenders;
    const trained = [...team.contenders, ...(challenger?.team.contenders ?? [])];
    const { record, trainings } = processHour(context, hour, { scored, trained });

    const verdict = trainings.get(team.leader)?.verdict;
    if (verdict) this.refusedSince = verdict === 'accepted' ? undefined : (this.refusedSince ?? hour.start);
    if (pinned) Object.assign(record.rankers[0]!, { pinned: true, verdict });
    team.recordVerdicts(trainings);
    challenger?.team.recordVerdicts(trainings);
    this.judge(trainings);
    return record;
  }

  /** Promotes the challenger once enough predictions, from however many hours, show it within the gate's tolerance. */
  private judge(trainings?: ReadonlyMap<Contender, Training | undefined>): void {
    const { team, challenger } = this;
    if (!challenger || (team.canServe && !challenger.team.canServe)) return;
    if (team.canServe && team.leader.ranker.learner) {
      const { gate } = this.workspace.settings;
      const [tested = [], champion = []] = [challenger.team, team].map(
        ({ leader }) => trainings?.get(leader)?.logRanks,
      );
      const evidence = addEvidence(challenger.evidence ?? NO_EVIDENCE, tested, champion);
      if (!isWithin(evidence, gate.tolerance, gate)) {
        // A challenger that has clearly lost starts afresh, so that its early hours do not count against it for ever.
        this.challenger = { ...challenger, evidence: isClearlyWorse(evidence, gate) ? NO_EVIDENCE : evidence };
        return;
      }
    }
    this.team = challenger.team;
    this.challenger = undefined;
    this.refusedSince = undefined;
  }

  async save(context: LiveContext): Promise<Pick<Checkpoint, 'team' | 'challenger' | 'refusedSince'>> {
    const { workspace, challenger, refusedSince } = this;
    return {
      team: await this.team.save(workspace, context),
      challenger: challenger && {
        ...(await challenger.team.save(workspace, context)),
        since: challenger.since,
        evidence: challenger.evidence,
      },
      refusedSince,
    };
  }
}

/** Trains a team's untrained rankers on the hours before a checkpoint, in a context of their own. */
async function warmUp(workspace: Workspace, team: Team, checkpoint: Checkpoint, progress?: Progress): Promise<void> {
  if (team.untrained.length === 0) return;
  const { settings } = workspace;
  const { origin } = checkpoint;
  const { until } = checkpoint.cursor;
  const cursor = startingAt(workspace, await recentHours(workspace, origin, until, settings.workspace.rewarmClicks));
  const context = new LiveContext(settings);
  const backlog = await openBacklog(workspace, context, { cursor, origin, until });
  await team.fetch(workspace, backlog.ids);

  let done = 0;
  for await (const hour of backlog.hours()) {
    const number = (hour.start - origin) / HOUR;
    const { trainings } = processHour(context, { ...hour, number }, { scored: [], trained: team.untrained });
    team.recordVerdicts(trainings);
    done += hour.clicks.length;
    progress?.({ task: 'Re-warming', done, total: backlog.clicks, unit: 'clicks' });
  }
}
