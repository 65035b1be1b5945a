/** Turns what the page script reports into clicks, and into the sessions that its boxes are ranked for. */
import { sessionQuery } from '@nextread/nar';
import { whyUnlisted } from '@nextread/nar/serving';
import { type Click, type ClickContext, MINUTE, type Settings } from '@nextread/shared';
import type { ListRequest } from '../server/request-batcher.ts';
import type { ServingState } from '../server/serving-state.ts';
import type { AddressLimits } from './address-limits.ts';
import { AnonymousSessions } from './anonymous-sessions.ts';
import { newPageId, type ReaderTokens } from './reader-tokens.ts';
import type { Visitor } from './visitor.ts';

export interface ViewReport {
  /** An id or a URL, as is `referrer`. */
  readonly article?: string | undefined;
  readonly referrer?: string | undefined;
  /** `repeat` is a reload or a return. It is unset where only lists are wanted. */
  readonly view?: 'new' | 'repeat' | undefined;
  readonly consent: boolean;
  readonly token?: string | undefined;
}

export interface PageView {
  readonly articleId: string | undefined;
  /** The article that the visitor came from. */
  readonly previousId: string | undefined;
  /** Set only with consent. */
  readonly userId: string | undefined;
  /** Stands in for `userId` in an experiment, for this request alone. It is in no click. */
  readonly viewId: string | undefined;
  readonly context: ClickContext;
  /** What is to be stored. */
  readonly clicks: readonly Click[];
}

type Step = Pick<PageView, 'previousId' | 'context'> & { readonly articleId: string; readonly time: number };

export class PageViews {
  private readonly anonymous: AnonymousSessions;

  constructor(
    settings: Settings,
    private readonly reloader: { readonly state: ServingState },
    private readonly tokens: ReaderTokens,
    private readonly limits: AddressLimits,
  ) {
    this.anonymous = new AnonymousSessions(settings.context.idleMinutes * MINUTE);
  }

  async receive(report: ViewReport, visitor: Visitor): Promise<PageView> {
    const context = visitor.contextOf(report.referrer);
    const [articleId, referringId] = await Promise.all([
      this.publishedArticle(report.article),
      this.publishedArticle(context.referrer === 'internal' ? report.referrer : undefined),
    ]);
    const previousId = referringId === articleId ? undefined : referringId;
    const userId = this.readerOf(report, visitor);
    const viewId = userId === undefined && !visitor.isBot ? newPageId() : undefined;

    let clicks: Click[] = [];
    if (report.view && articleId !== undefined && !visitor.isBot) {
      const step = { articleId, previousId, context, time: this.reloader.state.recommender.workspace.clock() };
      if (userId !== undefined) clicks = this.readerClicks(step, userId, visitor);
      else if (report.view === 'new' && referringId !== articleId) clicks = this.anonymousClicks(step, visitor);
    }
    return { articleId, previousId, userId, viewId, context, clicks };
  }

  /** An article that is under embargo or withdrawn is treated exactly as one that does not exist. */
  async publishedArticle(urlOrId: string | undefined): Promise<string | undefined> {
    const { recommender } = this.reloader.state;
    const id = urlOrId === undefined ? undefined : await recommender.resolve(urlOrId);
    if (id === undefined) return undefined;
    const article = recommender.context.find(id);
    const reason = article ? whyUnlisted(article, { present: recommender.tick(), hasCatalogue: true }) : 'unknown';
    return reason === undefined || reason === 'expired' ? id : undefined;
  }

  /** Whom a box on `articleId` is for, and what they have read. Call it once the view's clicks have been counted. */
  sessionFor(view: PageView, articleId: string | undefined): Omit<ListRequest, 'controls'> {
    const { userId, viewId: sessionId, previousId, context } = view;
    if (articleId === undefined) return { userId, sessionId, context, session: [] };
    const read = userId === undefined ? [] : this.openSession(userId);
    if (read.at(-1) === articleId) return { userId };
    const earlier = read.length > 0 || previousId === undefined ? read : [previousId];
    return { userId, sessionId, context, session: [...earlier, articleId] };
  }

  /** A token that does not verify gets a new id. That of an erased reader gets none, until they consent again. */
  private readerOf({ consent, token }: ViewReport, { isBot, hasOptedOut }: Visitor): string | undefined {
    if (!consent || hasOptedOut || isBot) return undefined;
    const userId = this.tokens.readerOf(token) ?? newPageId();
    return this.reloader.state.isForgotten(userId) ? undefined : userId;
  }

  private openSession(userId: string): string[] {
    const { context } = this.reloader.state.recommender;
    const session = context.sessions.find({ userId }, this.reloader.state.recommender.workspace.clock());
    return session ? sessionQuery(context, session).clicks.map(({ article }) => article.id) : [];
  }

  /** A return to an article of the session makes it the current one, and adds nothing to its count. */
  private readerClicks({ articleId, context, time }: Step, userId: string, { network }: Visitor): Click[] {
    const read = this.openSession(userId);
    if (read.at(-1) === articleId) return [];
    const isAllowed = this.limits.allowsView(network, read.includes(articleId) ? undefined : articleId);
    return isAllowed ? [{ time, articleId, userId, context }] : [];
  }

  /** Where no session is on the referring article, that article's view is recorded now, so that the step counts. */
  private anonymousClicks({ articleId, previousId, context, time }: Step, { network }: Visitor): Click[] {
    if (!this.limits.allowsView(network, articleId)) return [];
    const session = previousId === undefined ? undefined : this.anonymous.take(previousId, articleId, time);
    const addsPrevious = previousId !== undefined && !session && this.limits.allowsView(network, previousId);
    const viewed = addsPrevious ? [previousId, articleId] : [articleId];
    const sessionId = this.anonymous.extend(session, viewed, time);
    return viewed.map((id) => ({ time, articleId: id, sessionId, context }));
  }
}
