import type { SavedRanker } from './setup.ts';

/** Version 0.1.0 saved `featureVectors` as `traitVectors`, in each model and among the optimiser's moments. */
export function withPresentNames({ serving, training }: SavedRanker): SavedRanker {
  return { serving: renamed(serving), training: training && renamed(training) };
}

function renamed<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key === 'traitVectors' ? 'featureVectors' : key, renamed(inner)]),
  ) as Value;
}
