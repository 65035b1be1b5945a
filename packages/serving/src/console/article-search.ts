import { MINUTE } from '@nextread/shared';
import { normaliseUrl } from '@nextread/store/urls';
import { resolveArticleIds, TitleIndex } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { LogArchiver } from '../server/log-archiver.ts';
import type { StateReloader } from '../server/state-reloader.ts';
import type { ArticleSummary } from './titles.ts';

const RESULTS = 20;
/** The index is built by the first search, and its memory is freed this long after the last. */
const IDLE_TIMEOUT = 60 * MINUTE;

/** Finds articles by title, URL or id, whether or not they may be listed. */
export class ArticleSearch {
  private readonly tasks = new PQueue({ concurrency: 1 });
  private index: TitleIndex | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly reloader: StateReloader,
    private readonly archiver: LogArchiver,
  ) {}

  /** The article that `text` is the URL or id of, and then the newest whose titles match. */
  find(text: string): Promise<ArticleSummary[]> {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => void this.close(), IDLE_TIMEOUT).unref();
    return this.tasks.add(async () => {
      const index = await this.currentIndex();
      const named = await this.named(index, text);
      const matches = (await index.search(text, RESULTS)).filter(({ id }) => id !== named?.id);
      return named ? [named, ...matches] : matches;
    });
  }

  private async currentIndex(): Promise<TitleIndex> {
    const { hasArticleChanges, state } = this.reloader;
    const { manifest, settings } = state.recommender.workspace;
    const index = this.index ?? (await TitleIndex.open(settings));
    this.index = index;
    if (hasArticleChanges || index.batches < manifest.articles.batches)
      await this.archiver.read(hasArticleChanges, (workspace) => index.update(workspace));
    return index;
  }

  private async named(index: TitleIndex, text: string): Promise<ArticleSummary | undefined> {
    const isUrl = normaliseUrl(text) !== undefined;
    const id = isUrl
      ? (await this.archiver.read(false, (workspace) => resolveArticleIds(workspace, [text])))[0]!
      : text;
    // On a site with no catalogue, an id that has been clicked is an article.
    const { context } = this.reloader.state.recommender;
    return (await index.find(id)) ?? (!context.hasCatalogue && context.find(id)?.serial ? { id } : undefined);
  }

  /** Frees the index, once the searches under way have ended. */
  close(): Promise<void> {
    clearTimeout(this.idleTimer);
    return this.tasks.add(async () => {
      this.index?.[Symbol.dispose]();
      this.index = undefined;
    });
  }
}
