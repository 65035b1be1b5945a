import { Random } from '@nextread/shared';
import { differentiate, floats, infer, mapWeights, normalWeight, tf } from '@nextread/shared/tensor';

/** Expects `fused` and `plain` to agree, in value and in every gradient, on random inputs of the given shapes. */
export function expectSameGradients(shapes, fused, plain) {
  const random = new Random(7);
  const inputs = mapWeights(shapes, (shape) => normalWeight(random, 0.7, ...shape));
  const expected = infer(inputs, plain);
  expectClose(infer(inputs, fused), expected);

  // Uneven weights on the outputs, so that a gradient sent to the wrong element shows.
  const { values } = normalWeight(random, 1, expected.length);
  const [actual, wanted] = [fused, plain].map(
    (forward) =>
      differentiate(inputs, (tensors) => {
        const output = forward(tensors);
        return tf.sum(tf.mul(output, floats(values, ...output.shape)));
      }).gradients,
  );
  for (const name in shapes) expectClose(actual[name], wanted[name]);
}

export function expectClose(actual, expected, digits = 3) {
  expect(Array.from(actual)).toEqual(Array.from(expected, (value) => expect.closeTo(value, digits)));
}
