/** Prepares the settings that name users' own rankers and signals, so that they mean the same in any process. */
import { resolve } from 'node:path';
import { type CustomObjects, isBuiltInRanker, loadCustom, loadSignals } from '@nextread/nar';
import { InputError, mergeSettings } from '@nextread/shared';

type Section = Record<string, unknown>;

/** Settings that have yet to be checked, so any part may be of another type. */
interface Given {
  replay?: Section;
  workspace?: Section;
  server?: Section;
  rankers?: { dainn?: Section };
  variants?: Section;
  customRankers?: Section;
}

const isPath = (name: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(name);

/**
 * A copy of `settings` in which every module's path is absolute, and a ranker that was given by its path goes by its
 * name, with the path under `customRankers`. Each module is loaded, so that a bad one is refused before it is kept.
 */
export async function resolveCustomCode(settings: object = {}, objects?: CustomObjects): Promise<Section> {
  const copy = mergeSettings(settings);
  const given: Given = copy;
  const absolute = (source: unknown) => (typeof source !== 'string' || objects?.has(source) ? source : resolve(source));
  const rankers = new Map(Object.entries(given.customRankers ?? {}).map(([name, path]) => [name, absolute(path)]));
  for (const source of rankers.values()) if (typeof source === 'string') await loadCustom('ranker', source, objects);

  async function nameOf(choice: unknown): Promise<unknown> {
    if (typeof choice !== 'string' || !(isPath(choice) || objects?.has(choice))) return choice;
    const source = String(absolute(choice));
    const { name } = await loadCustom('ranker', source, objects);
    const owner = isBuiltInRanker(name) ? 'a built-in one' : (rankers.get(name) ?? source);
    if (owner !== source) throw new InputError(`${source}: the ranker has the name "${name}", as does ${owner}.`);
    rankers.set(name, source);
    return name;
  }

  const { replay, workspace, server } = given;
  if (Array.isArray(replay?.rankers)) {
    const names: unknown[] = [];
    for (const choice of replay.rankers) names.push(await nameOf(choice));
    replay.rankers = names;
  }
  if (workspace?.ranker) workspace.ranker = await nameOf(workspace.ranker);
  if (server?.baseline) server.baseline = await nameOf(server.baseline);
  if (rankers.size > 0) given.customRankers = Object.fromEntries(rankers);

  for (const options of [given.rankers?.dainn, ...Object.values(given.variants ?? {})] as (Section | undefined)[]) {
    if (!Array.isArray(options?.customSignals)) continue;
    const sources = options.customSignals.map(absolute);
    await loadSignals(
      sources.filter((source) => typeof source === 'string'),
      objects,
    );
    options.customSignals = sources;
  }
  return copy;
}
