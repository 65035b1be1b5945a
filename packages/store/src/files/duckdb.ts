/** DuckDB's client. Importing it would have Node scan each of its CommonJS files for exports, which triples its load time. */
import { createRequire } from 'node:module';

export const duckdb: typeof import('@duckdb/node-api') = createRequire(import.meta.url)('@duckdb/node-api');
