import { Random } from '@nextread/shared';
import {
  differentiate,
  dotRows,
  floats,
  infer,
  mapWeights,
  mean,
  normalWeight,
  reshape,
} from '@nextread/shared/tensor';
import * as tfjs from '@tensorflow/tfjs';
import { expectClose } from './close.ts';

/** The reference: tfjs in plain JavaScript, which shares neither kernels nor gradients with the code under test. */
export const tf = tfjs;
tf.enableProdMode();
beforeAll(() => tf.setBackend('cpu'));

/** Expects our `layer` and tfjs's `plain` ops to agree, in value and in every gradient, on random inputs of the given shapes. */
export function expectSameGradients(shapes, layer, plain) {
  const random = new Random(7);
  const inputs = mapWeights(shapes, (shape) => normalWeight(random, 0.7, ...shape));
  const tensors = mapWeights(inputs, ({ values, shape }) => tf.tensor([...values], shape));
  const expected = plain(tensors).dataSync();
  expectClose(infer(inputs, layer), expected);

  // Uneven weights on the outputs, so that a gradient sent to the wrong element shows.
  const { values } = normalWeight(random, 1, expected.length);
  const { gradients } = differentiate(inputs, (own) =>
    mean(dotRows(reshape(layer(own), 1, -1), floats(values, 1, values.length))),
  );
  const wanted = tf.grads(() => tf.sum(tf.mul(tf.reshape(plain(tensors), [-1]), [...values])))(Object.values(tensors));
  for (const [at, name] of Object.keys(shapes).entries()) expectClose(gradients[name], wanted[at].dataSync());
}
