import * as tensor from '@nextread/shared/tensor';
import { expectClose } from './close.ts';
import { expectSameGradients, tf } from './gradients.ts';

const own = { ...tensor };
const { Adam, add, differentiate, dotRows, floats, infer, kernel, mean, scale, square, Tensor, zeroWeight } = own;

describe("each gradient is tfjs's own", () => {
  test('dense', () =>
    expectSameGradients(
      { x: [4, 3], w: [3, 5], b: [5] },
      ({ x, w, b }) => own.dense(x, w, b),
      ({ x, w, b }) => tf.add(tf.matMul(x, w), b),
    ));

  test('project', () => {
    const data = [1, -2, 3, 0.5, 0, 2];
    expectSameGradients(
      { w: [3, 5], b: [5] },
      ({ w, b }) => own.project(floats(Float32Array.from(data), 2, 3), w, b),
      ({ w, b }) => tf.add(tf.matMul(tf.tensor(data, [2, 3]), w), b),
    );
  });

  test('weigh', () =>
    expectSameGradients(
      { x: [4, 3], by: [4, 1] },
      ({ x, by }) => own.weigh(x, by),
      ({ x, by }) => tf.mul(x, by),
    ));

  test.each(['relu', 'tanh', 'sigmoid', 'softplus', 'square', 'exp', 'softmax', 'logSoftmax', 'mean'])('%s', (name) =>
    expectSameGradients(
      { x: [4, 3] },
      ({ x }) => own[name](x),
      ({ x }) => tf[name](x),
    ),
  );

  test.each(['log', 'reciprocal'])('%s', (name) =>
    expectSameGradients(
      { x: [4, 3] },
      ({ x }) => own[name](scale(square(x), 2, 1)),
      ({ x }) => tf[name](tf.add(tf.mul(tf.square(x), 2), 1)),
    ),
  );

  const sparse = { shape: [3, 4], indices: Int32Array.of(0, 1, 2, 3, 0, 3), values: Float32Array.of(0.5, -1, 2) };
  const lengths = (x) => tf.sqrt(tf.sum(tf.square(x), 1, true));
  test.each([
    ['add', ({ a, b }) => add(a, b, a), ({ a, b }) => tf.add(tf.add(a, b), a)],
    ['subtract', ({ a, b }) => own.subtract(a, b), ({ a, b }) => tf.sub(a, b)],
    ['concat', ({ a, b }) => own.concat([a, b]), ({ a, b }) => tf.concat([a, b], 1)],
    ['concat of rows', ({ a, b }) => own.concat([a, b], 0), ({ a, b }) => tf.concat([a, b], 0)],
    ['dotRows', ({ a, b }) => dotRows(a, b), ({ a, b }) => tf.sum(tf.mul(a, b), 1, true)],
    [
      'gather',
      ({ a, b }) => own.gather(add(a, b), Int32Array.of(3, 0, 3)),
      ({ a, b }) => tf.gather(tf.add(a, b), [3, 0, 3]),
    ],
    ['normalize', ({ a, b }) => own.normalize(add(a, b)), ({ a, b }) => tf.div(tf.add(a, b), lengths(tf.add(a, b)))],
    [
      'sumRows',
      ({ a, b }) => own.sumRows(sparse, add(a, b)),
      ({ a, b }) => tf.matMul(tf.tensor([0, 0.5, 0, 2, 0, 0, 0, 0, 0, 0, 0, -1], [3, 4]), tf.add(a, b)),
    ],
  ])('%s', (_, layer, plain) => expectSameGradients({ a: [4, 3], b: [4, 3] }, layer, plain));

  test('softmaxLoss', () =>
    expectSameGradients(
      { logits: [3, 4] },
      ({ logits }) => own.softmaxLoss(logits, Int32Array.of(2, 0, 3)),
      ({ logits }) => tf.losses.softmaxCrossEntropy(tf.oneHot([2, 0, 3], 4), logits),
    ));
});

const weights = { used: { shape: [1, 2], values: Float32Array.of(3, 4) }, unused: zeroWeight(2) };

test('differentiate leaves no tensor behind, and gives no gradient for an unused weight', () => {
  const before = Tensor.alive;
  const { loss, gradients } = differentiate(weights, ({ used }) => mean(dotRows(used, used)), ['unused']);
  expect([loss, Array.from(gradients.used), gradients.unused]).toEqual([25, [6, 8], undefined]);
  expect(Tensor.alive).toBe(before);
});

test('a weight that gets no gradient is an error unless it is declared unused', () =>
  expect(() => differentiate(weights, ({ used }) => mean(used))).toThrow('"unused" got no gradient'));

test.each([
  ['a raw op', (x) => own.raw.dotRows(x, x)],
  ['a raw op on the result of a layer', (x) => own.raw.sumEachRow(square(x))],
  ['a layer that takes it as data', (x) => own.project(own.reshape(x, 2, 1), x)],
])('%s may not cut the path to a weight', (_, cut) => {
  const loss = ({ used }) => add(mean(used), mean(cut(used)));
  expect(() => differentiate(weights, loss, ['unused'])).toThrow('would lose the gradient');
});

test("resident weights give the chosen backend's result at each use, and a use leaves no tensor behind", () => {
  const weights = { matrix: { shape: [2, 2], values: Float32Array.of(1, 2, 3, 4) } };
  const forward = ({ input, matrix }) => tensor.dotRows(tensor.dense(input, matrix), input);
  const resident = new tensor.ResidentWeights(weights);
  const scoreOf = (...values) =>
    resident.infer({ input: { shape: [1, 2], values: Float32Array.from(values) } }, forward);
  expect([...scoreOf(1, 1)]).toEqual([10]);
  const before = tensor.Tensor.alive;
  expect([...scoreOf(0, 2)]).toEqual([16]);
  expect([...tensor.infer({ ...weights, input: { shape: [1, 2], values: Float32Array.of(0, 2) } }, forward)]).toEqual([
    16,
  ]);
  expect(tensor.Tensor.alive).toBe(before);
});

test('stopGradient cuts it on purpose', () => {
  const { gradients } = differentiate(weights, ({ used }) => mean(dotRows(used, own.stopGradient(used))), ['unused']);
  expect([...gradients.used]).toEqual([3, 4]);
});

test('a pass that fails, forwards or backwards, leaves no tensor behind', () => {
  const before = Tensor.alive;
  const mismatch = (x) => kernel('MatMul', [x, x]);
  const failsBackwards = (x) =>
    own.withGradient([x], () => ({ value: kernel('Identity', [x]), backward: () => [mismatch(x)] }));
  expect(() => infer(weights, ({ used }) => mismatch(square(used)))).toThrow('incompatible');
  expect(() => differentiate(weights, ({ used }) => mean(add(used, failsBackwards(used))))).toThrow('incompatible');
  expect(Tensor.alive).toBe(before);
});

test("Adam's first step moves each touched element by the learning rate, and no other row", () => {
  const table = zeroWeight(3, 2);
  const adam = new Adam();
  adam.nextStep();
  adam.update('table', table, Float32Array.of(5, -0.01), 0.1, [2]);
  expectClose(table.values, [0, 0, 0, 0, -0.1, 0.1]);
});
