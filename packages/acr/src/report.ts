/** How training went. Accuracy is the share of the test split's categories that the network gets right. */
export interface AcrReport {
  readonly articles: { readonly train: number; readonly validation: number; readonly test: number };
  /** The passes behind the weights that were kept. */
  readonly epochs: number;
  /** Null where there are not two categories to tell apart, or no test article has one. */
  readonly accuracy: number | null;
  /** The test split's categories, largest first. */
  readonly categories: readonly { readonly category: string; readonly articles: number; readonly accuracy: number }[];
}

export function scoreCategories(
  guesses: readonly { category: string; guess: string }[],
): Pick<AcrReport, 'accuracy' | 'categories'> {
  const tallies = new Map<string, { articles: number; right: number }>();
  for (const { category, guess } of guesses) {
    const { articles, right } = tallies.get(category) ?? { articles: 0, right: 0 };
    tallies.set(category, { articles: articles + 1, right: right + Number(guess === category) });
  }
  const right = guesses.filter(({ category, guess }) => guess === category).length;
  return {
    accuracy: guesses.length > 0 ? right / guesses.length : null,
    categories: [...tallies]
      .map(([category, { articles, right }]) => ({ category, articles, accuracy: right / articles }))
      .sort((a, b) => b.articles - a.articles || (a.category < b.category ? -1 : 1)),
  };
}
