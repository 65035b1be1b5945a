import type { ClickContext } from '@nextread/shared';
import { Indexes } from '../indexes/index.ts';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { type Answer, checkCount, DEFAULT_COUNT, type ListedArticle, type ListOptions } from './list.ts';
import { RecommendationService } from './service.ts';
import { type Why, type WhyRequest, why } from './why.ts';

export interface RecommendRequest extends ListOptions {
  /** The ids or URLs of the articles read so far, the current one last. */
  readonly session?: readonly string[] | undefined;
  readonly userId?: string | undefined;
  readonly context?: ClickContext | undefined;
}

/** Makes lists from a workspace, in this process. */
export class Recommender implements Disposable {
  readonly #service: RecommendationService;

  private constructor(service: RecommendationService) {
    this.#service = service;
  }

  static async open(options: Omit<JobOptions, 'progress'>): Promise<Recommender> {
    return new Recommender(await RecommendationService.over(await openWorkspace(options), new Indexes()));
  }

  /** What to read next. The session's articles are never listed, nor by default the reader's earlier reads. */
  async recommend({ session = [], userId, context, ...options }: RecommendRequest = {}): Promise<Answer> {
    const service = this.#service;
    checkCount(options.count ?? DEFAULT_COUNT);
    await service.prepare(session, options);
    return service.answer(service.queryOf(session, userId, context), options)();
  }

  /** The articles nearest to one by content. */
  async similar(id: string, count = DEFAULT_COUNT): Promise<{ items: ListedArticle[] }> {
    await this.#service.updateIndexes();
    return { items: await this.#service.similar(id, count) };
  }

  /** Why an article is not shown, or where it ranks. */
  why(id: string, where: WhyRequest = {}): Promise<Why> {
    return why(this.#service, id, where);
  }

  /** Takes in the clicks, articles and vectors stored since. The weights stay: open another for newer ones. */
  catchUp(): Promise<void> {
    return this.#service.catchUp();
  }

  /** Closes it once the calls under way have ended. `using` closes it at once. */
  async close(): Promise<void> {
    await this.#service.close();
    this.#service.indexes[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.#service[Symbol.dispose]();
    this.#service.indexes[Symbol.dispose]();
  }
}
