import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { InputError } from '@nextread/shared';
import { readWordVectors } from '@nextread/store/files';
import { scratchFolder } from '../../../shared/test/scratch.ts';

const lines = (entries, end = '\n') => entries.map(([word, vector]) => `${word} ${vector.join(' ')}${end}`).join('');
const header = (entries) => `${entries.length} ${entries[0][1].length}\n`;
const binary = (entries, end) =>
  Buffer.concat([
    Buffer.from(header(entries)),
    ...entries.flatMap(([word, vector]) =>
      [`${word} `, Float32Array.from(vector).buffer, end].map((x) => Buffer.from(x)),
    ),
  ]);

const FORMATS = {
  GloVe: (entries) => lines(entries),
  'GloVe with a BOM, CRLF and no last line break': (entries) => `\ufeff${lines(entries, '\r\n').trimEnd()}`,
  'word2vec text': (entries) => header(entries) + lines(entries),
  fastText: (entries) => header(entries) + lines(entries, ' \n'),
  'word2vec binary': (entries) => binary(entries, '\n'),
  'word2vec binary with no line breaks': (entries) => binary(entries, ''),
};

async function read(content, ...wanted) {
  const path = join(scratchFolder(), 'vectors');
  writeFileSync(path, content);
  const { dimension, vectors } = await readWordVectors(path, new Set(wanted));
  return { dimension, ...Object.fromEntries([...vectors].map(([word, vector]) => [word, [...vector]])) };
}

describe.each(Object.entries(FORMATS))('%s', (_, write) => {
  const entries = [
    ['Oslo', [1, 2, 3]],
    ['Ação', [9, 9, 9]],
    ['unwanted', [0, 0, 0]],
    ['OSLO', [8, 8, 8]],
    // As bytes, the last number holds a space and a line break.
    ['ação', [-0.5, 0.25, new Float32Array(Uint8Array.of(0x20, 0x0a, 0x20, 0x3f).buffer)[0]]],
  ];

  test.each([
    ['plain', (bytes) => bytes],
    ['gzipped', gzipSync],
  ])('%s: keeps the wanted words, and prefers their own spelling', async (_, pack) => {
    expect(await read(pack(write(entries)), 'oslo', 'ação', 'absent')).toEqual({
      dimension: 3,
      oslo: [1, 2, 3],
      ação: entries[4][1],
    });
  });

  test('loses nothing between chunks', async () => {
    const many = Array.from({ length: 3000 }, (_, at) => [`w${at}`, Array(200).fill(at)]);
    const found = await read(write(many), ...many.map(([word]) => word));
    expect(many.filter(([word, vector]) => found[word]?.join() !== vector.join())).toEqual([]);
  });
});

test('a phrase does not stand for its first word', async () => {
  expect(await read('at 1 2\nat home 3 4\n', 'at')).toEqual({ dimension: 2, at: [1, 2] });
});

test.each([
  ['a short line', 'a 1 2\nb 1\n', /line 2: "b" is not followed by 2 finite numbers/],
  ['a faulty first line', '2 2\na 1 x\nb 1 2\n', /line 2: "a"/],
  [
    'a cut-off binary',
    binary(
      [
        ['a', [1, 2]],
        ['b', [3, 4]],
      ],
      '\n',
    ).subarray(0, -4),
    /promises 2 words, but it ends after 1/,
  ],
  ['a cut-off gzip', gzipSync('a 1 2\nb 3 4\n').subarray(0, -9), /cannot be read \(unexpected end/],
  ['prose', 'not a file of vectors\n', /line 1: expected a header/],
  ['an empty file', '', /line 1: expected a header/],
  ['an endless line', `a 1 2\n${'x'.repeat(300_000)}`, /no word vector/],
  ['another language', 'x 1 2\n', /none of the articles' words/],
])('refuses %s', async (_, content, message) => {
  const error = await read(content, 'a', 'b').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
