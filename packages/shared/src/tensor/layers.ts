/** The layers that both networks are built from. Tests check every gradient against tfjs's own. */
import { raw, real, whole, wholes } from './raw.ts';
import { kernel, kernelOutputs, type Tensor } from './runtime.ts';
import { withGradient } from './tape.ts';

/** `input · weight + bias`: [rows, inputs] → [rows, outputs]. */
export function dense(input: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  const product = withGradient([input, weight], () => ({
    value: raw.product(input, weight),
    backward: (gradient) => [raw.productOfRows(gradient, weight), raw.productOfColumns(input, gradient)],
  }));
  return bias ? addBias(product, bias) : product;
}

/** `dense` on an input that is data, whose gradient nobody needs. */
export function project(input: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  const product = withGradient([weight], () => ({
    value: raw.product(input, weight),
    backward: (gradient) => [raw.productOfColumns(input, gradient)],
  }));
  return bias ? addBias(product, bias) : product;
}

export function addBias(rows: Tensor, bias: Tensor): Tensor {
  return withGradient([rows, bias], () => ({
    value: kernel('BiasAdd', [rows, bias]),
    backward: (gradient) => [gradient, raw.sumEachColumn(gradient)],
  }));
}

/** Some rows of a table, in any order and with any repeats. */
export function gather(table: Tensor, rows: Int32Array): Tensor {
  return withGradient([table], () => {
    const indexes = wholes(rows);
    return {
      value: raw.gather(table, indexes),
      backward: (gradient) => [kernel('UnsortedSegmentSum', [gradient, indexes, whole(table.shape[0]!)])],
    };
  });
}

/** Side by side, [rows, a], [rows, b] → [rows, a + b], or with `axis` 0, one below the other. */
export function concat(parts: readonly Tensor[], axis: 0 | 1 = 1): Tensor {
  const sizes = parts.map(({ shape }) => shape[axis]!);
  return withGradient(parts, () => ({
    value: raw.concat(parts, axis),
    backward: (gradient) => raw.split(gradient, sizes, axis),
  }));
}

export function reshape(x: Tensor, ...shape: number[]): Tensor {
  return withGradient([x], () => ({
    value: raw.reshape(x, shape),
    backward: (gradient) => [raw.reshape(gradient, x.shape)],
  }));
}

/** The mean of all elements. */
export function mean(x: Tensor): Tensor {
  return withGradient([x], () => ({
    value: average(x),
    backward: (gradient) => [kernel('Fill', [wholes(x.shape), raw.multiply(gradient, real(1 / x.size))])],
  }));
}

const average = (x: Tensor): Tensor => kernel('Mean', [x, wholes(x.shape.map((_, axis) => axis))]);

/** The mean over rows of −log softmax(logits)[label]. `logits` is [rows, classes]. */
export function softmaxLoss(logits: Tensor, labels: Int32Array): Tensor {
  return withGradient([logits], () => {
    const [losses, gradients] = kernelOutputs('SparseSoftmaxCrossEntropyWithLogits', [logits, wholes(labels)], 2);
    return {
      value: average(losses!),
      backward: (gradient) => [raw.multiply(gradients!, raw.multiply(gradient, real(1 / labels.length)))],
    };
  });
}
