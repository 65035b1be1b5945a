import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, Random } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { ingest, Recommender, report } from '../../src/index.ts';
import { simulateNewsroom } from '../../src/simulator/index.ts';
import { CLI } from '../cli.ts';

export const START = Date.UTC(2025, 2, 3);
export const at = (hours) => new Date(START + Math.round(hours * HOUR)).toISOString();

/** Settings under which no network is loaded. */
export const BASELINE = { workspace: { ranker: 'co-occurrence' }, replay: { rankers: ['co-occurrence'] } };
export const SMALL_ACR = { acr: { epochs: 0, dimension: 8, wordDimension: 8, filters: 4 } };

export const SMALL_DAINN = { rankers: { dainn: { size: 8, units: 8, hidden: [16] } } };

export function jsonLines(rows) {
  const path = join(scratchFolder(), 'rows.jsonl');
  writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  return path;
}

export const add = (dir, kind, rows, options = {}) => ingest(kind, { dir, files: [jsonLines(rows)], ...options });

/** A simulated newsroom as rows of files, with random vectors. */
export function newsroom(options) {
  const simulated = simulateNewsroom({ start: START, archive: 150, bodyWords: 20, ...options });
  const articles = [...simulated.articles()].map(({ id, publishedAt, ...rest }) => ({
    article_id: id,
    published_at: publishedAt,
    ...rest,
  }));
  const clicks = [...simulated.hours()].flatMap((hour) =>
    hour.clicks.map(({ time, articleId, sessionId, userId, context }) => ({
      timestamp: time,
      article_id: articleId,
      session_id: sessionId,
      user_id: userId,
      ...context,
    })),
  );
  const vectors = (dimension) => {
    const random = new Random(dimension);
    return articles.map(({ article_id }) => ({
      article_id,
      embedding: Array.from({ length: dimension }, () => random.normal()),
    }));
  };
  const between = (from, to) =>
    clicks.filter(({ timestamp }) => timestamp >= START + from * HOUR && timestamp < START + to * HOUR);
  return { articles, clicks, vectors, between };
}

/** A session a minute between two hours, each of which reads `ids` in turn. */
export function sessions(from, to, ids = ['a', 'b']) {
  return Array.from({ length: Math.round((to - from) * 60) }, (_, minute) =>
    ids.map((article_id, place) => ({
      timestamp: at(from + minute / 60 + place / 3600),
      article_id,
      session_id: `s${from}-${minute}`,
    })),
  ).flat();
}

export function copyOf(dir) {
  const copy = scratchFolder();
  cpSync(dir, copy, { recursive: true });
  return copy;
}

export function manifestOf(dir) {
  const names = readdirSync(join(dir, 'manifests')).filter((name) => name.endsWith('.json'));
  return JSON.parse(readFileSync(join(dir, 'manifests', names.sort().at(-1)), 'utf8'));
}

/** The rows of hourly.csv in `out`, without the seconds, which no rerun repeats. */
export function figuresIn(out) {
  const [header, ...rows] = readFileSync(join(out, 'hourly.csv'), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((cells) =>
    Object.fromEntries(header.map((name, place) => [name, cells[place]]).filter(([name]) => name !== 'seconds')),
  );
}

export async function figuresOf(dir) {
  const out = scratchFolder();
  await report({ dir, out });
  return figuresIn(out);
}

export async function ask(dir, request = {}) {
  const recommender = await Recommender.open({ dir });
  try {
    const answer = await recommender.recommend(request);
    return { ...answer, ids: answer.items.map(({ article_id }) => article_id) };
  } finally {
    recommender[Symbol.dispose]();
  }
}

/** Starts the CLI. A killed process leaves its temporary folder, so it is given one that the test deletes. */
export function start(...args) {
  const env = { ...process.env, TMPDIR: scratchFolder() };
  const child = spawn(process.execPath, [CLI, ...args], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const ended = new Promise((resolve) => child.on('close', (status, signal) => resolve({ status, signal, stderr })));
  return { child, ended };
}
