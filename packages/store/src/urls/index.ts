export { hostOf, lookupKeys, normaliseUrl, unmatchedId } from './normalise.ts';
