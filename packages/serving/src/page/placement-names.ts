import type { RuleSet } from '../rules/rule-set.ts';

const MAX_UNDEFINED = 32;

/** Anyone can make up a placement's name, and each gets statistics of its own. So only the first few such names are kept. */
export class PlacementNames {
  private readonly undefinedNames = new Set<string>();

  /** `name`, if an editor has used it or there is room for it. */
  admit(name: string | undefined, { placements, rules }: RuleSet): string | undefined {
    if (name === undefined || placements.has(name) || this.undefinedNames.has(name)) return name;
    if (rules.some(({ rule }) => rule.placements?.includes(name))) return name;
    if (this.undefinedNames.size >= MAX_UNDEFINED) return undefined;
    this.undefinedNames.add(name);
    return name;
  }
}
