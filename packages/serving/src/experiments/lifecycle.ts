/** Starts and stops experiments. They are kept in the manifest, which every server and replica watches. */
import { createRanker, EmbeddingStore, type NamedRanker, type RankerSetup } from '@nextread/nar';
import { InputError } from '@nextread/shared';
import { type Experiment, type ExperimentDesign, type Manifest, Workspace } from '@nextread/store/workspace';

export function runningExperiment({ experiments }: Manifest): Experiment | undefined {
  const last = experiments?.all.at(-1);
  return last?.stoppedAt === undefined ? last : undefined;
}

/** `source` names where the ranker was asked for, for the error. */
export async function createControl(name: string, setup: RankerSetup, source: string): Promise<NamedRanker> {
  const control = await createRanker(name, setup);
  if (control.ranker.learner)
    throw new InputError(`${source}: ${name} has to be trained. Choose one that only counts.`);
  return control;
}

const isSame = (a: ExperimentDesign | undefined, b: ExperimentDesign | undefined) =>
  a?.control === b?.control && a?.share === b?.share;

/** The experiments once `design` runs, or none does. One that already matches goes on. */
function withDesign(manifest: Manifest, { settings, clock }: Workspace, design: ExperimentDesign | undefined) {
  const all = manifest.experiments?.all ?? [];
  const running = runningExperiment(manifest);
  const treatment = settings.workspace.ranker;
  if (isSame(running, design) && (running?.treatment ?? treatment) === treatment) return all;
  const now = clock();
  const earlier = running ? all.with(-1, { ...running, stoppedAt: now }) : all;
  if (!design) return earlier;
  return [...earlier, { id: all.length + 1, treatment, control: design.control, share: design.share, startedAt: now }];
}

const commitDesign = (workspace: Workspace, design: ExperimentDesign | undefined) =>
  workspace.commit((latest) => ({
    experiments: { ...latest.experiments, all: withDesign(latest, workspace, design) },
  }));

/** Starts a test of the ranker that serves against `control`. Any other experiment stops. */
export async function startExperiment(
  workspace: Workspace,
  { control = workspace.settings.server.baseline, share = 0.5 }: Partial<ExperimentDesign> = {},
): Promise<Experiment> {
  if (!(share > 0 && share < 1))
    throw new InputError(`The control group's share must be above 0 and below 1, but is ${share}.`);
  await createControl(control, { settings: workspace.settings, content: EmbeddingStore.of() }, 'The control');
  await commitDesign(workspace, { control, share });
  return runningExperiment(workspace.manifest)!;
}

/** Stops the running experiment, if there is one. Its results stay. */
export const stopExperiment = (workspace: Workspace): Promise<void> => commitDesign(workspace, undefined);

/** The id of `experiment` if its control can no longer be made, as when a variant has gone from the settings. */
async function idIfUnusable(experiment: Experiment | undefined, setup: RankerSetup): Promise<number | undefined> {
  try {
    if (experiment) await createControl(experiment.control, setup, 'The control');
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return experiment!.id;
    throw error;
  }
}

/**
 * Brings the experiment into line with a server's settings, and returns the manifest that has it. `server.baseline` and
 * `server.baselineShare` take effect when they change, so a restart undoes no start or stop. It commits through a
 * view of its own, which leaves `workspace` at the manifest that the server is loading.
 */
export async function applySettings(workspace: Workspace, setup: RankerSetup): Promise<Manifest> {
  const { baseline: control, baselineShare: share } = workspace.settings.server;
  await createControl(control, setup, 'Setting server.baseline');
  const unusable = await idIfUnusable(runningExperiment(workspace.manifest), setup);
  const configured = share > 0 ? { control, share } : undefined;
  const change = (latest: Manifest): Partial<Manifest> => {
    const running = runningExperiment(latest);
    const isChanged = !isSame(latest.experiments?.configured, configured);
    const all = withDesign(latest, workspace, isChanged ? configured : running?.id === unusable ? undefined : running);
    return isChanged || all.at(-1) !== latest.experiments?.all.at(-1) ? { experiments: { all, configured } } : {};
  };
  if (!change(workspace.manifest).experiments) return workspace.manifest;
  using writer = await Workspace.open(workspace.dir, { clock: workspace.clock });
  await writer.commit(change);
  return writer.manifest;
}
