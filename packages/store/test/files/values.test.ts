/** What other tools write is read as they meant it, or refused. It is never stored as something else. */
import { resolveSettings } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import {
  ARTICLES,
  Database,
  describeSummary,
  findFiles,
  readArticles,
  readEmbeddings,
  stageFiles,
} from '@nextread/store/files';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { articlesIn, clicksIn, jsonLines, readLog, refusal, save, saveParquet } from './samples.ts';

const NOON = Date.UTC(2026, 2, 14, 12);
/** One click at noon UTC, from PyArrow with `use_deprecated_int96_timestamps`. DuckDB cannot write that type. */
const INT96_PARQUET = `
  UEFSMRUAFSQVJCwVAhUAFQYVBhwAAAACAAAAAgEAgKdISicAALqNJQAVABUWFRYsFQIVABUGFQYcAAAAAgAAAAIBAQAAAHMVABUWFRYsFQIVABUG
  FQYcAAAAAgAAAAIBAQAAAGEVBBlMNQAYBnNjaGVtYRUGABUGJQIYCXRpbWVzdGFtcAAVDCUCGAd1c2VyX2lkJQBMHAAAABUMJQIYCmFydGljbGVf
  aWQlAEwcAAAAFgIZHBk8JgAcFQYZJQYAGRgJdGltZXN0YW1wFQAWAhZKFkomCEkcFQAVABUCADwpBhkmAAIAAAAmABwVDBklBgAZGAd1c2VyX2lk
  FQAWAhY8FjwmUkkcFQAVABUCADwWAhkGGSYAAgAAACYAHBUMGSUGABkYCmFydGljbGVfaWQVABYCFjwWPCaOAUkcFQAVABUCADwWAhkGGSYAAgAA
  ABbCARYCJggWwgEAKCBwYXJxdWV0LWNwcC1hcnJvdyB2ZXJzaW9uIDI1LjAuMRk8HAAAHAAAHAAAACUBAABQQVIx`;
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;

/** Some columns of the staged articles, in the order read. */
async function staged(path, columns, input = {}) {
  const settings = resolveSettings({ input });
  using database = await Database.open(settings.input);
  const [{ table }] = await stageFiles(database, findFiles([path]), [ARTICLES], settings);
  return await database.all(`SELECT ${columns} FROM ${table} ORDER BY source_file, source_row`);
}

/** What each of `cells` becomes in `column` of a CSV file. */
async function valuesOf(column, cells, result = column) {
  const rows = cells.map((cell, id) => `${id},${quote(cell)}`);
  const values = await staged(save(`article_id,${column}\n${rows.join('\n')}`), `${result} AS value`);
  return Object.fromEntries(values.map(({ value }, at) => [cells[at], value]));
}
const all = (value, cells) => Object.fromEntries(cells.map((cell) => [cell, value]));

describe('none and never', () => {
  const NONE = ['NULL', '\\N', 'nan', 'NaT', '<NA>', 'None', '(not set)', '<nil>', '#N/A', '[]'];

  test.each(['title', 'category', 'tags', 'url'])('in %s', async (column) => {
    expect(await valuesOf(column, NONE)).toEqual(all(null, NONE));
  });

  test('as a date', async () => {
    const never = [
      ...NONE,
      ...['0000-00-00 00:00:00', '0001-01-01T00:00:00Z', '9999-12-31 23:59:59', '1970-01-01 00:00:00', '1899-12-30'],
      ...['infinity', '-infinity', 'Never', '0', '-1', '253402300799', '-9223372036854775808'],
    ];
    expect(await valuesOf('expires_at', never)).toEqual(all(null, never));
    const typed = await saveParquet(`SELECT 1 AS article_id, 'infinity'::TIMESTAMPTZ AS expires_at`);
    expect(await staged(typed, 'expires_at')).toEqual([{ expires_at: null }]);
  });

  test('as an id, while NA is a country', async () => {
    const rows = ['\\N,NA,a', '00000000-0000-0000-0000-000000000000,(not set),b', 'u,NO,NULL', 'u,NO,(not set)'];
    const { clicks, summary } = await readLog(
      save(`timestamp,session_id,user_id,country,article_id\n${rows.map((row) => `${NOON},s,${row}`).join('\n')}`),
    );
    expect(clicks.map(({ articleId, userId, context }) => [articleId, userId, context])).toEqual([
      ['a', undefined, { country: 'NA' }],
      ['b', undefined, {}],
    ]);
    expect(summary).toEqual({ kind: 'clicks', files: 1, rows: 4, kept: 2, dropped: { 'no article': 2 } });
  });
});

