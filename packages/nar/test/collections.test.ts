import { keyOf, MINUTE } from '@nextread/shared';
import * as fc from 'fast-check';
import { dotProducts } from '../src/collections/dot-products.ts';
import { KeyIndex } from '../src/collections/key-index.ts';
import { PairCache } from '../src/collections/pair-cache.ts';
import { highest } from '../src/collections/select.ts';
import { DecayedCounts } from '../src/context/decayed-counts.ts';

fc.configureGlobal({ seed: 1, numRuns: 200 });

test('a key index numbers keys as a Map would, also once saved, and when their low bits collide', async () => {
  const key = fc.oneof(
    fc.string({ maxLength: 2 }).map(keyOf),
    fc.nat(20).map((high) => high * 2 ** 32),
  );
  await fc.assert(
    fc.property(fc.array(key, { maxLength: 80 }), key, (keys, probe) => {
      const distinct = [...new Set(keys)];
      const index = new KeyIndex();
      expect(keys.map((each) => index.add(each))).toEqual(keys.map((each) => distinct.indexOf(each)));
      expect(new KeyIndex(index.save()).find(probe)).toBe(distinct.indexOf(probe));
    }),
  );
});

test('highest picks what sorting would, and never an excluded index', async () => {
  const score = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(-Infinity));
  const descending = (values) => values.toSorted((a, b) => b - a);
  await fc.assert(
    fc.property(fc.array(score, { maxLength: 40 }), fc.nat(45), (scores, count) => {
      const indices = highest(scores, count);
      expect(new Set(indices).size).toBe(indices.length);
      expect(descending(indices.map((index) => scores[index]))).toEqual(
        descending(scores.filter(Number.isFinite)).slice(0, count),
      );
    }),
  );
});

test('a row has its dot product with each of some others, in a block of four or after it', () => {
  const products = new Float64Array(6);
  dotProducts(Float32Array.of(1, 0, 2, 3, 0, -1), 2, 1, Int32Array.of(2, 0, 1, 2, 0, 1), products);
  expect([...products]).toEqual([-3, 2, 13, -3, 2, 13]);
});

test('a pair cache computes a pair once, and again after another has taken its slot', () => {
  const compute = jest.fn((a, b) => a - b);
  const cache = new PairCache((a, others, values) => values.set(Array.from(others, (b) => compute(a, b))));
  const results = [cache.get(3, 7), cache.get(3, 0), cache.get(3, 7), cache.get(7, 3)];
  expect([...results, compute.mock.calls.length]).toEqual([-4, 3, -4, 4, 3]);
  expect([cache.get(3, 7 + 2 ** 22), cache.get(3, 7)]).toEqual([-4 - 2 ** 22, -4]);

  compute.mockClear();
  const values = new Float32Array(4).fill(9);
  cache.getAll(3, Int32Array.of(1, 7, -1, 2), values);
  expect([...values, compute.mock.calls.length]).toEqual([2, -4, 0, 1, 2]);
});

describe('a counter', () => {
  test('halves a count each half-life, and takes a late event at its own time', () => {
    const counter = new DecayedCounts([10 * MINUTE, Infinity]);
    for (const minute of [0, 20, 10]) counter.add(1, 7, minute * MINUTE);
    counter.add(1, 8, 30 * MINUTE);
    const counts = counter.from(1, 30 * MINUTE);
    expect(counts.of(7, 0)).toBeCloseTo(1 / 8 + 1 / 2 + 1 / 4);
    expect([counts.of(7, 1), counts.total(1), counts.of(9, 1), counter.from(2, 0).of(7, 1)]).toEqual([3, 4, 0, 0]);
  });

  const events = fc.array(fc.tuple(fc.nat(3), fc.oneof(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 1 }))), {
    maxLength: 400,
    size: 'max',
  });
  const tallyOf = (pairs) => {
    const counter = new DecayedCounts([Infinity]);
    for (const [source, target] of pairs) counter.add(source, target, 0);
    return counter;
  };

  test('counts as a Map would, one target at a time or many, also once saved', () =>
    fc.assert(
      fc.property(events, (pairs) => {
        const loaded = new DecayedCounts([Infinity]);
        Array.from(loaded.load(tallyOf(pairs).save()));
        const targets = Int32Array.from([0, 151, ...pairs.map(([, target]) => target)]);
        const expected = [...targets].map((target) => pairs.filter(([from, to]) => from === 1 && to === target).length);
        for (const counts of [tallyOf(pairs).from(1, 0), loaded.from(1, 0)]) {
          expect([...targets].map((target) => counts.of(target, 0))).toEqual(expected);
          expect([...counts.ofAll(targets, 0, new Float32Array(targets.length))]).toEqual(expected);
        }
      }),
    ));

  test("lists a source's targets in an order that does not depend on their arrival", () =>
    fc.assert(
      fc.property(events, (pairs) => {
        const listed = (counts) => Array.from(counts.offsets(), (offset) => counts.targetAt(offset));
        expect(listed(tallyOf(pairs.toReversed()).from(1, 0))).toEqual(listed(tallyOf(pairs).from(1, 0)));
      }),
    ));

  test('stays exact over years', () => {
    const counter = new DecayedCounts([2 * MINUTE]);
    for (const minute of [0, 1e6, 1e6 + 2]) counter.add(1, 7, minute * MINUTE);
    expect(counter.from(1, (1e6 + 4) * MINUTE).of(7, 0)).toBeCloseTo(0.75);
  });

  test('keeps the strongest pairs within its cap, even when most of them tie', () => {
    const counter = new DecayedCounts([Infinity]);
    for (let target = 1; target <= 100; target++) counter.add(target % 3, target, 0);
    counter.add(0, 99, 0);
    Array.from(counter.sweep(0, 10, { sources: new KeyIndex(), targets: new KeyIndex() }));
    expect([counter.size, counter.from(0, 0).of(99, 0)]).toEqual([10, 2]);
  });
});
