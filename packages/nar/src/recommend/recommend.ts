/** From a ranking to the list that a reader is shown: fallbacks, editors' controls and a chance for new articles. */
import { HOUR, mix, toUnit } from '@nextread/shared';
import { type Admits, LiveArticle } from '../context/articles.ts';
import { EVERYONE, POPULARITY } from '../context/counters.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Query } from '../context/query.ts';
import { type Controls, filterOf } from './controls.ts';
import { duplicateTest, type IsDuplicate } from './duplicates.ts';
import type { NamedRanker } from './ranker.ts';
import { Ranking, rank } from './ranking.ts';
import { fitsCategoryCap, rerank } from './rerank.ts';
import { eligibility, liveCandidates, union } from './retrieval.ts';
import { topTrending, trendScorer } from './trending.ts';

export type { Controls };

export interface Recommendation {
  readonly source: 'model' | 'trending' | 'newest';
  readonly items: readonly Item[];
}

interface Item {
  readonly article: LiveArticle;
  readonly score: number;
  /** Set where the article has its slot for being new. Its score is then that of the one it replaced. */
  readonly fresh?: true;
  readonly reasons?: Readonly<Record<string, number>> | undefined;
}

/** How many candidates a fallback ranks for each slot. */
const DEPTH = 20;
/** A new article's slot goes to one of this many, the latest to come out. */
const FRESH_SEARCHED = 500;
const FRESH_STREAM = 0x6672;

/** Reads the context now. As with `Ranker.score`, the answer may be taken later, together with others. */
export function recommend(query: Query, primary: NamedRanker | undefined, controls: Controls): () => Recommendation {
  const filter = filterOf(query, controls);
  const admits = eligibility(query, filter);
  const articleOf = (id: string) => query.context.find(id) ?? new LiveArticle(id);
  const named = controls.candidates && [...new Set(controls.candidates)].map(articleOf).filter(admits);
  const model = query.clicks.length > 0 || query.history.articles.length > 0 ? primary : undefined;
  const { boost, count } = controls;
  const retrieved = () =>
    model ? liveCandidates(query, model, filter, controls) : topTrending(query, DEPTH * count, admits);
  const candidates = named ?? union(retrieved(), boost?.candidates?.filter(admits));
  const { source, answer } = model
    ? { source: 'model' as const, answer: rank(query, model.ranker, candidates) }
    : fallback(query, candidates);
  const fresh = controls.fresh && !named ? freshArticle(query, controls.fresh, controls.count, admits) : undefined;

  const isDuplicate = duplicateTest(query, primary?.content);

  const finish = (): Recommendation => {
    // Only networks learn, and their scores are logits.
    const ranking = boost
      ? answer().boosted((article) => boost.factorOf(article), model?.ranker.learner !== undefined)
      : answer();
    const reasons = controls.explain ? model?.ranker.explain?.(query, ranking.candidates) : undefined;
    const items = rerank(ranking, controls, isDuplicate, primary?.content).map((index): Item => {
      const score = ranking.scores[index]!;
      const explanation = controls.explain && { reasons: reasons?.[index] ?? { [model?.name ?? source]: score } };
      return { article: ranking.candidates[index]!, score, ...explanation };
    });
    const ranked = { source, items: fresh ? withFreshArticle(items, fresh, controls, isDuplicate) : items };
    // A cap on each category can turn down most of what was retrieved.
    const isShort = !named && items.length < Math.min(controls.count, ranking.candidates.length);
    return isShort ? filled(query, ranked, poolInOrder(query, admits), controls, primary?.content) : ranked;
  };
  if (!controls.explain) return finish;
  // An explanation reads the live signals again, so it cannot wait.
  const explained = finish();
  return () => explained;
}

/** `recommendation`, with as many of `candidates` added in turn as qualify and fit. Their scores say only how old they are.
 * Duplicates are told by `content`. */
export function filled(
  query: Query,
  { source, items }: Recommendation,
  candidates: Iterable<LiveArticle>,
  controls: Controls,
  content?: EmbeddingStore,
): Recommendation {
  const isDuplicate = duplicateTest(query, content);
  const admits = eligibility(query, filterOf(query, controls));
  const list = [...items];
  const articles = items.map(({ article }) => article);
  const keys = new Set(articles.map(({ key }) => key));
  for (const article of candidates) {
    if (list.length >= controls.count) break;
    if (keys.has(article.key) || !admits(article) || !fitsCategoryCap(articles, article, controls.maxPerCategory))
      continue;
    if (isDuplicate(article, articles)) continue;
    const score = Math.min(list.at(-1)?.score ?? 0, newness(article, query));
    list.push({ article, score, ...(controls.explain && { reasons: { newest: score } }) });
    articles.push(article);
    keys.add(article.key);
  }
  return { source, items: list };
}

/** Minus its age in hours. An article with no date and no clicks counts as just too old for the pool. */
function newness(article: LiveArticle, { context }: Query): number {
  const hours = article.publishedFor(context.present) / HOUR;
  return hours === Infinity ? -context.settings.context.publishedHours : -hours;
}

/** The admitted articles of the pool, the most read first, and then the newest. */
function poolInOrder(query: Query, admits: Admits): LiveArticle[] {
  const trend = trendScorer(query);
  return query.context.pool.articles
    .filter(admits)
    .map((article) => ({ article, score: trend(article) || newness(article, query) }))
    .sort((a, b) => b.score - a.score)
    .map(({ article }) => article);
}

/** What is being read most, and then the newest. */
function fallback(
  query: Query,
  candidates: readonly LiveArticle[],
): { source: 'trending' | 'newest'; answer: () => Ranking } {
  const trends = candidates.map(trendScorer(query));
  const scores = trends.map((trend, index) => trend || newness(candidates[index]!, query));
  return { source: trends.some(Boolean) ? 'trending' : 'newest', answer: () => new Ranking(query, candidates, scores) };
}

/** The untried article that this answer gives a slot to, if the draw gives it one. */
function freshArticle(
  query: Query,
  fresh: NonNullable<Controls['fresh']>,
  count: number,
  admits: Admits,
): LiveArticle | undefined {
  const { context, now } = query;
  // The journal's length varies the draw between visitors who have no session yet.
  const hash = mix(mix(query.hash, FRESH_STREAM), context.journal.end | 0);
  if (toUnit(hash) >= fresh.share * count) return undefined;
  const clicks = context.counters.popularity.from(EVERYONE, now);
  const untried = context.pool.newest
    .slice(-FRESH_SEARCHED)
    .filter(
      (article) =>
        article.publishedAt < Infinity &&
        article.publishedFor(context.present) <= fresh.hours * HOUR &&
        clicks.of(article.serial, POPULARITY.ever) < fresh.clicks &&
        admits(article),
    );
  return untried[Math.floor(toUnit(mix(hash, 1)) * untried.length)];
}

function withFreshArticle(
  items: readonly Item[],
  article: LiveArticle,
  { count, maxPerCategory }: Controls,
  isDuplicate: IsDuplicate,
): readonly Item[] {
  const above = items.slice(0, count - 1);
  const isListed = items.some((item) => item.article === article);
  const others = above.map((item) => item.article);
  if (isListed || !fitsCategoryCap(others, article, maxPerCategory) || isDuplicate(article, others)) return items;
  return [...above, { article, score: items.at(-1)?.score ?? 0, fresh: true }];
}
