import {
  type Contender,
  Content,
  createContender,
  LiveArticle,
  type LiveContext,
  type RankerSetup,
  type SavedContent,
  type Training,
} from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import {
  findSpace,
  findVectors,
  idList,
  type Space,
  type StoredRanker,
  type StoredTeam,
  type Workspace,
} from '@nextread/shared/workspace';
import { threadHost } from '../networks/thread.ts';

export interface Source {
  readonly team: StoredTeam;
  /** What to tell the user if one of its files is damaged. */
  readonly remedy: string;
  /** Whether the rankers will train. If not, they run under the options that their weights were trained under. */
  readonly training: boolean;
  /** Vectors of the same space to read, in place of the stored ones. */
  readonly content?: Content;
  readonly host?: RankerSetup['host'];
}

/** Rankers, and the vectors of the one space that they read. */
export class Team {
  private constructor(
    readonly space: string | undefined,
    readonly content: Content,
    readonly contenders: readonly Contender[],
    /** The learners that had no saved weights. */
    readonly untrained: readonly Contender[],
    private readonly proven: Set<string>,
    private vectorBatches: number,
  ) {}

  static async create(workspace: Workspace, names: readonly string[], space: Space | undefined): Promise<Team> {
    const content = new Content({ dimension: space?.dimension ?? 0 });
    const { settings } = workspace;
    const contenders = await Promise.all(
      names.map((name) => createContender(name, { settings, content, space: space?.name, host: threadHost })),
    );
    return new Team(space?.name, content, contenders, learnersOf(contenders), new Set(), space?.batches ?? 0);
  }

  static async load(workspace: Workspace, names: readonly string[], source: Source): Promise<Team> {
    const { team, remedy, training, host } = source;
    const content = source.content ?? new Content(await workspace.load<SavedContent>(team.content, remedy));
    const stored = new Map(team.rankers.map((ranker) => [ranker.name, ranker]));
    const contenders: Contender[] = [];
    for (const name of names) {
      const files = stored.get(name);
      const saved = files && (await loadRanker(workspace, files, source));
      const setup = { settings: workspace.settings, content, space: team.space, saved, frozen: !training, host };
      contenders.push(await createContender(name, setup));
    }
    const untrained = learnersOf(contenders).filter(({ name }) => !stored.has(name));
    const proven = new Set(names.filter((name) => stored.get(name)?.proven));
    return new Team(team.space, content, contenders, untrained, proven, team.vectorBatches);
  }

  /** The first ranker, which is the one that serves. */
  get leader(): Contender {
    return this.contenders[0]!;
  }

  /** Whether the leader has something better than random weights. */
  get canServe(): boolean {
    return !this.leader.ranker.learner || this.proven.has(this.leader.name);
  }

  recordVerdicts(trainings: ReadonlyMap<Contender, Training | undefined>): void {
    for (const contender of this.contenders)
      if (trainings.get(contender)?.verdict === 'accepted') this.proven.add(contender.name);
  }

  /** Fetches the vectors that it lacks of these articles. */
  async fetch(workspace: Workspace, ids: readonly string[]): Promise<void> {
    const space = findSpace(workspace.manifest, this.space);
    const missing = space ? ids.filter((id) => !this.content.has(new LiveArticle(id))) : [];
    if (space && missing.length > 0) this.content.add(await findVectors(workspace, space, idList(missing)));
  }

  /** The same, and replaces the vectors that have changed. `ids` must cover all the articles that the context knows. */
  async update(workspace: Workspace, ids: readonly string[]): Promise<void> {
    const space = findSpace(workspace.manifest, this.space);
    if (space && space.batches > this.vectorBatches) {
      this.content.add(await findVectors(workspace, space, idList(ids), this.vectorBatches));
      this.vectorBatches = space.batches;
    }
    await this.fetch(workspace, ids);
  }

  async save(workspace: Workspace, context: LiveContext): Promise<StoredTeam> {
    const rankers: StoredRanker[] = [];
    for (const { name, ranker } of learnersOf(this.contenders)) {
      const { serving, training } = ranker.learner!.save();
      rankers.push({
        name,
        serving: await workspace.save('checkpoints', 'serving', serving),
        training: await workspace.save('checkpoints', 'training', training),
        proven: this.proven.has(name),
      });
    }
    const content = await workspace.save('checkpoints', 'content', this.content.save(context));
    return { space: this.space, leader: this.leader.name, vectorBatches: this.vectorBatches, content, rankers };
  }
}

async function loadRanker(workspace: Workspace, files: StoredRanker, source: Source): Promise<RankerSetup['saved']> {
  const serving = await workspace.load<object>(files.serving, source.remedy);
  const training =
    source.training && files.training ? await workspace.load<object>(files.training, source.remedy) : undefined;
  if ('meaning' in serving) return { serving, training };
  const { rankers, variants } = source.team.settings ?? workspace.manifest.settings;
  return { serving, training, settings: resolveSettings({ rankers, variants }) };
}

const learnersOf = (contenders: readonly Contender[]): Contender[] => contenders.filter(({ ranker }) => ranker.learner);
