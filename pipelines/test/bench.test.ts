import { compare } from '../bench/compare.ts';

test('two builds run in turn, and each figure and ratio is the median of the rounds', async () => {
  const results = [
    { seconds: 6, errors: {}, parts: [{ rows: 1 }] },
    { seconds: 2, errors: {}, parts: [{ rows: 7 }] },
    { seconds: 20, errors: {}, parts: [{ rows: 3 }] },
    { seconds: 10, errors: { 503: 4 }, parts: [{ rows: 9 }] },
    { seconds: 4, errors: {}, parts: [{ rows: 2 }] },
    { seconds: 4, errors: {}, parts: [{ rows: 8 }] },
  ];
  const order = [];

  const compared = await compare(async (cli) => results[order.push(cli) - 1], 'own', 'other', 3);

  expect(order).toEqual(['other', 'own', 'other', 'own', 'other', 'own']);
  expect(compared).toEqual({
    own: { seconds: 4, errors: { 503: 4 }, parts: [{ rows: 8 }] },
    other: { seconds: 6, errors: {}, parts: [{ rows: 2 }] },
    otherOverOwn: { seconds: 2 },
  });
});