describe('ids', () => {
  test('that a data frame wrote as floats are whole again', async () => {
    const ids = ['31.0', '2.0000031E7', '31.5', '031.0', 'v1.0'];
    const rows = ids.map((id, at) => `${NOON + at},${id},${id}`);
    const clicks = await clicksIn(save(`timestamp,user_id,article_id\n${rows.join('\n')}`));
    const expected = ['31', '20000031', '31.5', '031.0', 'v1.0'];
    expect(clicks.map(({ articleId, userId }) => [articleId, userId])).toEqual(expected.map((id) => [id, id]));
  });

  test('with a fraction keep every digit in JSON, and are refused once rounded', async () => {
    const ids = ['987654321.1773489600', '987654321.1773489601'];
    const rows = ids.map(
      (id) => `{"note": "1, \\"2\\"", "ok": true, "timestamp": ${NOON}, "ga": {"cid": ${id}}, "article_id": "a"}`,
    );
    for (const text of [rows.join('\n'), `{"rows": [${rows}]}`]) {
      const clicks = await clicksIn(save(text), { input: { columns: { user_id: 'ga.cid' } } });
      expect(clicks.map(({ userId }) => userId)).toEqual(ids);
    }
    const typed = await saveParquet(`SELECT ${NOON} AS timestamp, ${ids[0]}::DOUBLE AS user_id, 'a' AS article_id`);
    expect(await refusal(clicksIn(typed))).toMatch('was rounded');
  });
});

test('an archive dated in Unix seconds or milliseconds', async () => {
  const times = [Date.UTC(1912, 3, 15), Date.UTC(1963, 10, 22), Date.UTC(1974, 7, 9), NOON];
  const cells = [...times, ...times.map((time) => time / 1000), Date.UTC(1970, 2, 1)].map(String);
  const values = await valuesOf('published_at', cells);
  expect(cells.map((cell) => values[cell])).toEqual([...times, ...times, Date.UTC(1970, 2, 1)]);
});

test('a Parquet instant in nanoseconds stays an instant, and a variant is read as the value that it holds', async () => {
  const path = await saveParquet(`
    SELECT '2026-03-14 12:00:00.123456789+00'::TIMESTAMPTZ_NS AS timestamp, 's'::VARIANT AS session_id,
      {story: 'a'}::VARIANT AS page`);
  const settings = { timezone: 'Asia/Tokyo', input: { columns: { article_id: 'page.story' } } };
  expect(await clicksIn(path, settings)).toMatchObject([
    { time: Date.UTC(2026, 2, 14, 12, 0, 0, 123), sessionId: 's', articleId: 'a' },
  ]);
});

test("a Parquet number keeps its value in a site's own column", async () => {
  const path = await saveParquet(`
    SELECT 'a' AS article_id, 0.25::DECIMAL(2, 2) AS share, (-0.5)::DECIMAL(2, 2) AS change, 16777216::FLOAT AS views`);
  expect((await articlesIn(path))[0].fields).toEqual({ share: 0.25, change: -0.5, views: 16777216 });
});

test('rows under a key are read when only the closing brackets are on a second line', async () => {
  expect(await articlesIn(save('{"rows":[{"article_id":"a"}\n]}'))).toMatchObject([{ id: 'a' }]);
});

test("Spark's INT96 is an instant, and a plain Parquet time is local", async () => {
  const spark = save(Buffer.from(INT96_PARQUET, 'base64'));
  const local = await saveParquet(
    `SELECT TIMESTAMP '2026-03-14 21:00' AS timestamp, 's' AS user_id, 'b' AS article_id`,
  );
  expect((await clicksIn([spark, local], { timezone: 'Asia/Tokyo' })).map(({ time }) => time)).toEqual([NOON, NOON]);
});

