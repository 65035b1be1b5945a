import type { Article, Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import {
  type ClickLog,
  openClicks,
  parseTime,
  type ReadSummary,
  readArticles,
  readEmbeddings,
} from '@nextread/store/files';

export interface StudyFiles {
  /** Files, folders or globs. */
  readonly clicks: readonly string[];
  readonly articles?: readonly string[] | undefined;
  /** Vectors from any model, in place of ACR's. */
  readonly embeddings?: string | undefined;
  /** Clicks from this time on are left out: a `Date`, or ISO 8601. */
  readonly until?: Date | string | undefined;
}

export interface StudyInputs extends Disposable {
  readonly log: ClickLog;
  readonly articles: readonly Article[];
  /** Embeddings alone make none. */
  readonly hasCatalogue: boolean;
  readonly embeddings?: EmbeddingTable | undefined;
  readonly summaries: readonly ReadSummary[];
}

/** Reads and checks all of a study's files, so that a fault in any shows before the long work starts. */
export async function readInputs(files: StudyFiles, settings: Settings): Promise<StudyInputs> {
  const until =
    typeof files.until === 'string' ? await parseTime(files.until, settings.timezone) : files.until?.getTime();
  const catalogue = files.articles?.length ? await readArticles(files.articles, settings) : undefined;
  const imported = files.embeddings === undefined ? undefined : await readEmbeddings([files.embeddings], settings);
  const ids = catalogue?.articles.map(({ id }) => id) ?? imported?.embeddings.getChild('article_id') ?? undefined;
  const log = await openClicks(files.clicks, settings, {
    catalogue: ids as Iterable<string> | undefined,
    described: catalogue,
    until,
  });
  return {
    log,
    articles: catalogue?.articles ?? log.impliedArticles,
    hasCatalogue: log.hasCatalogue && (catalogue !== undefined || imported === undefined),
    embeddings: imported?.embeddings,
    summaries: [log, catalogue, imported].flatMap((input) => input?.summary ?? []),
    [Symbol.dispose]: () => log[Symbol.dispose](),
  };
}
