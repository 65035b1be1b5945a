/** The editors' rules and placements. They are in the manifest, so that every process sees a change as soon as it is made. */
import { holdLatest, latestVersion } from './history.ts';
import type { Manifest } from './manifest.ts';
import type { Workspace } from './workspace.ts';

export type EditorialKind = 'rules' | 'placements';

/** Definitions by name, as they were given. */
export type Editorial = Readonly<Record<EditorialKind, readonly (readonly [name: string, definition: unknown])[]>>;

export interface EditorialChange {
  readonly time: number;
  readonly kind: EditorialKind;
  readonly name: string;
  /** Null where there was, or is, none. */
  readonly before: unknown;
  readonly after: unknown;
}

const KEPT_CHANGES = 5000;
const EMPTY = JSON.stringify({ rules: [], placements: [] });

export const editorialOf = ({ editorial }: Manifest): Editorial => JSON.parse(editorial?.json ?? EMPTY);

/** Oldest first. */
export async function editorialHistory(workspace: Workspace): Promise<EditorialChange[]> {
  const stored = workspace.manifest.editorial?.history;
  return stored ? JSON.parse((await workspace.load<{ json: string }>(stored)).json) : [];
}

/**
 * Sets a definition, or with null deletes it, and resolves to the one before. `check` may refuse the result by throwing.
 * It takes no job's lock, so an editor never waits for an ingest. Where another change came first, it starts again.
 */
export async function changeEditorial(
  workspace: Workspace,
  { kind, name, after }: Pick<EditorialChange, 'kind' | 'name' | 'after'>,
  check?: (editorial: Editorial) => void,
): Promise<unknown> {
  for (;;) {
    workspace.refresh();
    const base = workspace.manifest.editorial;
    const editorial = editorialOf(workspace.manifest);
    const definitions = new Map(editorial[kind]);
    const before = definitions.get(name) ?? null;
    if (JSON.stringify(before) === JSON.stringify(after)) return before;
    if (after === null) definitions.delete(name);
    else definitions.set(name, after);
    const next = { ...editorial, [kind]: [...definitions] };
    check?.(next);

    const changes = [...(await editorialHistory(workspace)), { time: workspace.clock(), kind, name, before, after }];
    const history = await workspace.save('records', 'changes', { json: JSON.stringify(changes.slice(-KEPT_CHANGES)) });
    const changed = { editorial: { json: JSON.stringify(next), history } };
    await workspace.commit((latest) => (latest.editorial?.history.file === base?.history.file ? changed : {}));
    if (workspace.manifest.editorial?.history.file === history.file) return before;
  }
}

/** Follows the newest manifest's rules and placements, whichever manifest its process is otherwise reading. */
export class EditorialFollower {
  private version: number;
  private json: string | undefined;

  constructor(private readonly workspace: Workspace) {
    this.version = workspace.manifest.version;
    this.json = workspace.manifest.editorial?.json;
  }

  /** The rules and placements, or undefined if they have not changed since the last call. */
  changed(): Editorial | undefined {
    const { dir } = this.workspace;
    if (latestVersion(dir) <= this.version) return undefined;
    using held = holdLatest(dir);
    const { manifest } = held;
    const isChanged = manifest.editorial?.json !== this.json;
    [this.version, this.json] = [manifest.version, manifest.editorial?.json];
    return isChanged ? editorialOf(manifest) : undefined;
  }
}