describe('lists', () => {
  const LISTS = [
    ...['["arts", "city hall"]', "['arts', 'city hall']", "['arts' 'city hall']", '[arts, city hall]'],
    ...["('arts', 'city hall')", "{'arts', 'city hall'}", '{arts,"city hall",NULL}', 'c("arts", "city hall")'],
    ...['WrappedArray(arts, city hall)', "array(['arts', 'city hall'], dtype=object)", 'arts|city hall'],
    ...['a:2:{i:0;s:4:"arts";i:1;s:9:"city hall";}', '[{"id": 1, "name": "arts"}, {"id": 2, "name": "city hall"}]'],
  ];

  test('of tags and of categories, in any spelling', async () => {
    expect(await valuesOf('tags', LISTS)).toEqual(all(['arts', 'city hall'], LISTS));
    for (const column of ['category', 'categories'])
      expect(await valuesOf(column, LISTS, '[category] || categories')).toEqual(
        all(['arts', 'arts', 'city hall'], LISTS),
      );
  });

  test('one category is no list, whatever its name', async () => {
    const names = ['Arts, film and books', 'Food &amp; drink', 'Sport (local)'];
    expect(await valuesOf('category', names, '{category: category, categories: categories}')).toEqual(
      Object.fromEntries(names.map((category) => [category, { category, categories: null }])),
    );
  });

  test('of numbers, in any brackets or as columns', async () => {
    const spellings = [
      ...[
        '[0.5 -2. 3e0]',
        '[ 0.5\n -2.0  3.0 ]',
        '(0.5, -2, 3)',
        '{0.5,-2,3}',
        '0.5 -2 3',
        '0.5,-2,3',
        '[[0.5, -2, 3]]',
      ],
      ...['array([0.5, -2., 3.], dtype=float32)', '[np.float32(0.5), np.float32(-2.0), np.float32(3.0)]'],
    ];
    const files = [
      save(`article_id,embedding\n${spellings.map((cell, id) => `${id},${quote(cell)}`).join('\n')}`),
      save('article_id,0,1,2\nw,0.5, -2,3'),
      save(jsonLines({ article_id: 'j', V3: 3, V1: 0.5, V2: -2 })),
      await saveParquet(`SELECT 0.5 AS dim_0, -2 AS dim_1, 3::FLOAT AS dim_2, 'p' AS article_id`),
    ];
    const { embeddings } = await readEmbeddings(files, resolveSettings());
    expect([...embeddingRows(embeddings)].map(([, vector]) => [...vector])).toEqual(Array(12).fill([0.5, -2, 3]));
  });

  test.each([
    ['article_id,embedding\na,[0.1 0.2 ... 0.9]', 'was shortened with "..."'],
    ['article_id,e0,e1,e2\na,1,,3', 'line 2, column "e0" to "e2"'],
  ])('a vector with numbers missing is refused', async (content, message) => {
    expect(await refusal(readEmbeddings([save(content)], resolveSettings()))).toMatch(message);
  });
});

describe('objects', () => {
  test('that wrap one value give it', async () => {
    const row = {
      article_id: { $oid: 'ab12' },
      title: { rendered: 'Ferry late' },
      category: { id: 4, name: 'local' },
      published_at: { $date: { $numberLong: String(NOON) } },
      image: { title: 'A ferry', url: '/ferry.jpg' },
    };
    expect(await staged(save(jsonLines(row)), Object.keys(row))).toEqual([
      { article_id: 'ab12', title: 'Ferry late', category: 'local', published_at: NOON, image: '/ferry.jpg' },
    ]);
  });

  test('are otherwise refused, until a path names a part', async () => {
    const paths = [
      save(jsonLines({ article_id: 1, title: { en: ['Ferry late'] } })),
      save('article_id,title\n1,"{""en"": [""Ferry late""]}"'),
      await saveParquet(`SELECT 1 AS article_id, {en: ['Ferry late']} AS title`),
    ];
    for (const path of paths) {
      expect(await refusal(staged(path, 'title'))).toMatch(/column "title": .* is an object or a list/);
      expect(await staged(path, 'title', { columns: { title: 'title.en[0]' } })).toEqual([{ title: 'Ferry late' }]);
    }
    expect(await refusal(staged(paths[0], 'title', { columns: { title: 'title.fr' } }))).toMatch(
      'no row has a value at "title.fr"',
    );
  });

  test('text that only starts with a bracket stays', async () => {
    const titles = ['[Live] The count', '{sic}', '[2026]'];
    expect(Object.values(await valuesOf('title', titles))).toEqual(titles);
  });

  const [first, second] = [
    { article_id: 8, title: 'Ferry' },
    { article_id: 9, title: 'Vote' },
  ];
  test.each([
    ['columns', { article_id: { 0: 8, 1: 9 }, title: { 0: 'Ferry', 1: 'Vote' } }],
    ['lists', { article_id: [8, 9], title: ['Ferry', 'Vote'] }],
    ['index', { 0: first, 1: second }],
    ['split', { columns: Object.keys(first), index: [0, 1], data: [first, second].map(Object.values) }],
    ['table', { schema: { fields: [{ name: 'article_id' }] }, data: [first, second] }],
  ])("a data frame's JSON, by %s", async (_, document) => {
    expect(await staged(save(JSON.stringify(document)), 'article_id, title, fields')).toEqual([
      { article_id: '8', title: 'Ferry', fields: null },
      { article_id: '9', title: 'Vote', fields: null },
    ]);
  });
});

test("an article's other plain columns are its fields, alike in every format", async () => {
  const row = { article_id: 'a', paid: true, words: 420, desk: '007', note: null, author: { id: 3 } };
  const paths = [
    save('words,article_id,paid,desk,note,author\n420.0,a,True,007,,"{""id"": 3}"'),
    save(jsonLines(row)),
    await saveParquet(`FROM read_json('${save(jsonLines(row))}')`),
  ];
  for (const path of paths)
    expect(await staged(path, 'fields')).toEqual([
      { fields: '{"author":null,"desk":"007","note":null,"paid":true,"words":420}' },
    ]);
});

