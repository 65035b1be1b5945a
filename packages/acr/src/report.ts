/** The outcome of training. Accuracy is that of category prediction on the test split. */
export interface AcrReport {
  readonly articles: { readonly train: number; readonly validation: number; readonly test: number };
  /** The epoch whose weights were kept. */
  readonly epochs: number;
  /** Null if there are fewer than two categories, or no test article has one. */
  readonly accuracy: number | null;
  /** The test split's categories, largest first. */
  readonly categories: readonly { readonly category: string; readonly articles: number; readonly accuracy: number }[];
}

export function scoreCategories(
  predictions: readonly { category: string; predicted: string }[],
): Pick<AcrReport, 'accuracy' | 'categories'> {
  const counts = new Map<string, { articles: number; correct: number }>();
  for (const { category, predicted } of predictions) {
    const { articles, correct } = counts.get(category) ?? { articles: 0, correct: 0 };
    counts.set(category, { articles: articles + 1, correct: correct + Number(predicted === category) });
  }
  const correct = predictions.filter(({ category, predicted }) => predicted === category).length;
  return {
    accuracy: predictions.length > 0 ? correct / predictions.length : null,
    categories: [...counts]
      .map(([category, { articles, correct }]) => ({ category, articles, accuracy: correct / articles }))
      .sort((a, b) => b.articles - a.articles || (a.category < b.category ? -1 : 1)),
  };
}
