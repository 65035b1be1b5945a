import { lookupKeys, normaliseUrl } from '@nextread/store/urls';
import * as fc from 'fast-check';

test.each([
  'https://news.example/sport/blåbær',
  'http://WWW.News.Example:80/sport/bl%C3%A5b%c3%a6r/',
  '//m.news.example/sport//bla\u030Abær#comments',
  'news.example/sport/blåbær?utm_source=x&fbclid=1&GCLID=2',
  'https://news.example/sport/blåbær/amp/',
  'https://amp.news.example/amp/sport/blåbær?amp=1',
  'https://news.example/sport/blåbær.amp?outputType=amp',
  'https://news.example/sport/blåbær/index.html',
  'https://news.example/#/sport/blåbær',
  'https://news-example.cdn.ampproject.org/c/s/www.news.example/sport/blåbær/amp?amp_js_v=0.1',
  'https://www.google.co.uk/amp/s/news.example/sport/blåbær',
])('%s is the same page', (url) => expect(normaliseUrl(url)).toBe('https://news.example/sport/blåbær'));

test.each([
  ['/?p=17&utm_medium=email', '/?p=17'],
  ['/index.php?b=2&a=1+1', '/?a=1+1&b=2'],
  ['https://news.example', 'https://news.example/'],
  ['http://localhost:8080/A/', 'https://localhost:8080/A'],
  ['/a%2fb/100%/%e9 x', '/a%2Fb/100%25/%E9%20x'],
  ['/story.amp.html', '/story.html'],
  ['/vamp/amplifier', '/vamp/amplifier'],
  ['https://m.me/a', 'https://m.me/a'],
])('%s becomes %s', (url, page) => expect(normaliseUrl(url)).toBe(page));

test.each(['17', 'AC/DC', '2026/03/a', '10.1000/182', 'urn:a/b', 'https://', ''])('%j is no URL', (text) =>
  expect(normaliseUrl(text)).toBeUndefined(),
);

test('a normal form is its own normal form', async () => {
  const piece = fc.constantFrom(
    ...'/ a é % %25 %2F %2e %E9 %20 %5C %0A . ? & = # + amp .amp .html index.php ref'.split(' '),
  );
  const url = fc.tuple(fc.constantFrom('/a', 'http://www.news.example/'), fc.array(piece, { maxLength: 8 }));
  const holds = ([start, pieces]) => {
    const page = normaliseUrl(start + pieces.join(''));
    expect(normaliseUrl(page)).toBe(page);
  };
  await fc.assert(fc.property(url, holds), { seed: 1, numRuns: 5000 });
});

test('a page is looked up under each subset of its parameters, but never as the front page', () => {
  expect(lookupKeys('https://news.example/a?x=1&y=2')).toEqual(['/a?x=1&y=2', '/a?x=1', '/a?y=2', '/a']);
  expect(lookupKeys('/?p=17')).toEqual(['/?p=17']);
});
