/** Applies the editors' rules and placements to lists. */
import type { Controls, LiveArticle, LiveContext, Query, Recommendation } from '@nextread/nar';
import { filled } from '@nextread/nar/serving';
import type { Article } from '@nextread/shared';
import { EditorialFollower, editorialOf, type Workspace } from '@nextread/store/workspace';
import { optionsOf } from '../rules/definitions.ts';
import { type ActiveRules, type CompiledRule, RuleSet } from '../rules/rule-set.ts';
import { idsIn, valuesOf } from '../rules/selector.ts';
import { type Catalogue, newestFirst } from './catalogue.ts';
import { DEFAULT_COUNT, type ListOptions } from './list.ts';

type Item = Recommendation['items'][number];
export type PinnedItem = Item & { readonly pinned?: true };

export interface Plan {
  /** For the whole list, and for the part that the ranker makes. */
  readonly controls: Controls;
  readonly ranking: Controls;
  /** By their index in the list, in order. */
  readonly pins: ReadonlyMap<number, LiveArticle>;
}

/** A pin that selects by anything but ids looks among this many of the newest articles, and keeps this many. */
const PIN_SEARCH = { among: 2048, kept: 50 };

export class EditorialControls {
  rules: RuleSet;
  private readonly follower: EditorialFollower;
  /** For each pin that names no ids: the articles in memory that it selects, the newest first. */
  private pinnable = new Map<CompiledRule, Article[]>();
  private isChecked = false;

  constructor(
    workspace: Workspace,
    private readonly context: LiveContext,
    private readonly catalogue: Catalogue,
  ) {
    this.rules = new RuleSet(editorialOf(workspace.manifest));
    this.follower = new EditorialFollower(workspace);
    this.index(catalogue.all(), true);
    catalogue.onChange = (articles) => this.index(articles, false);
  }

  /** Takes in changed rules, and says whether there were any. It looks once in each turn of the event loop. */
  refresh(): boolean {
    if (this.isChecked) return false;
    const editorial = this.follower.changed();
    this.isChecked = true;
    setImmediate(() => {
      this.isChecked = false;
    });
    if (!editorial) return false;
    this.rules = new RuleSet(editorial);
    this.index(this.catalogue.all(), true);
    return true;
  }

  /** The ids of the articles that pins and boosts may add to a list. `newest` reads the catalogue's newest. */
  async wantedIds(newest: (size: number) => Promise<Article[]>): Promise<string[]> {
    const searching = [...this.pinnable.keys()];
    const articles = searching.length > 0 ? await newest(PIN_SEARCH.among) : [];
    return [
      ...this.rules.rules.flatMap(({ rule }) => (rule.action === 'ban' ? [] : idsIn(rule.articles))),
      ...searching.flatMap(({ selects }) =>
        articles
          .filter(selects)
          .slice(0, PIN_SEARCH.kept)
          .map(({ id }) => id),
      ),
    ];
  }

  /** A request's own options, over those of its placement, over the defaults. */
  optionsFor({ placement, ...given }: ListOptions): Controls {
    const stored = optionsOf(this.rules.placements.get(placement!) ?? {});
    const options: Controls = {
      count: DEFAULT_COUNT,
      exclude: undefined,
      excludeRead: this.context.settings.server.excludeRead,
    };
    for (const layer of [stored, given])
      for (const [name, value] of Object.entries(layer)) if (value !== undefined) Reflect.set(options, name, value);
    return options;
  }

  activeFor(query: Query, placement: string | undefined): ActiveRules {
    const current = query.clicks.at(-1)?.article;
    return this.rules.active(this.context.present, placement, current && this.catalogue.factsOf(current));
  }

