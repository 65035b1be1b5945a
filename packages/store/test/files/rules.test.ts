/** Which rows count, and in what order. */
import { join } from 'node:path';
import { HOUR, resolveSettings } from '@nextread/shared';
import { embeddingRows, embeddingTable } from '@nextread/shared/arrow';
import { readEmbeddings, writeEmbeddings } from '@nextread/store/files';
import { ParquetReader } from 'parquetjs-lite';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { articlesIn, clicksIn, jsonLines, readLog, refusal, save } from './samples.ts';

const NOON = Date.UTC(2026, 2, 14, 12);
const ids = (clicks) => clicks.map(({ articleId }) => articleId).join(' ');
const log = (...rows) =>
  `timestamp,user_id,article_id,click_id\n${rows.map(([after, ...rest]) => [NOON + after, ...rest]).join('\n')}`;

describe('clicks', () => {
  test('ties go by order within the file, however the files are named', async () => {
    const folder = scratchFolder();
    const files = [
      save(log([5, 'u', 'z', ''], [5, 'u', 'b', '']), '2.csv', folder),
      save(log([5, 'u', 'a', ''], [0, 'u', 'c', '']), '10.csv', folder),
    ];
    expect(ids(await clicksIn(files))).toBe('c z b a');
    expect(ids(await clicksIn(files.reverse()))).toBe('c z b a');
  });

  test('a click is its id, or else its reader, session, article and time', async () => {
    const { clicks, summary } = await readLog(
      save(
        log(
          [0, 'u', 'a', ''],
          [0, 'u', 'a', ''],
          [0, 'v', 'a', ''],
          [9, 'u', 'x', '1'],
          [1, 'u', 'b', '1'],
          [1, 'u', 'b', '2'],
        ),
      ),
    );
    expect(ids(clicks)).toBe('a a b b');
    expect(summary).toMatchObject({ rows: 6, kept: 4, dropped: { duplicate: 2 } });
  });

  test('until and the catalogue', async () => {
    const path = save(log([0, 'u', 'a', ''], [1, 'u', 'b', ''], [2, 'u', 'a', '']));
    const filter = { until: NOON + 2, catalogue: ['a'] };
    expect(await readLog(path, {}, filter)).toMatchObject({ first: NOON, last: NOON + 1, summary: { kept: 2 } });
    const { summary } = await readLog(path, { input: { unknownArticles: 'drop' } }, filter);
    expect(summary).toMatchObject({ kept: 1, dropped: { 'after the end': 1, 'unknown article': 1 } });
  });

  test('a shuffled log of several batches comes back hour by hour, with shared contexts', async () => {
    const times = Array.from(
      { length: 70_000 },
      (_, at) => NOON + Math.floor(at / 10_000) * 2 * HOUR + (at % 10_000) * 360,
    );
    const rows = times.map((_, at) => (at * 7919) % times.length).map((at) => `${times[at]},s,${at},d${at % 3},r${at}`);
    const { hours, clicks } = await readLog(
      save(`timestamp,session_id,article_id,device,request_id\n${rows.join('\n')}`),
    );
    expect(hours.map(({ start, clicks }) => [(start - NOON) / HOUR, clicks.length])).toEqual(
      [0, 2, 4, 6, 8, 10, 12].map((hour) => [hour, 10_000]),
    );
    const intact = (click, at) =>
      click.time === times[at] && click.requestId === `r${at}` && click.context.device === `d${at % 3}`;
    expect(clicks.every(intact)).toBe(true);
    expect(new Set(clicks.map(({ context }) => context)).size).toBe(3);
  });
});

describe('articles', () => {
  const current = async (...rows) =>
    (await articlesIn(rows.map((row) => save(jsonLines({ article_id: 'a', ...row })))))[0];
  const on = (day) => ({ updated_at: `2026-03-0${day}` });

  test('the latest update wins, and else the latest ingested', async () => {
    expect(await current({ title: 'new', ...on(2) }, { title: 'old', body: 'old', ...on(1) })).toEqual({
      id: 'a',
      title: 'new',
      updatedAt: Date.UTC(2026, 2, 2),
    });
    expect(await current({ title: 'first' }, { title: 'second' })).toEqual({ id: 'a', title: 'second' });
  });

  test.each([
    ['an edit', [{ withdrawn: true, ...on(1) }, on(2)], true],
    [
      'an older row',
      [
        { withdrawn: true, ...on(2) },
        { withdrawn: false, ...on(1) },
      ],
      true,
    ],
    ['a dated row before it', [{ withdrawn: false, ...on(1) }, { withdrawn: true }, on(2)], true],
    [
      'a later lifting',
      [
        { withdrawn: false, ...on(2) },
        { withdrawn: true, ...on(1) },
      ],
      false,
    ],
    ['a later lifting with no dates', [{ withdrawn: true }, { withdrawn: false }], false],
  ])('a withdrawal and %s', async (_, rows, withdrawn) => {
    expect((await current(...rows)).withdrawn).toBe(withdrawn);
  });

  test('come in order of id', async () => {
    expect(await articlesIn(save('article_id\nb\n\n007\na\n'))).toEqual([{ id: '007' }, { id: 'a' }, { id: 'b' }]);
  });
});

