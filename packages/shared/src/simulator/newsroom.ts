import type { Article, ClickHour } from '../domain.ts';
import { simulateClicks } from './audience.ts';
import { Desk } from './desk.ts';
import { type NewsroomOptions, resolveScale } from './options.ts';
import { writeArticle } from './writing.ts';

/** Each call starts afresh and repeats exactly. Both stream, in time order. */
export interface Newsroom {
  articles(): Iterable<Article>;
  hours(): Iterable<ClickHour>;
}

export function simulateNewsroom(options: NewsroomOptions = {}): Newsroom {
  const desk = new Desk(resolveScale(options));
  return {
    *articles() {
      for (let article = 0; article < desk.size; article++) yield writeArticle(desk, article);
    },
    hours: () => simulateClicks(desk),
  };
}
