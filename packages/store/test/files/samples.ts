import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, resolveSettings } from '@nextread/shared';
import { Database, literal, openClicks, readArticles } from '@nextread/store/files';
import { scratchFolder } from '../../../shared/test/scratch.ts';

export function save(content, name = 'data.csv', folder = scratchFolder()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export async function saveParquet(query) {
  const path = join(scratchFolder(), 'data.parquet');
  using database = await Database.open({ memoryMegabytes: 128 });
  await database.run(`COPY (${query}) TO ${literal(path)}`);
  return path;
}

export const jsonLines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export async function readLog(paths, settings = {}, filter = {}) {
  using log = await openClicks([paths].flat(), resolveSettings(settings), filter);
  const hours = [];
  for await (const hour of log.hours()) hours.push(hour);
  return { ...log, hours, clicks: hours.flatMap((hour) => hour.clicks), articles: log.impliedArticles };
}

export const clicksIn = async (paths, settings?, filter?) => (await readLog(paths, settings, filter)).clicks;

export const articlesIn = async (paths, settings = {}) =>
  (await readArticles([paths].flat(), resolveSettings(settings))).articles;

/** The message of the `InputError` with which `reading` fails. */
export async function refusal(reading) {
  await expect(reading).rejects.toBeInstanceOf(InputError);
  return reading.catch((error) => error.message);
}
