/**
 * The runtime's `infer` and `differentiate`, for large results. `tf.tidy` searches whatever it is
 * handed back for tensors, element by element, so here the arrays leave by a side door.
 */
import {
  backpropagate,
  floats,
  mapWeights,
  type Tensor,
  type Tensors,
  tf,
  type Weights,
} from '@nextread/shared/tensor';

function withTensors<Name extends string, Result>(weights: Weights<Name>, use: (tensors: Tensors<Name>) => Result) {
  let result!: Result;
  tf.tidy(() => {
    result = use(mapWeights(weights, ({ values, shape }) => floats(values, ...shape)));
  });
  return result;
}

export const infer = <Name extends string>(weights: Weights<Name>, forward: (weights: Tensors<Name>) => Tensor) =>
  withTensors(weights, (tensors) => forward(tensors).dataSync<'float32'>());

export function differentiate(weights: Weights, loss: (weights: Tensors) => Tensor) {
  const [value, gradients] = withTensors(weights, (tensors) =>
    backpropagate(Object.values(tensors), () => loss(tensors)),
  );
  return { loss: value, gradients: Object.fromEntries(Object.keys(weights).map((name, at) => [name, gradients[at]])) };
}
