/** Calls users' code on plain copies of a query and its candidates, and checks what it returns. */
import { inspect } from 'node:util';
import { type Article, NextreadError } from '@nextread/shared';
import { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Query } from '../context/query.ts';
import { describeThrown } from './load.ts';
import type { CustomRanker, RankedArticle, ReaderQuery } from './types.ts';

/** What users' code may know of the articles. */
export interface CustomInputs {
  readonly content: EmbeddingStore;
  /** The catalogue's articles, by id. It is called only where users' code is to read them. */
  readonly catalogue?: (() => ReadonlyMap<string, Article>) | undefined;
}

export type CheckedCall = (query: Query, candidates: readonly LiveArticle[]) => Float64Array;

const views = new WeakMap<Article, RankedArticle>();

function viewOf(article: Article): RankedArticle {
  return views.getOrInsertComputed(article, () => {
    const { body: _body, updatedAt: _at, withdrawn: _gone, withdrawnAt: _since, absent: _absent, ...shown } = article;
    return Object.freeze(structuredClone(shown));
  });
}

/** `label` starts each error message, as in `The ranker "mine" (/site/mine.mjs)`. */
export function checkedCall(label: string, call: CustomRanker['score'], inputs: CustomInputs): CheckedCall {
  const catalogue = inputs.catalogue?.();
  const shown = ({ id }: LiveArticle): RankedArticle => {
    const article = catalogue?.get(id);
    return article ? viewOf(article) : { id };
  };

  function queryOf({ context, now, clicks, history }: Query): ReaderQuery {
    const live = ({ id }: RankedArticle) => context.find(id) ?? new LiveArticle(id);
    return {
      now,
      session: clicks.map(({ article }) => shown(article)),
      history: history.articles.map(shown),
      clicksInLastHour: (article) => context.lastHour.countOf(live(article)),
      similarity: (a, b) => inputs.content.cosine(live(a), live(b)),
    };
  }

  return (query, candidates) => {
    const numbers = new Float64Array(candidates.length);
    if (candidates.length === 0) return numbers;
    // Sampled protocols and training put the true next click first, so the order given must not reach users' code.
    const order = [...candidates.keys()].sort((a, b) => candidates[a]!.key - candidates[b]!.key);
    const articles = order.map((index) => shown(candidates[index]!));
    let result: ArrayLike<unknown>;
    try {
      // Frozen, since sorting it in place would pair the numbers with the wrong articles.
      result = call(queryOf(query), Object.freeze(articles));
    } catch (cause) {
      throw new NextreadError(`${label} threw ${describeThrown(cause)}`, { cause });
    }
    checkLength(label, result, candidates.length);
    order.forEach((index, at) => {
      const value = result[at];
      if (typeof value !== 'number' || !Number.isFinite(value))
        throw new NextreadError(
          `${label} gave ${brief(value)} for article ${articles[at]!.id}. It must be a finite number.`,
        );
      numbers[index] = value;
    });
    return numbers;
  };
}

function checkLength(label: string, result: ArrayLike<unknown>, length: number): void {
  if (result instanceof Promise) {
    // Unhandled, its rejection would end a server.
    result.catch(() => {});
    throw new NextreadError(`${label} returned a promise. It must return its numbers at once, so it cannot be async.`);
  }
  if (typeof result?.length !== 'number')
    throw new NextreadError(
      `${label} returned ${brief(result)}. It must return an array with a number for each candidate.`,
    );
  if (result.length !== length)
    throw new NextreadError(`${label} returned an array of length ${result.length} for ${length} candidates.`);
}

const brief = (value: unknown): string =>
  inspect(value, { depth: 0, maxArrayLength: 3, maxStringLength: 40, breakLength: Infinity });
