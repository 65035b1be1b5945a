/** From a ranking to the list that a reader is shown: fallbacks, editors' controls and a chance for new articles. */
import { HOUR, mix, toUnit } from '@nextread/shared';
import { arrange, hasRoom, type Shape } from './arrange.ts';
import { type Admits, categoryKey, LiveArticle } from './context/articles.ts';
import { EVERYONE, POPULARITY } from './context/counters.ts';
import type { Query } from './context/query.ts';
import type { Contender } from './rankers/ranker.ts';
import { Ranking, rank } from './ranking.ts';
import { eligibility, rankLive } from './retrieval.ts';
import { heatOf, hottest } from './trending.ts';

/** With none but `count`, the list is the `live` protocol's own. */
export interface Controls extends Shape {
  readonly categories?: readonly string[] | undefined;
  readonly excludeCategories?: readonly string[] | undefined;
  readonly maxAgeHours?: number | undefined;
  readonly exclude?: readonly string[] | undefined;
  /** Leaves out the earlier reads in `Query.history`. The session's own articles are always left out. */
  readonly excludeRead?: boolean | undefined;
  /** Ranks these in place of the pool. One that is withdrawn, expired or not yet published is still left out. */
  readonly candidates?: readonly string[] | undefined;
  /** A `share` of all slots goes to articles younger than `hours` that have fewer than `clicks` clicks. */
  readonly fresh?: { readonly share: number; readonly hours: number; readonly clicks: number } | undefined;
  readonly explain?: boolean | undefined;
}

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
export function recommend(query: Query, contender: Contender | undefined, controls: Controls): () => Recommendation {
  const filter = filterOf(query, controls);
  const admits = eligibility(query, filter);
  const named = controls.candidates && namedCandidates(query, controls, filter);
  const model = query.clicks.length > 0 ? contender : undefined;
  const { source, answer } = model
    ? { source: 'model' as const, answer: named ? rank(query, model.ranker, named) : rankLive(query, model, filter) }
    : fallback(query, named ?? hottest(query, DEPTH * controls.count, admits));
  const newcomer = controls.fresh && !named ? freshArticle(query, controls.fresh, controls.count, admits) : undefined;

  const finish = (): Recommendation => {
    const ranking = answer();
    const reasons = controls.explain ? model?.ranker.explain?.(query, ranking.candidates) : undefined;
    const items = arrange(ranking, controls, contender?.content).map((place): Item => {
      const score = ranking.scores[place]!;
      const explanation = controls.explain && { reasons: reasons?.[place] ?? { [model?.name ?? source]: score } };
      return { article: ranking.candidates[place]!, score, ...explanation };
    });
    return { source, items: newcomer ? withNewcomer(items, newcomer, controls) : items };
  };
  if (!controls.explain) return finish;
  // An explanation reads the live signals again, so it cannot wait.
  const explained = finish();
  return () => explained;
}

function filterOf({ context, history, now }: Query, controls: Controls): Admits {
  const { categories, excludeCategories, maxAgeHours = Infinity, exclude = [], excludeRead } = controls;
  const wanted = categories && new Set(categories.map(categoryKey));
  const unwanted = excludeCategories && new Set(excludeCategories.map(categoryKey));
  const banned = new Set(exclude.map((id) => context.find(id)));
  if (excludeRead) for (const article of history.articles) banned.add(article);
  return (article) =>
    (!wanted || wanted.has(article.category)) &&
    !unwanted?.has(article.category) &&
    !banned.has(article) &&
    article.ageAt(now) <= maxAgeHours * HOUR;
}

/** The caller vouches for an article that has no date and no clicks, which the pool would not hold. */
function namedCandidates(
  { context, clicks, now }: Query,
  { candidates: ids, exclude = [] }: Controls,
  filter: Admits,
): LiveArticle[] {
  const barred = new Set([...clicks.map(({ article }) => article.id), ...exclude]);
  return [...new Set(ids)]
    .filter((id) => !barred.has(id))
    .map((id) => context.find(id) ?? new LiveArticle(id))
    .filter((article) => (article.appearedAt === Infinity ? now < article.goneAt : article.isAvailableAt(now)))
    .filter(filter);
}

/** What is being read most, and then the newest. */
function fallback(query: Query, candidates: LiveArticle[]): { source: 'trending' | 'newest'; answer: () => Ranking } {
  const heats = candidates.map(heatOf(query));
  const scores = heats.map((heat, place) => heat || -candidates[place]!.ageAt(query.now) / HOUR);
  return { source: heats.some(Boolean) ? 'trending' : 'newest', answer: () => new Ranking(query, candidates, scores) };
}

/** The untried article that this answer gives a slot to, if it is this answer's turn. */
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
        article.publishedAt <= now &&
        article.ageAt(now) <= fresh.hours * HOUR &&
        clicks.of(article.serial, POPULARITY.ever) < fresh.clicks &&
        admits(article),
    );
  return untried[Math.floor(toUnit(mix(hash, 1)) * untried.length)];
}

function withNewcomer(
  items: readonly Item[],
  article: LiveArticle,
  { count, maxPerCategory }: Controls,
): readonly Item[] {
  const above = items.slice(0, count - 1);
  const isListed = items.some((item) => item.article === article);
  const others = above.map((item) => item.article);
  if (isListed || !hasRoom(others, article, maxPerCategory)) return items;
  return [...above, { article, score: items.at(-1)?.score ?? 0, fresh: true }];
}
