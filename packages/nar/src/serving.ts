/** What a server needs to decide what is listed. */
export { categoryKey } from './context/articles.ts';
export { type ListingState, type UnlistedReason, whyUnlisted } from './context/listing.ts';
export { SHARED_ID } from './context/shared-ids.ts';
export { filled } from './recommend/recommend.ts';
