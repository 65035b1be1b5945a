/** A stray separator shifts the cells after it, also where the cell that it pushes out is empty. */
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { articlesIn, refusal, save } from './samples.ts';

const HEADER = 'article_id,title,category,url';
const SHIFTED = 'b,Rain, then sun,weather,';
const good = (count, end = '') => Array.from({ length: count }, (_, index) => `a${index},Vote,politics,${end}`);
const file = (...lines) => save(lines.join('\n'));
const titles = (articles) => articles.map(({ title }) => title);

test.each([
  ['alone', [HEADER, SHIFTED], 2],
  ['among others', [HEADER, ...good(2), SHIFTED, ''], 4],
  ['below the head of a large file', [HEADER, ...good(60_000), SHIFTED], 60_002],
  ['more often than not', [HEADER, ...good(1), SHIFTED, SHIFTED, SHIFTED], 3],
  ['with its empty cell in quotes', [HEADER, ...good(1), `${SHIFTED}""`], 3],
  ['below a title', ['Articles', HEADER, ...good(1), SHIFTED], 4],
  ['below quoted separators and line breaks', [HEADER, 'a,"1,""2"",\n3,,,,",x,', SHIFTED], 4],
  ['below a quote within a cell', [HEADER, 'a,9" nails,x,', SHIFTED], 3],
  ['below a quote after a backslash', [HEADER, String.raw`a,"9\" nails",x,`, SHIFTED], 3],
  ['where the rows end in a separator', [HEADER, ...good(3, ','), `${SHIFTED},`], 5],
  ['where every line ends in a separator', [`${HEADER},`, ...good(3, ','), `${SHIFTED},`], 5],
])('a shifted row is refused %s', async (_, lines, line) => {
  expect(await refusal(articlesIn(file(...lines)))).toMatch(
    new RegExp(`line ${line}: the row has \\d fields where \\d are expected. Remove any stray separator`),
  );
});

test('it is refused in one of several files', async () => {
  const paths = [file(HEADER, ...good(2)), file(HEADER, ...good(2), SHIFTED), file(HEADER, ...good(2))];
  expect(await refusal(articlesIn(paths))).toMatch(`${paths[1]}, line 4`);
});

test('it alone is left out when bad rows are skipped', async () => {
  const input = { skipBadRows: true, skippedFolder: scratchFolder() };
  expect(titles(await articlesIn(file(HEADER, SHIFTED, ...good(2)), { input }))).toEqual(['Vote', 'Vote']);
});

test.each([
  ['rows that all end in a separator', [HEADER, ...good(2, ',')]],
  ['or in several', [HEADER, ...good(2, ',,,')]],
  ['empty rows of any length', [HEADER, ',,,,,,', ...good(2), ' ,"",,,,,,,']],
])('no row is shifted in %s', async (_, lines) => {
  expect(titles(await articlesIn(file(...lines)))).toEqual(['Vote', 'Vote']);
});
