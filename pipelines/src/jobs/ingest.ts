import { type JobOptions, openWorkspace } from '@nextread/serving/models';
import type { SettingsInput } from '@nextread/shared';
import type { FileKind } from '@nextread/store/files';
import { type Ingested, ingestArticles, ingestClicks, ingestEmbeddings } from '@nextread/store/workspace';

export type { Ingested };

export interface IngestOptions extends JobOptions {
  /** Files, folders or globs. Clicks and articles may also come from http(s) URLs. */
  readonly files: readonly string[];
  /** How to read these files. Unlike `settings`, it is not kept. */
  readonly input?: SettingsInput['input'];
  /** The vector space that embeddings belong to: `imported` by default. Each model's vectors need their own. */
  readonly space?: string | undefined;
  /** Cancels any download of articles. */
  readonly signal?: AbortSignal | undefined;
}

/** Adds files to a workspace, which it makes if need be. Nothing is added twice, and a failure adds nothing. */
export async function ingest(kind: FileKind, options: IngestOptions): Promise<Ingested> {
  using workspace = await openWorkspace(options, { create: true, once: { input: options.input } });
  const { files, space, signal } = options;
  if (kind === 'clicks') return await ingestClicks(workspace, files);
  if (kind === 'articles') return await ingestArticles(workspace, files, { signal });
  return await ingestEmbeddings(workspace, files, space);
}
