import type { Article, ClickHour } from '@nextread/shared';
import { generateArticle } from './articles.ts';
import { type NewsroomOptions, resolveOptions } from './options.ts';
import { Schedule } from './schedule.ts';
import { simulateClicks } from './sessions.ts';

/** Both methods stream in time order, and give the same result on every call. */
export interface Newsroom {
  articles(): Iterable<Article>;
  hours(): Iterable<ClickHour>;
}

export function simulateNewsroom(options: NewsroomOptions = {}): Newsroom {
  const schedule = new Schedule(resolveOptions(options));
  return {
    *articles() {
      for (let article = 0; article < schedule.size; article++) yield generateArticle(schedule, article);
    },
    hours: () => simulateClicks(schedule),
  };
}
