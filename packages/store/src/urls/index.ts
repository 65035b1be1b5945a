export { hostOf, lookupKeys, normaliseUrl } from './normalise.ts';
