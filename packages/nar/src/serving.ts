/** What a server needs to decide what is listed, and to index the catalogue. */
export { ensureCapacity } from './collections/capacity.ts';
export { KeyIndex } from './collections/key-index.ts';
export { highest } from './collections/select.ts';
export { type ListingState, type UnlistedReason, whyUnlisted } from './context/listing.ts';
export { SHARED_ID } from './context/shared-ids.ts';
export { filled } from './recommend/recommend.ts';
