import { HOUR } from '@nextread/shared';
import { CLICKS_PER_PART, clickHours } from '../../src/files/click-hours.ts';
import { Database } from '../../src/files/database.ts';

const BUSY = 2.5 * CLICKS_PER_PART;
/** Three clicks in one hour, and then a busy one. Each click's article is its number. */
const CLICKS = `(
  SELECT range AS source_row, 0 AS source_file, range::VARCHAR AS article_id, 's' AS session_id, (range % 3)::VARCHAR AS device,
    CASE WHEN range < 3 THEN range ELSE ${HOUR} + range // 7 END AS timestamp,
    ${['user_id', 'click_id', 'request_id', 'platform', 'os', 'country', 'region', 'city', 'referrer'].map((name) => `NULL::VARCHAR AS ${name}`)}
  FROM range(${3 + BUSY}))`;

test.each([undefined, 'source_row'])('an hour that is fetched in parts comes whole and in order (%s)', async (rank) => {
  using database = await Database.open({ memoryMegabytes: 128 });
  const hours = [];
  for await (const hour of clickHours(database, CLICKS, rank)) hours.push(hour);
  expect(hours.map(({ start, clicks }) => [start, clicks.length])).toEqual([
    [0, 3],
    [HOUR, BUSY],
  ]);
  const misplaced = hours.flatMap(({ clicks }) => clicks).findIndex(({ articleId }, at) => articleId !== String(at));
  expect(misplaced).toBe(-1);
});
