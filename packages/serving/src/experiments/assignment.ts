/** Puts each reader in a group of the running experiment. */
import { type LiveContext, type NamedRanker, type RankerSetup, readerKey } from '@nextread/nar';
import { type Click, HOUR, keyOf, type Settings, toUnit } from '@nextread/shared';
import type { Exposure } from '@nextread/store/log';
import type { Experiment, Manifest, Workspace } from '@nextread/store/workspace';
import { applySettings, createControl, runningExperiment } from './lifecycle.ts';

/** The most anonymous sessions in each of the two generations that are remembered. */
const MAX_ANONYMOUS = 200_000;

type Identity = Pick<Click, 'userId' | 'sessionId'>;
type Session = NonNullable<ReturnType<LiveContext['sessions']['find']>>;

export type Role = 'treatment' | 'control';

export interface Assignment {
  readonly group: string;
  /** The ranker to answer with, where it is not the one that serves. */
  readonly control?: NamedRanker | undefined;
  readonly exposure?: Exposure | undefined;
}

export const groupName = (experiment: Experiment, role: Role): string => `${experiment[role]} (${role})`;

/** What stands for a reader in one experiment. It also decides their group, so each experiment draws its groups anew. */
export const pseudonymOf = ({ id }: Experiment, key: number): number => keyOf(`${id}:${key}`);

export class Assigner {
  private running: { readonly experiment: Experiment; readonly control: NamedRanker } | undefined;
  /** The version of the manifest that `running` comes from. */
  private version = -1;
  /** The sessions lately answered without a reader's id. They cover a login that comes before any click is posted. */
  private anonymous = { recent: new Set<number>(), older: new Set<number>(), since: 0 };

  private constructor(
    private readonly workspace: Workspace,
    private readonly setup: RankerSetup,
  ) {}

  /** It first applies the experiment's settings. `setup` is for the control's ranker. */
  static async over(workspace: Workspace, setup: RankerSetup): Promise<Assigner> {
    const assigner = new Assigner(workspace, setup);
    await assigner.follow(await applySettings(workspace, setup));
    return assigner;
  }

  private get settings(): Settings {
    return this.workspace.settings;
  }

  /** Takes up a start or a stop. Call it after each refresh of the workspace. */
  async follow(manifest: Manifest = this.workspace.manifest): Promise<void> {
    if (manifest.version <= this.version) return;
    this.version = manifest.version;
    const experiment = runningExperiment(manifest);
    if (experiment?.id === this.running?.experiment.id) return;
    this.running = undefined;
    // The answers of a server with another ranker say nothing of the treatment.
    if (experiment?.treatment !== this.settings.workspace.ranker) return;
    const control = await createControl(experiment.control, this.setup, 'The control');
    this.running = { experiment, control };
  }

  /** `session` is the reader's open one. A request that names no reader and no session is in no experiment. */
  assign(identity: Identity, session?: Session): Assignment {
    if (!this.running || (identity.userId ?? identity.sessionId) === undefined)
      return { group: `${this.settings.workspace.ranker} (no experiment)` };
    const { experiment, control } = this.running;
    const reader = pseudonymOf(experiment, this.unitOf(identity, session));
    const isControl = toUnit(reader | 0) < experiment.share;
    // Sixteen bits tell one reader's visits apart, and do not give away when they began.
    const visit = session && keyOf(`${reader}:${session.startedAt}`) & 0xffff;
    return {
      group: groupName(experiment, isControl ? 'control' : 'treatment'),
      control: isControl ? control : undefined,
      exposure: { experiment: experiment.id, reader, visit, reads: session?.length },
    };
  }

  /** The key that is randomised: the reader's, or the session's for the whole of a visit that began before a login. */
  private unitOf({ userId, sessionId }: Identity, session: Session | undefined): number {
    if (sessionId === undefined) return readerKey({ userId });
    const key = readerKey({ sessionId });
    if (session?.key === key) return key;
    const { recent, older } = this.rememberedSessions();
    if (userId === undefined && !session) recent.add(key);
    if (recent.has(key) || older.has(key)) return key;
    return session?.reader ?? readerKey({ userId });
  }

  private rememberedSessions() {
    const now = this.workspace.clock();
    const { recent, since } = this.anonymous;
    if (recent.size >= MAX_ANONYMOUS || now - since > this.settings.context.sessionHours * HOUR)
      this.anonymous = { recent: new Set(), older: recent, since: now };
    return this.anonymous;
  }
}
