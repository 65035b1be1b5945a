import {
  Adam,
  dense,
  differentiate,
  floats,
  project,
  relu,
  softmaxLoss,
  tanh,
  tf,
  zeroWeight,
} from '@nextread/shared/tensor';
import { expectClose, expectSameGradients } from './gradients.ts';

describe('hand-written gradients match plain ops', () => {
  test('dense', () =>
    expectSameGradients(
      { x: [4, 3], w: [3, 5], b: [5] },
      ({ x, w, b }) => dense(x, w, b),
      ({ x, w, b }) => tf.add(tf.matMul(x, w), b),
    ));

  test('project', () => {
    const data = () => floats(Float32Array.of(1, -2, 3, 0.5, 0, 2), 2, 3);
    expectSameGradients(
      { w: [3, 5], b: [5] },
      ({ w, b }) => project(data(), w, b),
      ({ w, b }) => tf.add(tf.matMul(data(), w), b),
    );
  });

  test.each([
    ['relu', relu],
    ['tanh', tanh],
  ])('%s', (name, fused) =>
    expectSameGradients(
      { x: [4, 3] },
      ({ x }) => fused(x),
      ({ x }) => tf[name](x),
    ),
  );

  test('softmaxLoss', () =>
    expectSameGradients(
      { logits: [3, 4] },
      ({ logits }) => softmaxLoss(logits, Int32Array.of(2, 0, 3)),
      ({ logits }) => tf.losses.softmaxCrossEntropy(tf.oneHot([2, 0, 3], 4), logits),
    ));
});

test('differentiate leaves no tensor behind, and gives no gradient for an unused weight', () => {
  const before = tf.memory().numTensors;
  const weights = { used: { shape: [2], values: Float32Array.of(3, 4) }, unused: zeroWeight(2) };
  const { loss, gradients } = differentiate(weights, ({ used }) => tf.sum(tf.square(used)));
  expect([loss, Array.from(gradients.used), gradients.unused]).toEqual([25, [6, 8], undefined]);
  expect(tf.memory().numTensors).toBe(before);
});

test("Adam's first step moves each touched element by the learning rate, and no other row", () => {
  const table = zeroWeight(3, 2);
  const adam = new Adam();
  adam.nextStep();
  adam.update('table', table, Float32Array.of(5, -0.01), 0.1, [2]);
  expectClose(table.values, [0, 0, 0, 0, -0.1, 0.1]);
});

test('a native tensor is freed even once the counter that numbers them has gone negative', () => {
  const backend = tf.backend();
  // The counter cannot be wound on. The binding's complaint about a number that it never gave shows that it was asked.
  for (const id of [-(2 ** 31), -1]) {
    const tensor = backend.createOutputTensor({ id, shape: [], dtype: backend.binding.TF_FLOAT });
    expect(() => tensor.dispose()).toThrow(`tensor_id: ${id}`);
  }
  expect(() => floats(Float32Array.of(1), 1).dispose()).not.toThrow();
});
