import { PlacementNames } from '../src/page/placement-names.ts';

test("made-up placements are bounded, and never crowd out an editor's", () => {
  const names = new PlacementNames();
  const rules = { placements: new Map([['home', {}]]), rules: [{ rule: { placements: ['sport'] } }] };
  const admitted = Array.from({ length: 100 }, (_, index) => names.admit(`p${index}`, rules));
  expect(admitted.filter(Boolean)).toHaveLength(32);
  expect(['home', 'sport', 'p0', 'p99'].map((name) => names.admit(name, rules))).toEqual([
    'home',
    'sport',
    'p0',
    undefined,
  ]);
});
