/** The answer to "why is this article never shown?". */
import { type UnlistedReason, whyUnlisted } from '@nextread/nar/serving';
import type { Article } from '@nextread/shared';
import { isoTime } from '../models/open-workspace.ts';
import type { Rule } from '../rules/definitions.ts';
import type { RecommendationService } from './service.ts';

export interface WhyRequest {
  /** The article whose page the list is on. Unset, it is the list for a reader with no session. */
  readonly after?: string | undefined;
  readonly placement?: string | undefined;
}

export interface Why {
  readonly article_id: string;
  readonly listable: boolean;
  /** Where it is not listable: the cause in one word, and in a sentence. */
  readonly reason?: UnlistedReason | 'banned';
  readonly why?: string;
  /** Where it is: its place in a list of `among`, or null if it is not in that. */
  readonly rank?: number | null;
  readonly among?: number;
  /** Every rule that selects it, and whether that holds for this list. */
  readonly rules: readonly (Rule & { readonly name: string; readonly active: boolean })[];
}

/** How long a list an article is looked for in. */
const DEPTH = 200;

const SENTENCES: Record<UnlistedReason, (article: Article | undefined) => string> = {
  unknown: (article) =>
    `The catalogue has no article with this id.${article?.withdrawn ? ' If it arrives, it will be withdrawn.' : ''}`,
  withdrawn: () => 'It has been withdrawn.',
  expired: (article) => `It expired at ${isoTime(article?.expiresAt)}.`,
  embargoed: (article) => `It is under embargo until ${isoTime(article?.publishedAt)}.`,
};

export async function why(
  service: RecommendationService,
  name: string,
  { after, placement }: WhyRequest,
): Promise<Why> {
  const session = after === undefined ? [] : [after];
  const options = { placement, count: DEPTH };
  await service.prepare(session, options);
  const id = (await service.resolve(name)) ?? name;
  service.tick();
  const { context, catalogue, editorial } = service;
  const query = service.queryOf(session);
  const article = catalogue.get(id);
  const facts = article ?? { id };
  const active = editorial.activeFor(query, placement).selecting(facts);
  const rules = editorial.rules
    .matching(facts)
    .map((one) => ({ name: one.name, ...one.rule, active: active.includes(one) }));

  const known = context.find(id);
  const reason = known ? whyUnlisted(known, context) : 'unknown';
  if (reason) return { article_id: id, listable: false, reason, why: SENTENCES[reason](article), rules };
  const ban = active.find(({ rule }) => rule.action === 'ban');
  if (ban) {
    const sentence = `It is banned by the rule ${JSON.stringify(ban.name)}${ban.rule.until ? ` until ${ban.rule.until}` : ''}.`;
    return { article_id: id, listable: false, reason: 'banned', why: sentence, rules };
  }
  const { items } = await service.answer(query, options)();
  const rank = items.findIndex(({ article_id }) => article_id === id) + 1 || null;
  return { article_id: id, listable: true, rank, among: items.length, rules };
}
