export * from './embeddings.ts';
export * from './snapshot.ts';
