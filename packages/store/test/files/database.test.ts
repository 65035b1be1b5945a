import { Database } from '@nextread/store/files';

test('a result that fails partway is not taken for a whole one', async () => {
  using database = await Database.open({ memoryMegabytes: 128 });
  async function rowsOf(value, size = 1_000_000) {
    let rows = 0;
    for await (const chunk of database.chunks(`SELECT ${value} FROM range(${size})`)) rows += chunk.rowCount;
    return rows;
  }
  await expect(rowsOf(`CASE range WHEN 900000 THEN error('planted') ELSE range END`)).rejects.toThrow('planted');
  expect([await rowsOf('range'), await rowsOf('range', 0)]).toEqual([1_000_000, 0]);
});

test('a reader that stops early leaves the database free for the next statement', async () => {
  using database = await Database.open({ memoryMegabytes: 128 });
  for await (const [first] of database.rows('FROM range(1000000)')) if (first >= 0) break;
  expect(await database.count('range(3)')).toBe(3);
});
