/** Which rules hold for a request, and what they do to each article. */
import type { Article } from '@nextread/shared';
import { type Editorial, editorialOf, type Workspace } from '@nextread/store/workspace';
import type { Placement, Rule } from './definitions.ts';
import { idsIn, matcherOf } from './selector.ts';

export interface CompiledRule {
  readonly name: string;
  readonly rule: Rule;
  readonly selects: (article: Article) => boolean;
  readonly holdsBeside: (current: Article | undefined) => boolean;
  readonly from: number;
  readonly until: number;
}

/** How many combinations of a placement and a current article, and how many of rules, are remembered. */
const MOST_CACHED = 10_000;
const NO_ARTICLE: Article = { id: '' };

function compile([name, definition]: Editorial['rules'][number]): CompiledRule {
  const rule = definition as Rule;
  const isBeside = rule.on && matcherOf(rule.on);
  return {
    name,
    rule,
    selects: matcherOf(rule.articles),
    holdsBeside: (current) => !isBeside || (current !== undefined && isBeside(current)),
    from: rule.from === undefined ? -Infinity : Date.parse(rule.from),
    until: rule.until === undefined ? Infinity : Date.parse(rule.until),
  };
}

/** The rules that hold for some requests. */
export class ActiveRules {
  /** In order of position, and then of age. */
  readonly pins: readonly CompiledRule[];
  readonly hasBans: boolean;
  readonly hasBoosts: boolean;
  readonly greatestBoost: number;
  /** The articles that are boosted by id. They are candidates even where retrieval would not find them. */
  readonly boostedIds: readonly string[];
  /** An edit replaces an article's object, and so its entry. */
  private readonly factors = new WeakMap<Article, number>();

  constructor(
    readonly rules: readonly CompiledRule[],
    private readonly matching: (article: Article) => readonly CompiledRule[],
  ) {
    const ofAction = (action: Rule['action']) => rules.filter(({ rule }) => rule.action === action);
    this.pins = ofAction('pin').sort((a, b) => a.rule.position! - b.rule.position!);
    this.hasBans = ofAction('ban').length > 0;
    this.hasBoosts = ofAction('boost').length > 0;
    this.greatestBoost = Math.max(1, ...ofAction('boost').map(({ rule }) => rule.factor!));
    this.boostedIds = ofAction('boost').flatMap(({ rule }) => (rule.factor! > 1 ? idsIn(rule.articles) : []));
  }

  /** The rules among these that select `article`. */
  selecting(article: Article): CompiledRule[] {
    return this.matching(article).filter((rule) => this.rules.includes(rule));
  }

  /** The product of an article's boosts, or 0 if it is banned. */
  factorOf(article: Article): number {
    return this.factors.getOrInsertComputed(article, () =>
      this.selecting(article).reduce(
        (product, { rule }) => (rule.action === 'ban' ? 0 : product * (rule.factor ?? 1)),
        1,
      ),
    );
  }
}

/** One version of the rules and placements. A request costs a few look-ups, however many rules there are. */
export class RuleSet {
  readonly rules: readonly CompiledRule[];
  readonly placements: ReadonlyMap<string, Placement>;
  /** The placements that any rule names. To the rules, all others are alike. */
  private readonly named: ReadonlySet<string>;
  private readonly matches = new WeakMap<Article, CompiledRule[]>();
  private readonly byNames = new Map<string, ActiveRules>();
  /** By placement and current article. It is right from `from` until `until`, when no rule begins or ends. */
  private cache = { from: 0, until: 0, active: new Map<string | undefined, WeakMap<Article, ActiveRules>>() };

  constructor({ rules, placements }: Editorial) {
    this.rules = rules.map(compile);
    this.placements = new Map(placements as [string, Placement][]);
    this.named = new Set(this.rules.flatMap(({ rule }) => rule.placements ?? []));
  }

  active(present: number, placement: string | undefined, current: Article | undefined): ActiveRules {
    if (present < this.cache.from || present >= this.cache.until) this.startPeriod(present);
    const box = placement !== undefined && this.named.has(placement) ? placement : undefined;
    const beside = this.cache.active.getOrInsertComputed(box, () => new WeakMap());
    return beside.getOrInsertComputed(current ?? NO_ARTICLE, () => this.select(present, box, current));
  }

  private startPeriod(present: number): void {
    const changes = this.rules.flatMap(({ from, until }) => [from, until]);
    const from = Math.max(...changes.filter((time) => time <= present));
    this.cache = { from, until: Math.min(...changes.filter((time) => time > present)), active: new Map() };
  }

  private select(present: number, placement: string | undefined, current: Article | undefined): ActiveRules {
    const rules = this.rules.filter(
      ({ rule: { placements }, from, until, holdsBeside }) =>
        from <= present && present < until && (!placements || placements.includes(placement!)) && holdsBeside(current),
    );
    const key = rules.map(({ name }) => name).join('\0');
    if (this.byNames.size >= MOST_CACHED) this.byNames.clear();
    return this.byNames.getOrInsertComputed(key, () => new ActiveRules(rules, (article) => this.matching(article)));
  }

  /** Every rule that selects `article`, whether or not it holds now. */
  matching(article: Article): readonly CompiledRule[] {
    const { matches, rules } = this;
    if (!matches.has(article))
      matches.set(
        article,
        rules.filter(({ selects }) => selects(article)),
      );
    return matches.get(article)!;
  }
}

/** Tells the articles that are banned beside `current`, in a list that is no placement's. */
export function bansBeside(workspace: Workspace, current: Article, present: number): (article: Article) => boolean {
  const active = new RuleSet(editorialOf(workspace.manifest)).active(present, undefined, current);
  return (article) => active.factorOf(article) === 0;
}
