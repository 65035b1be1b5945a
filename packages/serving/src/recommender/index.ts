export type { Answer, ListedArticle } from './list.ts';
export * from './recommender.ts';
export * from './similar.ts';
