import type { Answer } from '../recommender/list.ts';
import type { RecommendationService } from '../recommender/service.ts';
import type { WhyRequest } from '../recommender/why.ts';

export interface Preview extends Omit<Answer, 'items'> {
  /** `boost` is the product of the factors of the rules that boost it. */
  readonly items: readonly (Answer['items'][number] & { readonly boost: number })[];
}

/** The list that a new reader would get, with reasons. It is not logged or counted, and gives no slot to a new article. */
export async function preview(service: RecommendationService, { after, placement }: WhyRequest): Promise<Preview> {
  const session = after === undefined ? [] : [after];
  const options = { placement, explain: true };
  await service.prepare(session, options);
  service.tick();
  const query = service.queryOf(session);
  const rules = service.editorial.activeFor(query, placement);
  const answer = await service.answer(query, options)();
  const boostOf = (id: string) => rules.factorOf(service.catalogue.get(id) ?? { id });
  return { ...answer, items: answer.items.map((item) => ({ ...item, boost: boostOf(item.article_id) })) };
}
