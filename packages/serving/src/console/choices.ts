import type { Article, Settings } from '@nextread/shared';
import type { RecommendationService } from '../recommender/service.ts';
import { valuesOf } from '../rules/selector.ts';
import type { Overview } from './overview.ts';

const COLUMNS = ['category', 'tags', 'language', 'publisher', 'entities'];
/** The alternatives that an editor would run in the model's place. */
const CONTROLS = ['most-read', 'trending-rules', 'recently-popular', 'sequential-rules', 'content-based'];
/** Suggestions come from this many of the articles in memory. */
const SAMPLE = 1000;
const MOST = { fields: 50, values: 200 };

/** What the console's forms offer. */
export interface Choices {
  /** The time that decides whether a rule holds. A browser's own clock may be wrong. */
  readonly present: number;
  /** The boxes that are stored, that a rule names, or that were lately shown. */
  readonly placements: readonly string[];
  /** Columns and fields, each with some of the values that it has in current articles. */
  readonly fields: readonly { readonly name: string; readonly values: readonly string[] }[];
  readonly ranker: string;
  readonly variants: Settings['variants'];
  /** Rankers for an experiment's control group, the configured one first. */
  readonly controls: readonly string[];
}

const distinct = (values: readonly string[]): string[] => [...new Set(values)];

function fieldsOf(articles: readonly Article[]): Choices['fields'] {
  const names = distinct([...COLUMNS, ...articles.flatMap(({ fields = {} }) => Object.keys(fields))]);
  return names.slice(0, MOST.fields).map((name) => ({
    name,
    values: distinct(articles.flatMap((article) => valuesOf(article, name)))
      .slice(0, MOST.values)
      .sort(),
  }));
}

export async function choicesOf(service: RecommendationService, overview: Overview | undefined): Promise<Choices> {
  await service.prepare([], {});
  const { placements, rules } = service.editorial.rules;
  const { workspace, server, variants } = service.workspace.settings;
  return {
    present: service.tick(),
    placements: distinct([
      ...placements.keys(),
      ...rules.flatMap(({ rule }) => rule.placements ?? []),
      ...(overview?.boxes.flatMap(({ placement }) => placement ?? []) ?? []),
    ]).sort(),
    fields: fieldsOf(service.catalogue.all().slice(-SAMPLE)),
    ranker: workspace.ranker,
    variants,
    controls: distinct([server.baseline, ...CONTROLS]),
  };
}
