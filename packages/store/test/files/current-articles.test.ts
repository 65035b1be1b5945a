import { currentArticles } from '../../src/files/articles.ts';
import { Database } from '../../src/files/database.ts';

test('the current versions of a catalogue are found in less memory than it takes', async () => {
  const articles = 600_000;
  using database = await Database.open({ memoryMegabytes: 128 });
  // Each article has two rows of one date, so only their order tells which is current.
  const rows = `(SELECT md5((range // 2)::VARCHAR) AS article_id, 0 AS source_file, range AS source_row,
    1700000000000 AS updated_at, false AS withdrawn FROM range(${2 * articles}))`;
  const later = `${currentArticles(rows, 'false')} WHERE source_row % 2 = 1 AND NOT withdrawn AND withdrawn_at > 0`;
  expect(await database.count(later)).toBe(articles);
});
