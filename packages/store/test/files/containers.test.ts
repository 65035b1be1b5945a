import { buffer } from 'node:stream/consumers';
import { constants, createZstdCompress, gzipSync, zstdCompressSync } from 'node:zlib';
import { resolveSettings } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import { readEmbeddings } from '@nextread/store/files';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { pack } from 'tar-stream';
import { wp, wxr } from '../feeds/documents.ts';
import { articlesIn, clicksIn, readLog, refusal, save } from './samples.ts';

const NOON = Date.UTC(2026, 2, 14, 12);
const HEADER = 'timestamp,session_id,article_id\n';
const [FIRST, SECOND] = [`${NOON},s,007\n`, `${NOON + 60_000},s,12\n`];
const CLEAN = HEADER + FIRST + SECOND;
const CLICKS = [
  { time: NOON, sessionId: 's', articleId: '007', context: {} },
  { time: NOON + 60_000, sessionId: 's', articleId: '12', context: {} },
];
const MEMBERS = {
  'out/2.csv.gz': gzipSync(HEADER + SECOND),
  'out/1.csv': HEADER + FIRST,
  'out/README.txt': 'Notes',
  '__MACOSX/out/._1.csv': '\0\x05',
};

async function zip(members, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(members))
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await writer.close());
}

function tar(members) {
  const archive = pack();
  for (const [name, content] of Object.entries(members)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}

/** A number is a cell of that type, and `{ date }` is a number of days in a date format. */
function workbook(sheets) {
  const names = Object.keys(sheets);
  const cell = (value, at) => {
    if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    return `<c r="${at}" s="${value.date ? 1 : 0}"><v>${value.date ?? value}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, i) => cell(value, `${'ABC'[i]}${at + 1}`)).join('')}</row>`;
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => names.map(write).join('');
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${types}"><sheets>${each((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${types}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="r${at}" Type="${types}/worksheet" Target="${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

const PACKED = {
  zstd: () => zstdCompressSync(CLEAN),
  bzip2: () =>
    Buffer.from(
      'QlpoOTFBWSZTWc2gmRsAACPbgGAQAAR94AAArifcACAAQNEGkbSNDRmiFNGgDQABAdLtkPRGkC4E3HMKooEqJQERyKi2NUuWLNG4N7I2XSfuSKD19+LuSKcKEhm0EyNg',
      'base64',
    ),
  zip: () => zip(MEMBERS),
  tar: () => tar(MEMBERS),
  gzip: async () => gzipSync(await tar(MEMBERS)),
};

test.each(Object.keys(PACKED))('%s is read when whole, and refused when cut off', async (type) => {
  const bytes = await PACKED[type]();
  expect(await clicksIn(save(bytes))).toEqual(CLICKS);
  expect(await refusal(clicksIn(save(bytes.subarray(0, type === 'tar' ? 530 : -12))))).toMatch(
    `${type} data is cut off`,
  );
});

test('each file of an archive is counted, and named in an error', async () => {
  expect((await readLog(save(await zip({ ...MEMBERS, 'empty.csv': '' })))).summary).toMatchObject({
    files: 3,
    rows: 2,
  });
  const path = save(await tar({ '../day.csv': `${CLEAN}soon,s,a` }), 'week.tar');
  expect(await refusal(clicksIn(path))).toMatch('week.tar/../day.csv, line 4');
});

test.each([
  ['gzip', gzipSync],
  ['zstd', zstdCompressSync],
])('%s in several parts is read whole, and refused when a later part is damaged', async (_, compress) => {
  const [first, second] = [compress(CLEAN.slice(0, 40)), compress(CLEAN.slice(40))];
  expect(await clicksIn(save(Buffer.concat([first, second])))).toEqual(CLICKS);
  second[0] ^= 1;
  expect(await refusal(clicksIn(save(Buffer.concat([first, second]))))).toMatch('cut off or damaged');
});

test('zstd with a long window is read', async () => {
  const compressor = createZstdCompress({ params: { [constants.ZSTD_c_windowLog]: 28 } });
  // Data that comes before the end has an unknown size, so the frame asks for the whole window.
  compressor.write(CLEAN);
  compressor.flush(() => compressor.end());
  expect(await clicksIn(save(await buffer(compressor)))).toEqual(CLICKS);
});

test('zstd data that fails its checksum is refused', async () => {
  const bytes = Buffer.from(
    'KLUv/QRYwQEAdGltZXN0YW1wLHNlc3Npb25faWQsYXJ0aWNsZV9pZAoxNzczNDQ2NDAwMDAwLHMsc3RvcnktMQomC8Rp',
    'base64',
  );
  expect(await clicksIn(save(bytes))).toMatchObject([{ articleId: 'story-1' }]);
  bytes.write('story-2', bytes.indexOf('story-1'));
  expect(await refusal(clicksIn(save(bytes)))).toMatch('cut off or damaged');
});

test("a zip of WordPress's export files is read as they are", async () => {
  const exported = (post_id) => wxr([`<title>Ferry</title>${wp({ post_id })}`]);
  const path = save(await zip({ 'site/export.000.xml': exported(1), 'site/export.001.xml': exported(2) }));
  expect((await articlesIn(path)).map(({ id }) => id)).toEqual(['1', '2']);
});

test('a zip that is damaged, has a password, or holds too much', async () => {
  const stored = await zip({ 'a.csv': CLEAN }, { level: 0 });
  stored.write('8', stored.indexOf('007'));
  expect(await refusal(clicksIn(save(stored)))).toMatch('cut off or damaged');
  expect(await refusal(clicksIn(save(await zip({ 'a.csv': CLEAN }, { password: 'x' }))))).toMatch('has a password');
  const large = await zip({ 'a.csv': '\n'.repeat(6e5), 'b.csv': '\n'.repeat(6e5) });
  expect(await refusal(clicksIn(save(large), { input: { maxFileGigabytes: 0.001 } }))).toMatch('more than 0.001 GB');
  expect(await refusal(clicksIn(save([1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), CLEAN))))).toMatch(
    'packed more than',
  );
});

test("a workbook's tables are read, with its dates in the site's zone", async () => {
  const header = HEADER.trim().split(',');
  const day = 46_095 + 13 / 24;
  const bytes = await workbook({
    Notes: [['Exported on Monday']],
    Saturday: [['Page views'], header, [{ date: day }, 's', '007']],
    Later: [header, [{ date: day + 1 / 1440 }, 's', 12]],
  });
  expect(await clicksIn(save(bytes), { timezone: 'Europe/Oslo' })).toEqual(CLICKS);
  expect(await refusal(clicksIn(save(await workbook({ Views: [['when', 'page']] }))))).toMatch(
    /sheet "Views": clicks need a column/,
  );
});

describe('NumPy', () => {
  function npy(type, shape, items, order = 'False') {
    const header = `{'descr': '${type}', 'fortran_order': ${order}, 'shape': (${shape},), }`.padEnd(118);
    return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}`, 'latin1'), Buffer.from(items.buffer)]);
  }
  const VECTORS = npy('<f4', [2, 3], Float32Array.of(1, 2, 3, -0.5, 0, 4));
  const EXPECTED = { 5: [1, 2, 3], 60: [-0.5, 0, 4] };
  const TEXT_IDS = npy(
    '<U2',
    [2],
    Uint32Array.from('5\x0060', (letter) => letter.charCodeAt(0)),
  );

  async function vectorsIn(contents, ids?) {
    const paths = [contents].flat().map((content) => save(content));
    const { embeddings } = await readEmbeddings(paths, resolveSettings({ input: { ids: ids && save(ids) } }));
    return Object.fromEntries([...embeddingRows(embeddings)].map(([id, vector]) => [id, [...vector]]));
  }

  test.each([
    ['lines', VECTORS, '5\r\n60\r\n'],
    ['a table', VECTORS, 'title,article_id\n"a, b",5\nc,60\n'],
    [
      'JSON, for half floats',
      npy('<f2', [2, 3], Uint16Array.of(0x3c00, 0x4000, 0x4200, 0xb800, 0, 0x4400)),
      '[5, "60"]',
    ],
    [
      'an array, for columns',
      npy('<f8', [2, 3], Float64Array.of(1, -0.5, 2, 0, 3, 4), 'True'),
      npy('<i8', [2], BigInt64Array.of(5n, 60n)),
    ],
  ])('ids from %s', async (_, vectors, ids) => {
    expect(await vectorsIn(vectors, ids)).toEqual(EXPECTED);
  });

  test('ids from the same .npz', async () => {
    expect(await vectorsIn(await zip({ 'ids.npy': TEXT_IDS, 'vectors.npy': VECTORS }))).toEqual(EXPECTED);
  });

  test.each([
    [VECTORS, undefined, 'with --ids FILE'],
    [VECTORS, '5\n60\n7', 'has 3 ids'],
    [[VECTORS, VECTORS], '5\n60', 'the rows of one NumPy array'],
    [VECTORS.subarray(0, -1), '5\n60', 'cut off'],
    [npy('|O', [2], new Uint8Array(9)), '5\n60', 'Python objects'],
    [npy('<f4', [2, 1], Float32Array.of(1, Number.NaN)), '5\n60', 'row 2, column "embedding"'],
  ])('refusal %#', async (contents, ids, message) => {
    expect(await refusal(vectorsIn(contents, ids))).toMatch(message);
  });
});