  plan(query: Query, options: ListOptions): Plan {
    const { catalogue, context } = this;
    const active = this.activeFor(query, options.placement);
    const isAlike = this.sameness(query, options.placement);
    const factorOf = (article: LiveArticle) => {
      const facts = catalogue.factsOf(article);
      return facts ? active.factorOf(facts) : 0;
    };
    const isAllowed = active.hasBans ? (article: LiveArticle) => factorOf(article) > 0 : undefined;
    const candidates = active.boostedIds.flatMap((id) => context.find(id) ?? []);
    const controls: Controls = Object.assign(this.optionsFor(options), {
      filter:
        isAllowed && isAlike
          ? (article: LiveArticle) => isAllowed(article) && isAlike(article)
          : (isAllowed ?? isAlike),
      boost: active.hasBoosts
        ? { factorOf: (article: LiveArticle) => factorOf(article) || 1, greatest: active.greatestBoost, candidates }
        : undefined,
    });
    const pins = this.pinsFor(query, active, controls);
    if (pins.size === 0) return { controls, ranking: controls, pins };
    const exclude = [...(controls.exclude ?? []), ...Array.from(pins.values(), ({ id }) => id)];
    // Under a cap, a pinned article may crowd a ranked one out.
    const count = controls.count - (controls.maxPerCategory === undefined ? pins.size : 0);
    return { controls, ranking: { ...controls, exclude, count: Math.max(1, count) }, pins };
  }

  /** Tells the articles that share a value with the current one in each of the placement's `same` fields that it has. */
  private sameness({ clicks }: Query, placement: string | undefined): Controls['filter'] {
    const names = this.rules.placements.get(placement!)?.same;
    const current = names && clicks.length > 0 ? this.catalogue.factsOf(clicks.at(-1)!.article) : undefined;
    if (!current) return undefined;
    const wanted = names!
      .map((name) => ({ name, values: valuesOf(current, name) }))
      .filter(({ values }) => values.length > 0);
    return (article) => {
      const facts = this.catalogue.factsOf(article);
      return (
        !!facts && wanted.every(({ name, values }) => valuesOf(facts, name).some((value) => values.includes(value)))
      );
    };
  }

  /** Each pin takes the first of its articles that the list could hold, and its own slot or the next free one. */
  private pinsFor(query: Query, { pins }: ActiveRules, controls: Controls): Map<number, LiveArticle> {
    const placed = new Map<number, LiveArticle>();
    let list: Recommendation = { source: 'model', items: [] };
    let index = 0;
    for (const pin of pins) {
      index = Math.max(index, pin.rule.position! - 1);
      if (index >= controls.count) break;
      list = filled(query, list, this.articlesOf(pin, controls), { ...controls, count: placed.size + 1 });
      if (list.items.length > placed.size) placed.set(index++, list.items.at(-1)!.article);
    }
    return placed;
  }

  private *articlesOf(pin: CompiledRule, { candidates }: Controls): Generator<LiveArticle> {
    for (const id of this.pinnable.get(pin)?.map(({ id }) => id) ?? idsIn(pin.rule.articles)) {
      const article = this.context.find(id);
      const facts = article && this.catalogue.factsOf(article);
      if (facts && this.rules.matching(facts).includes(pin) && (candidates?.includes(id) ?? true)) yield article;
    }
  }

  private index(articles: readonly Article[], isWhole: boolean): void {
    if (isWhole) {
      const searching = this.rules.rules.filter(
        ({ rule }) => rule.action === 'pin' && idsIn(rule.articles).length === 0,
      );
      this.pinnable = new Map(searching.map((pin) => [pin, []]));
    }
    const changed = new Set(this.pinnable.size > 0 ? articles.map(({ id }) => id) : []);
    for (const [pin, known] of this.pinnable) {
      const selected = [...known.filter(({ id }) => !changed.has(id)), ...articles.filter(pin.selects)];
      this.pinnable.set(pin, selected.sort(newestFirst).slice(0, PIN_SEARCH.among));
    }
  }
}

/** The ranked items with the pinned ones in their slots. A pinned item has the score of the one below it. */
export function withPins(query: Query, ranked: Recommendation, { controls, pins }: Plan): readonly PinnedItem[] {
  if (pins.size === 0) return ranked.items;
  const pinned = { ...ranked, items: Array.from(pins.values(), (article) => ({ article, score: 0 })) };
  const fitting = filled(
    query,
    pinned,
    ranked.items.map(({ article }) => article),
    controls,
  ).items;
  const items: PinnedItem[] = ranked.items.filter(({ article }) => fitting.some((item) => item.article === article));
  for (const [index, article] of pins) {
    const score = (items[index] ?? items.at(-1))?.score ?? 0;
    items.splice(index, 0, { article, score, pinned: true, ...(controls.explain && { reasons: {} }) });
  }
  return items;
}
