import { type Article, hasText, InputError, keyOf, mix, type Settings } from '@nextread/shared';

/** The newest `acr.maxArticles` that have text, in a shuffled order that depends on their ids and the seed alone. */
export function selectArticles(articles: readonly Article[], { seed, acr }: Settings): Article[] {
  const candidates = articles.filter(hasText).map((article) => ({
    article,
    time: article.publishedAt ?? Number.MIN_SAFE_INTEGER,
    shuffleKey: mix(seed, keyOf(article.id) | 0),
  }));
  if (candidates.length === 0)
    throw new InputError('No article has a title or a body, so there is no text to learn from.');
  const byShuffleKey = (a: (typeof candidates)[0], b: typeof a) =>
    a.shuffleKey - b.shuffleKey || (a.article.id < b.article.id ? -1 : 1);
  return candidates
    .sort((a, b) => b.time - a.time || byShuffleKey(a, b))
    .slice(0, acr.maxArticles)
    .sort(byShuffleKey)
    .map(({ article }) => article);
}

export function splitArticles(shuffled: readonly Article[], heldOut: number) {
  const size = Math.floor(heldOut * shuffled.length);
  return { test: shuffled.slice(0, size), validation: shuffled.slice(size, 2 * size), train: shuffled.slice(2 * size) };
}
