import { Random } from '@nextread/shared';
import * as fc from 'fast-check';
import { backendStatus, loadBackend } from '../src/backend/index.ts';
import { wasmBackend } from '../src/backend/wasm/index.ts';
import { expectClose } from './close.ts';

const wasm = wasmBackend();
const random = new Random(3);

const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);
const reals = (shape, values) => [Float32Array.from(values), shape, 'float32'];
const draws = (shape, draw) => reals(shape, Array.from({ length: sizeOf(shape) }, draw));
const normal = (...shape) => draws(shape, () => random.normal());
const positive = (...shape) => draws(shape, () => 0.5 + random.uniform());
const whole = (value) => [Int32Array.of(value), [], 'int32'];
const wholes = (values, shape = [values.length]) => [Int32Array.from(values), shape, 'int32'];
const below = (limit) => Math.floor(random.uniform() * limit);
const indexes = (length, limit) => Array.from({ length }, () => below(limit));
const rising = (length, limit) => wholes(indexes(length, limit).sort((a, b) => a - b));
const times = (count, make) => Array.from({ length: count }, make);

function run(backend, kernel, inputs, attributes = undefined, outputs = 1) {
  const ids = inputs.map((input) => backend.create(...input));
  const results = backend.run(kernel, ids, outputs, attributes);
  const read = results.map(({ id, shape }) => ({ shape: [...shape], values: backend.read(id) }));
  for (const id of [...ids, ...results.map(({ id }) => id)]) backend.free(id);
  return read;
}

function sparse(rows, columns, count) {
  const indices = times(count, () => [below(rows), below(columns)]).flat();
  return [wholes(indices, [count, 2]), normal(count), [Int32Array.of(rows, columns), [2], 'int64']];
}

const gru = (a, b, c) => [normal(a, b), normal(a, c), normal(b + c, 2 * c), normal(b + c, c), normal(2 * c), normal(c)];
const lstm = (a, b, c) => [
  ...[normal(a, b), normal(a, c), normal(a, c), normal(b + c, 4 * c)],
  ...[normal(c), normal(c), normal(c), normal(4 * c)],
];
const each = (names, call) => names.split(' ').map((name) => [name, call]);

/** From three lengths, each makes a kernel's inputs, its attributes and its number of outputs. */
const CALLS = [
  ...each('Relu Square Sigmoid Softplus Tanh Exp Softmax LogSoftmax Identity BiasAddGrad', (a, b) => [[normal(a, b)]]),
  ...each('Log Rsqrt Reciprocal', (a, b) => [[positive(a, b)]]),
  ...each('ReciprocalGrad SigmoidGrad SoftplusGrad TanhGrad', (a, b) => [[normal(a, b), normal(a, b)]]),
  ...each('AddV2 Sub Mul RealDiv', (a, b, c) => [[normal(a, b), positive(...[[a, b], [a, 1], [b], []][c % 4])]]),
  ...each('SegmentSum SegmentMax', (a, b, c) => [[normal(a, b), rising(a, c)]]),
  ['DivNoNan', (a, b, c) => [[normal(a, b), draws([a, c % 2 ? b : 1], () => below(3))]]],
  ['AddN', (a, b, c) => [times(c, () => normal(a, b)), { N: c, T: 'float32' }]],
  ['BiasAdd', (a, b) => [[normal(a, b), normal(b)]]],
  ['Reshape', (a, b, c) => [[normal(a, b, c), wholes([-1, c])]]],
  ['Fill', (a, b) => [[wholes([a, b]), normal()]]],
  ['Gather', (a, b, c) => [[b % 4 ? normal(a, b) : normal(a), wholes(indexes(c - 1, a))]]],
  ['ConcatV2', (a, b, c) => [[normal(a - 1, b), normal(a - 1, c), whole(1)], { N: 2, T: 'float32' }]],
  ['ConcatV2', (a, b, c) => [[normal(a - 1, c), normal(b, c), whole(0)], { N: 2, T: 'float32' }]],
  ['SplitV', (a, b, c) => [[normal(a, b + c), wholes([b, c]), whole(1)], { num_split: 2 }, 2]],
  ['SplitV', (a, b, c) => [[normal(a + b - 1, c), wholes([a, b - 1]), whole(0)], { num_split: 2 }, 2]],
  ['Sum', (a, b, c) => [[normal(a - 1, b - 1), whole(1)], { keep_dims: c % 2 === 0 }]],
  ['Mean', (a, b) => [[normal(a, b), wholes([0, 1])]]],
  ['ArgMax', (a, b) => [[normal(a, b), whole(1)], { output_type: 'int32' }]],
  ['UnsortedSegmentSum', (a, b, c) => [[normal(a - 1, b), wholes(indexes(a - 1, c)), whole(c)]]],
  ['SparseSoftmaxCrossEntropyWithLogits', (a, b) => [[normal(a, b), wholes(indexes(a, b))], {}, 2]],
  ['MatMul', (a, b, c) => [[normal(a - 1, b - 1), normal(b - 1, c)]]],
  ['MatMul', (a, b, c) => [[normal(b - 1, a), normal(b - 1, c)], { transpose_a: true }]],
  ['MatMul', (a, b, c) => [[normal(a, b), normal(c - 1, b)], { transpose_b: true }]],
  ['SparseTensorDenseMatMul', (a, b, c) => [[...sparse(a, b, a + c), normal(b, c)], { adjoint_a: false }]],
  ['SparseTensorDenseMatMul', (a, b, c) => [[...sparse(a, b, a + c), normal(a, c)], { adjoint_a: true }]],
  ['GRUBlockCell', (a, b, c) => [gru(a, b, c), {}, 4]],
  [
    'GRUBlockCellGrad',
    (a, b, c) => [[...gru(a, b, c), ...times(4, () => draws([a, c], () => random.uniform()))], {}, 4],
  ],
  ['LSTMBlockCell', (a, b, c) => [lstm(a, b, c), { cell_clip: -0.5 }, 7]],
  ['LSTMBlockCellGrad', (a, b, c) => [[...lstm(a, b, c), ...times(8, () => normal(a, c))], { use_peephole: false }, 5]],
];