describe('embeddings', () => {
  const rowsIn = async (...paths) => plain((await readEmbeddings(paths, resolveSettings())).embeddings);
  const plain = (table) => [...embeddingRows(table)].map(([id, vector]) => [id, [...vector]]);

  test('the last vector of an id wins', async () => {
    const first = save('article_id,embedding\nb,"[1, 2]"\na,"[3, 4]"');
    expect(await rowsIn(first, save(jsonLines({ article_id: 'b', embedding: [0.5, -1] })))).toEqual([
      ['a', [3, 4]],
      ['b', [0.5, -1]],
    ]);
  });

  test('an export is read back exactly, by parquetjs-lite too', async () => {
    const names = ['007', 'á/1', '9007199254740993', ...Array.from({ length: 9000 }, (_, at) => `id-${at}`)].sort();
    const table = embeddingTable(
      names,
      Float32Array.from({ length: 3 * names.length }, (_, at) => Math.sin(at)),
      3,
    );
    const path = join(scratchFolder(), "it's.parquet");
    await writeEmbeddings(path, table);
    expect(await rowsIn(path)).toEqual(plain(table));

    const reader = await ParquetReader.openFile(path);
    const [cursor, rows] = [reader.getCursor(), []];
    for (let row = await cursor.next(); row; row = await cursor.next())
      rows.push([row.article_id, row.embedding.list.map(({ element }) => element)]);
    await reader.close();
    expect(rows).toEqual(plain(table));
  });
});

describe('public data sets', () => {
  test("G1's columns", async () => {
    const header =
      'user_id,session_id,session_size,click_article_id,click_timestamp,click_environment,click_deviceGroup,click_os,click_country,click_region,click_referrer_type';
    expect(await clicksIn(save(`${header}\n0,10,2,77,${NOON},1,2,3,4,5,6`))).toEqual([
      {
        time: NOON,
        userId: '0',
        sessionId: '10',
        articleId: '77',
        context: { platform: '1', device: '2', os: '3', country: '4', region: '5', referrer: '6' },
      },
    ]);
    expect(await articlesIn(save(`article_id,category_id,created_at_ts,publisher_id\n77,8,${NOON},0`))).toEqual([
      { id: '77', category: '8', publishedAt: NOON, publisher: '0' },
    ]);
  });

  test('Adressa', async () => {
    const event = (second, more) => ({
      eventId: 1,
      time: NOON / 1000 + second,
      userId: 'u',
      sessionStart: false,
      sessionStop: false,
      ...more,
    });
    const item = (item, group, weight) => ({ item, groups: [{ group, weight }] });
    const profile = [
      item('snø', 'concept', 0.2),
      item('vei', 'concept', 0.9),
      item('bodø', 'location', 1),
      item('nyheter/nord', 'taxonomy', 1),
    ];
    const events = jsonLines(
      event(0, { id: 'a', title: 'First', profile, deviceType: 'Mobile' }),
      event(1, { id: 'b', category1: 'sport|ski', sessionStop: true }),
      event(2, { id: 'a', title: 'Rewritten' }),
      event(3, { sessionStart: true }),
      event(4, { id: 'b' }),
    );
    const { clicks, articles, summary } = await readLog([save(events), save(events)]);
    expect(clicks.map(({ articleId, sessionId }) => `${articleId} ${sessionId.at(-1)}`)).toEqual([
      'a 0',
      'b 0',
      'a 2',
      'b 3',
    ]);
    expect(clicks[0].context).toEqual({ device: 'Mobile' });
    expect(summary.dropped).toEqual({ 'not an article page': 2, duplicate: 4 });
    expect(articles).toEqual([
      { id: 'a', title: 'First', category: 'nyheter', tags: ['vei', 'snø'], entities: ['bodø'] },
      { id: 'b', category: 'sport' },
    ]);
  });

  test('Last.fm 1K', async () => {
    const path = save(
      'user_000007\t2026-03-14T12:01:00Z\tm1\tOwls\t\t"Night\nuser_000007\t2026-03-14T12:00:00Z\t\tLarks\tt2\tDawn\n',
    );
    const { clicks, articles } = await readLog(path);
    expect(clicks[0]).toEqual({ time: NOON, userId: 'user_000007', articleId: 'Larks', context: {} });
    expect(articles).toEqual([
      { id: 'Larks', title: 'Larks' },
      { id: 'm1', title: 'Owls' },
    ]);
    expect(ids(await clicksIn(path, { input: { listenItem: 'track' } }))).toBe('t2 Owls - "Night');
  });

  test('LFM-1b, once named', async () => {
    const path = save(`1\t20\t300\t4000\t${NOON / 1000}\n`);
    expect(await refusal(clicksIn(path))).toMatch('--format lfm-1b');
    expect(await clicksIn(path, { input: { format: 'lfm-1b' } })).toEqual([
      { time: NOON, userId: '1', articleId: '20', context: {} },
    ]);
  });
});
