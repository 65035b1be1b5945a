export type { Answer, ListedArticle } from './list.ts';
export * from './recommender.ts';
export * from './similar.ts';
export type { Why, WhyRequest } from './why.ts';
