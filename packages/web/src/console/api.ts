/** The server's routes. Paths are relative to the page. */
import type { ArticleSummary, Choices, Overview, Preview } from '@nextread/serving/console';
import type { GroupResult } from '@nextread/serving/experiments';
import type { Released } from '@nextread/serving/models';
import type { Why, WhyRequest } from '@nextread/serving/recommender';
import type { Placement, Rule } from '@nextread/serving/rules';
import type { ExperimentDesign } from '@nextread/store/workspace';

export interface Definitions {
  readonly rules: Rule;
  readonly placements: Placement;
}
export type Kind = keyof Definitions;
type Named<Definition> = Definition & { readonly name: string };

export interface Change {
  readonly time: string;
  readonly kind: Kind;
  readonly name: string;
  readonly before: Definitions[Kind] | null;
  readonly after: Definitions[Kind] | null;
}

export type ArticleState = Why & Partial<Record<'title' | 'url' | 'category' | 'published_at', string>>;

/** The server does not take the key. */
export class KeyRefused extends Error {}

function queryOf(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given)}`;
}

export class Api {
  constructor(private readonly key: string) {}

  private async send<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    // No key has any other character, and a header cannot carry them all.
    if (!/^[!-~]+$/.test(this.key)) throw new KeyRefused('That is not the write key.');
    const headers = { authorization: `Bearer ${this.key}` };
    const response = await fetch(`v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      cache: 'no-store',
    }).catch(() => Promise.reject(new Error('The server cannot be reached.')));
    if (response.status === 401) throw new KeyRefused('That is not the write key.');
    if (response.status === 403)
      throw new KeyRefused('That key can only ask for lists. The console needs the write key.');
    if (response.ok) return response.json();
    // A proxy's error page is not JSON.
    const { error = `The server answered with the status ${response.status}.` } = await response
      .json()
      .catch(() => ({}));
    throw new Error(error);
  }

  overview = () => this.send<Overview>('GET', 'console/overview');
  choices = () => this.send<Choices>('GET', 'console/choices');
  preview = (list: WhyRequest) => this.send<Preview>('GET', `console/preview${queryOf(list)}`);
  article = (id: string, list: WhyRequest) =>
    this.send<ArticleState>('GET', `articles/${encodeURIComponent(id)}${queryOf(list)}`);
  startExperiment = (design: ExperimentDesign) => this.send('POST', 'experiments', design);
  stopExperiment = () => this.send('DELETE', 'experiments/running');
  release = (job: 'rollback' | 'promote') => this.send<Released>('POST', `model/${job}`);

  async search(q: string): Promise<ArticleSummary[]> {
    return (await this.send<{ articles: ArticleSummary[] }>('GET', `console/search${queryOf({ q })}`)).articles;
  }

  /** Resolves to a look-up of these articles, which gives any other as a bare id. */
  async titles(ids: readonly string[]): Promise<(id: string) => ArticleSummary> {
    const wanted = [...new Set(ids)];
    const { articles = [] } =
      wanted.length > 0 ? await this.send<{ articles: ArticleSummary[] }>('POST', 'console/titles', wanted) : {};
    const byId = new Map(articles.map((article) => [article.id, article]));
    return (id) => byId.get(id) ?? { id };
  }

  async experiments(): Promise<GroupResult[]> {
    return (await this.send<{ groups: GroupResult[] }>('GET', 'experiments')).groups;
  }

  async changes(): Promise<Change[]> {
    return (await this.send<{ changes: Change[] }>('GET', 'changes')).changes;
  }

  async list<One extends Kind>(kind: One): Promise<Map<string, Definitions[One]>> {
    const answer = await this.send<Record<One, Named<object>[]>>('GET', kind);
    return new Map(answer[kind].map(({ name, ...definition }) => [name, definition as Definitions[One]]));
  }

  /** Stores a rule or a placement, or with null deletes it. It resolves to the definition as the server has stored it. */
  async set(kind: Kind, name: string, definition: Definitions[Kind] | null): Promise<Definitions[Kind] | null> {
    const path = `${kind}/${encodeURIComponent(name)}`;
    const { name: _, ...stored } = await this.send<Named<object>>(
      definition ? 'PUT' : 'DELETE',
      path,
      definition ?? undefined,
    );
    return definition && stored;
  }
}
