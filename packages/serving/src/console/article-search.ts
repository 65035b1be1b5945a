import { normaliseUrl } from '@nextread/store/urls';
import { resolveArticleIds, rowsIn, TitleIndex } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { LogArchiver } from '../server/log-archiver.ts';
import type { StateReloader } from '../server/state-reloader.ts';
import type { ArticleSummary } from './titles.ts';

const RESULTS = 20;
/** With fewer rows of articles than this, the first search can build the index without a noticeable wait. */
const LARGE_CATALOGUE = 20_000;

/** Finds articles by title, URL or id, whether or not they may be listed. */
export class ArticleSearch {
  private readonly tasks = new PQueue({ concurrency: 1 });
  private index: TitleIndex | undefined;

  constructor(
    private readonly reloader: StateReloader,
    private readonly archiver: LogArchiver,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Brings the index of a large catalogue up to date with the workspace, so that no search has to. */
  prepare(): Promise<void> {
    return this.tasks
      .add(async () => {
        const { manifest } = this.reloader.state.recommender.workspace;
        if (rowsIn(manifest.articles.parts) >= LARGE_CATALOGUE) await this.currentIndex(false);
      })
      .catch(this.onError);
  }

  /** The article whose URL is `text`. Or else the one with that id, and then the newest whose titles match. */
  find(text: string): Promise<ArticleSummary[]> {
    return this.tasks.add(async () => {
      const index = await this.currentIndex(this.reloader.hasArticleChanges);
      const isUrl = normaliseUrl(text) !== undefined;
      const named = await this.withId(index, isUrl ? await this.idOfUrl(text) : text);
      if (named && isUrl) return [named];
      const matches = (await index.search(text, RESULTS)).filter(({ id }) => id !== named?.id);
      return named ? [named, ...matches] : matches;
    });
  }

  private async currentIndex(hasArticleChanges: boolean): Promise<TitleIndex> {
    const { manifest, settings } = this.reloader.state.recommender.workspace;
    const index = this.index ?? (await TitleIndex.open(settings));
    this.index = index;
    if (hasArticleChanges || index.batches < manifest.articles.batches)
      await this.archiver.read(hasArticleChanges, (workspace) => index.update(workspace));
    return index;
  }

  private async idOfUrl(url: string): Promise<string> {
    return (await this.archiver.read(false, (workspace) => resolveArticleIds(workspace, [url])))[0]!;
  }

  private async withId(index: TitleIndex, id: string): Promise<ArticleSummary | undefined> {
    // On a site with no catalogue, an id that has been clicked is an article.
    const { context } = this.reloader.state.recommender;
    return (await index.find(id)) ?? (!context.hasCatalogue && context.find(id)?.serial ? { id } : undefined);
  }

  /** Frees the index, once the searches under way have ended. */
  close(): Promise<void> {
    return this.tasks.add(async () => {
      this.index?.[Symbol.dispose]();
      this.index = undefined;
    });
  }
}