(backendStatus().name === 'native' ? describe : describe.skip)('WebAssembly agrees with TensorFlow', () => {
  let native;
  beforeAll(() => {
    native = loadBackend();
  });
  const length = fc.integer({ min: 1, max: 30 });

  test.each(CALLS)('%s', (kernel, call) =>
    fc.assert(
      fc.property(length, length, length, (...lengths) => {
        const args = call(...lengths);
        const [ours, theirs] = [wasm, native].map((backend) => run(backend, kernel, ...args));
        expect(ours.map(({ shape }) => shape)).toEqual(theirs.map(({ shape }) => shape));
        const errors = theirs.flatMap(({ values }, output) =>
          Array.from(values, (value, i) => Math.abs(ours[output].values[i] - value) / (1 + Math.abs(value))),
        );
        expect(errors.filter((error) => !(error < 1e-4))).toEqual([]);
      }),
      { seed: 1, numRuns: 12 },
    ),
  );
});

describe('on WebAssembly', () => {
  const values = (...args) => run(wasm, ...args).map((output) => output.values);

  test('Qr gives an orthonormal basis, with zeros for a column that adds nothing', () => {
    const [q, r] = values('Qr', [reals([3, 3], [3, 6, 1, 4, 8, 0, 0, 0, 0])]);
    expectClose(q, [0.6, 0, 0.8, 0.8, 0, -0.6, 0, 0, 0]);
    expectClose(r, [5, 10, 0.6, 0, 0, 0, 0, 0, 0.8]);
  });

  test('eigenvalues ascend, and eigenvectors are columns', () => {
    const [eigenvalues, vectors] = values('SelfAdjointEigV2', [reals([3, 3], [2, 0, 0, 0, 3, 0, 0, 0, 1])]);
    expectClose(eigenvalues, [1, 2, 3]);
    expectClose(vectors.map(Math.abs), [0, 1, 0, 0, 0, 1, 1, 0, 0]);
  });

  test.each([
    ['Softplus', [0, 1000]],
    ['Sigmoid', [0, 1]],
    ['Tanh', [-1, 1]],
    ['Softmax', [0, 1]],
    ['LogSoftmax', [-2000, 0]],
  ])('%s does not overflow', (kernel, expected) =>
    expectClose(values(kernel, [reals([1, 2], [-1000, 1000])])[0], expected),
  );

  test.each([...each('AddV2 Sub Mul RealDiv MatMul', 2), ...each('Relu Sigmoid Softplus Tanh Exp Square', 1)])(
    '%s does not turn NaN into a finite number, which would hide a diverged network',
    (kernel, count) => {
      const inputs = times(count, () => draws([5, 5], () => Number.NaN));
      expect(values(kernel, inputs)[0].filter(Number.isFinite)).toHaveLength(0);
    },
  );

  test.each([
    ['Gather', [normal(3, 2), wholes([3])], 'The index 3 is not in [0, 3)'],
    ['UnsortedSegmentSum', [normal(1, 2), wholes([2]), whole(2)], 'The index 2 is not in [0, 2)'],
    ['Mul', [normal(3, 2), normal(2, 3)], '[3,2] and [2,3] are incompatible'],
    ['ConcatV2', [normal(3, 2), normal(2, 2), whole(1)], 'incompatible'],
    ['Reshape', [normal(3, 3), wholes([-1, 2])], 'incompatible'],
    ['Fill', [wholes([2 ** 15, 2 ** 15]), normal()], '4 GB'],
  ])('%s refuses to touch memory that is not its own', (kernel, inputs, message) =>
    expect(() => run(wasm, kernel, inputs)).toThrow(message),
  );

  test('a result is right when the heap grows in the middle of a kernel', () => {
    const [rows] = values('Gather', [
      reals(
        [1, 2 ** 12],
        times(2 ** 12, () => 7),
      ),
      wholes(times(2 ** 12, () => 0)),
    ]);
    expect([rows[0], rows.at(-1)]).toEqual([7, 7]);
  });
});
