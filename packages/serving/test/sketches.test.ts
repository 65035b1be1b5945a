import { Random } from '@nextread/shared';
import { Sketches } from '../src/indexes/sketches.ts';

test.each([8, 250, 768])(
  'among 3,000 vectors of %i numbers, the nearest sketches hold the planted ones',
  (dimension) => {
    const random = new Random(dimension);
    // All lie to one side of the origin, as real embeddings do.
    const draw = () => Float32Array.from({ length: dimension }, () => 2 + random.normal());
    const own = draw();
    const planted = [1, 1500, 2999];
    const sketches = new Sketches(new Float32Array(dimension).fill(2 / Math.sqrt(5 * dimension)), 10);
    sketches.set(0, own.slice());
    for (let row = 1; row < 3000; row++)
      sketches.set(row, planted.includes(row) ? own.map((value) => 3 * value + 0.2 * random.normal()) : draw());

    const nearest = sketches.nearest(0, 20);
    expect(nearest).toEqual(expect.arrayContaining(planted));
    expect(new Set(nearest).size).toBe(20);
    expect(sketches.nearest(0, 5000)).toHaveLength(2999);
  },
);

test('identical vectors fill the count', () => {
  const sketches = new Sketches(Float32Array.of(0, 0), 0);
  for (let row = 0; row < 50; row++) sketches.set(row, Float32Array.of(1, 2));
  expect(sketches.nearest(0, 10)).toHaveLength(10);
});
