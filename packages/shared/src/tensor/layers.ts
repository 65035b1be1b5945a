/** Layers that both networks use, on fused kernels. Tests check each gradient against plain ops. */
import { floats, integers, kernel, kernelOutputs, type Tensor, withGradient } from './runtime.ts';

const TRANSPOSE_A = { transpose_a: true };
const TRANSPOSE_B = { transpose_b: true };

/** `input · weight + bias`: [rows, inputs] → [rows, outputs]. */
export function dense(input: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  return withGradient(bias ? [input, weight, bias] : [input, weight], () => ({
    value: affine(input, weight, bias),
    backward: (gradient) => [
      kernel('MatMul', [gradient, weight], TRANSPOSE_B),
      ...affineGradients(input, gradient, bias),
    ],
  }));
}

/** `dense` on an input that is data, whose gradient nobody needs. */
export function project(input: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  return withGradient(bias ? [weight, bias] : [weight], () => ({
    value: affine(input, weight, bias),
    backward: (gradient) => affineGradients(input, gradient, bias),
  }));
}

function affine(input: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  const product = kernel('MatMul', [input, weight]);
  return bias ? kernel('BiasAdd', [product, bias]) : product;
}

function affineGradients(input: Tensor, gradient: Tensor, bias?: Tensor): Tensor[] {
  const weightGradient = kernel('MatMul', [input, gradient], TRANSPOSE_A);
  return bias ? [weightGradient, kernel('BiasAddGrad', [gradient])] : [weightGradient];
}

/** Some rows of a table, in any order and with any repeats. */
export function gather(table: Tensor, rows: Int32Array): Tensor {
  return withGradient([table], () => {
    const places = integers(rows, rows.length);
    return {
      value: kernel('Gather', [table, places]),
      backward: (gradient) => [
        kernel('UnsortedSegmentSum', [gradient, places, integers(Int32Array.of(table.shape[0]!))]),
      ],
    };
  });
}

export function relu(input: Tensor): Tensor {
  return withGradient([input], () => {
    const value = kernel('Relu', [input]);
    // value ÷ value is the mask. The ReluGrad and Sign kernels branch on each element, and take five times as long.
    return { value, backward: (gradient) => [kernel('Mul', [gradient, kernel('DivNoNan', [value, value])])] };
  });
}

export function tanh(input: Tensor): Tensor {
  return withGradient([input], () => {
    const value = kernel('Tanh', [input]);
    return { value, backward: (gradient) => [kernel('TanhGrad', [value, gradient])] };
  });
}

/** The mean over rows of −log softmax(logits)[label]. `logits` is [rows, classes]. */
export function softmaxLoss(logits: Tensor, labels: Int32Array): Tensor {
  return withGradient([logits], () => {
    const [losses, slopes] = kernelOutputs(
      'SparseSoftmaxCrossEntropyWithLogits',
      [logits, integers(labels, labels.length)],
      2,
    );
    return {
      value: kernel('Mean', [losses!, integers(Int32Array.of(0), 1)]),
      backward: (gradient) => [
        kernel('Mul', [slopes!, kernel('Div', [gradient, floats(Float32Array.of(labels.length))])]),
      ],
    };
  });
}
