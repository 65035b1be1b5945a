import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE } from '@nextread/shared';
import type { Newsroom } from './newsroom.ts';

/** The number of characters in each write. */
const CHUNK_LENGTH = 1 << 16;

function* inChunks(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** No simulated value holds a comma or a quote, so none is quoted. */
function* clickLines(newsroom: Newsroom): Generator<string> {
  yield 'timestamp,article_id,session_id,user_id,device,region,referrer';
  for (const { start, clicks } of newsroom.hours()) {
    // Formatting a date costs more than simulating a click, so it is done once an hour.
    const hour = new Date(start).toISOString().slice(0, -'00:00.000Z'.length);
    for (const { time, articleId, sessionId, userId = '', context } of clicks) {
      const minutes = String(Math.floor((time - start) / MINUTE)).padStart(2, '0');
      const milliseconds = String((time - start) % MINUTE).padStart(5, '0');
      const timestamp = `${hour}${minutes}:${milliseconds.slice(0, 2)}.${milliseconds.slice(2)}Z`;
      yield `${timestamp},${articleId},${sessionId},${userId},${context.device},${context.region},${context.referrer}`;
    }
  }
}

function* articleLines(newsroom: Newsroom): Generator<string> {
  for (const { id, publishedAt, ...columns } of newsroom.articles()) {
    yield JSON.stringify({ article_id: id, published_at: new Date(publishedAt!).toISOString(), ...columns });
  }
}

/** Writes a simulated newsroom's clicks as CSV and its articles as JSON Lines, and returns the two paths. */
export async function writeNewsroom(newsroom: Newsroom, folder: string): Promise<{ clicks: string; articles: string }> {
  const paths = { clicks: join(folder, 'clicks.csv'), articles: join(folder, 'articles.jsonl') };
  await mkdir(folder, { recursive: true });
  await writeFile(paths.clicks, inChunks(clickLines(newsroom)));
  await writeFile(paths.articles, inChunks(articleLines(newsroom)));
  return paths;
}
