import { KeyList } from '../collections/key-index.ts';
import type { LiveArticle } from './articles.ts';

const lists = { articles: new KeyList(), categories: new KeyList() };
let listed: readonly LiveArticle[] | undefined;

/** The keys of some candidates and of their categories, until the next call. Rankers ask about one array in a row. */
export function keysOf(candidates: readonly LiveArticle[]): typeof lists {
  if (candidates === listed) return lists;
  listed = candidates;
  const { articles, categories } = lists;
  articles.resize(candidates.length);
  categories.resize(candidates.length);
  for (let i = 0; i < candidates.length; i++) {
    const { key, category } = candidates[i]!;
    articles.hashes[i] = articles.keys[i] = key;
    categories.hashes[i] = categories.keys[i] = category;
  }
  return lists;
}