describe("numbers in a site's own column", () => {
  const fileOf = (name, cells) => save(`article_id;${name}\n${cells.map((cell, id) => `${id};${cell}`).join('\n')}`);
  const read = async (name, cells) =>
    (await staged(fileOf(name, cells), 'fields')).map(({ fields }) => JSON.parse(fields)?.[name]);

  test.each([
    ['1,420|300|', [1420, 300, undefined]],
    ['1.420|1.425|300', [1420, 1425, 300]],
    ['1.425|300', [1.425, 300]],
    ['1.420|4,5', [1420, 4.5]],
    ['1,420|4.50|12,34,567', [1420, 4.5, 1234567]],
    ["1\u00a0420,5|1'420|１４２０|1,42E+03", [1420.5, 1420, 1420, 1420]],
    ['−3|(3)|3-', [-3, -3, -3]],
    ['1,420|long read', ['1,420', 'long read']],
    ['0,5|007', ['0,5', '007']],
  ])('%s', async (cells, expected) => {
    expect(await read('words', cells.split('|'))).toEqual(expected);
  });

  test('a list of ids is no number', async () => {
    expect(await read('author_ids', ['12,15', '7'])).toEqual(['12,15', 7]);
  });

  test('a column that could be read either way is kept, with a note', async () => {
    const { articles, summary } = await readArticles([fileOf('words', ['1,420', '2,500'])], resolveSettings({}));
    expect(articles[0]!.fields).toEqual({ words: '1,420' });
    expect(describeSummary(summary)).toMatch('column "words" is kept as written, since 1,420 could have');
  });
});

test("an embedding's columns may have decimal commas and typographic minus signs", async () => {
  const { embeddings } = await readEmbeddings([save('article_id;e0;e1\na;0,5;−1,25')], resolveSettings({}));
  expect([...embeddingRows(embeddings)]).toEqual([['a', Float32Array.of(0.5, -1.25)]]);
});

test.each([
  ['a comment', '// export\n{"posts": [{"article_id": 1}]}'],
  ['a trailing comma', '{"posts": [{"article_id": 1},]}'],
])('a JSON document with %s is refused as invalid', async (_, content) => {
  expect(await refusal(staged(save(content), 'title'))).toMatch('line 1: not valid JSON');
});

test('partition folders are columns', async () => {
  const folder = scratchFolder();
  save('article_id,title\n1,a', 'category=city%20hall/paid=true/part-0.csv', folder);
  save('article_id,title\n2,b', 'category=sport/paid=__HIVE_DEFAULT_PARTITION__/part-0.csv', folder);
  expect(await staged(folder, 'category, fields')).toEqual([
    { category: 'city hall', fields: '{"paid":true}' },
    { category: 'sport', fields: null },
  ]);
});

describe('quotes', () => {
  const titlesIn = async (content) => (await staged(save(content), 'title')).map(({ title }) => title);

  test.each(['\t', ',', '|'])('a stray one swallows no rows set off by %j', async (delimiter) => {
    const titles = ['"No says the board', 'Ferry late', 'Snow up to 12"'];
    const lines = [['article_id', 'title', 'category'], ...titles.map((title, id) => [id, title, 'local'])];
    expect(await titlesIn(lines.map((cells) => cells.join(delimiter)).join('\n'))).toEqual(titles);
  });

  test('a quoted cell of a TSV may still hold lines', async () => {
    expect(await titlesIn('article_id\ttitle\n1\t"Two\nlines"\n2\t"A ""b"""\n')).toEqual(['Two\nlines', 'A "b"']);
  });

  test('a backslash escapes one where Spark wrote the file, and not otherwise', async () => {
    expect(await titlesIn('article_id,title\n1,"Say \\"no\\", twice"\n2,"12\\""\n')).toEqual([
      'Say "no", twice',
      '12"',
    ]);
    expect(await titlesIn('article_id,title\n1,"C:\\"\n2,"a \\""b"""\n')).toEqual(['C:\\', 'a \\"b"']);
  });
});

test("a data frame's index can be the id", async () => {
  for (const content of [',title\nk7,Ferry', '{"title": {"k7": "Ferry"}}'])
    expect(await staged(save(content), 'article_id, title', { columns: { article_id: 'index' } })).toEqual([
      { article_id: 'k7', title: 'Ferry' },
    ]);
});

test('a file with no header loses no row, whichever way its columns are named', async () => {
  const path = save('K7\tlocal\tFerry late\nK8\tsport\tCup draw\n');
  for (const input of [{}, { columns: { article_id: 'K7' } }])
    expect(await refusal(staged(path, 'title', input))).toMatch('no header row');
  expect(await staged(path, 'article_id', { headers: [['article_id', 'category', 'title']] })).toEqual([
    { article_id: 'K7' },
    { article_id: 'K8' },
  ]);
});
