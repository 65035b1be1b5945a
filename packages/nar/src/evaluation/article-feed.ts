import { type ArticleFacts, type ClickHour, HOUR, type Settings } from '@nextread/shared';

/** Splits a catalogue by the hours of a log, so that the live context is given an article only once it is published or clicked. */
export class ArticleFeed {
  private readonly catalogue: ReadonlyMap<string, ArticleFacts>;
  private readonly unpublished: ArticleFacts[];

  /** The articles published before `since` have been given already. */
  constructor(
    articles: readonly ArticleFacts[],
    private readonly settings: Settings,
    since = -Infinity,
  ) {
    this.catalogue = new Map(articles.map((article) => [article.id, article]));
    this.unpublished = articles
      .filter(({ publishedAt }) => publishedAt !== undefined && publishedAt >= since)
      .sort((a, b) => b.publishedAt! - a.publishedAt!);
  }

  /** The articles that an hour clicks, and those published by its `end` that are not given yet and still new. */
  dueIn({ start, clicks }: ClickHour, end = start + HOUR): Set<ArticleFacts> {
    const due = new Set(clicks.flatMap(({ articleId }) => this.catalogue.get(articleId) ?? []));
    while ((this.unpublished.at(-1)?.publishedAt ?? Infinity) < end) {
      const article = this.unpublished.pop()!;
      if (article.publishedAt! >= start - this.settings.context.publishedHours * HOUR) due.add(article);
    }
    return due;
  }
}
