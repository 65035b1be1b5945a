/** Reverse-mode differentiation of layers that bring their own gradients. */
import { raw, real } from './raw.ts';
import { kernel, scoped, type Tensor, tidy } from './runtime.ts';

/** An operation's value, and how to turn that value's gradient into one for each input. */
export interface Differentiable {
  /** A tensor of its own, and never one of the inputs. */
  readonly value: Tensor;
  /** May read the inputs, and any tensor that the forward pass made outside a `tidy`. */
  backward(gradient: Tensor): Tensor[];
}

/** While a gradient is being taken: the operations so far. */
let tape: (Differentiable & { readonly inputs: readonly Tensor[] })[] | undefined;

function setNeedsGradient(tensors: readonly Tensor[], needsGradient: boolean): void {
  for (const tensor of tensors) tensor.needsGradient = needsGradient;
}

/** Makes `forward` one step on the tape, with a hand-written gradient for `inputs`. */
export function withGradient(inputs: readonly Tensor[], forward: () => Differentiable): Tensor {
  if (!tape) return tidy(() => forward().value);
  // `forward` may run kernels on the inputs that it has named, and on no other tensor that depends on a weight.
  const tracked = inputs.filter((input) => input.needsGradient);
  setNeedsGradient(tracked, false);
  const { value, backward } = forward();
  if (tracked.length > 0) setNeedsGradient([...tracked, value], true);
  tape.push({ inputs, value, backward });
  return value;
}

/** The same values as data, through which no gradient flows. */
export function stopGradient(x: Tensor): Tensor {
  const { needsGradient } = x;
  x.needsGradient = false;
  const value = kernel('Identity', [x]);
  x.needsGradient = needsGradient;
  return value;
}

/** The value of `loss`, and its gradient for each of `inputs`. An input that it does not depend on has none. */
export function backpropagate(inputs: readonly Tensor[], loss: () => Tensor): [number, (Float32Array | undefined)[]] {
  const gradients = new Map<Tensor, Tensor>();
  const accumulate = (tensor: Tensor, gradient: Tensor) => {
    const known = gradients.get(tensor);
    gradients.set(tensor, (known ? raw.add(known, gradient) : gradient).hold());
    known?.release();
  };
  tape = [];
  try {
    setNeedsGradient(inputs, true);
    const result = loss();
    setNeedsGradient([...inputs, ...tape.map(({ value }) => value)], false);
    accumulate(result, real(1));
    for (const step of tape.reverse()) {
      const gradient = gradients.get(step.value);
      if (!gradient) continue;
      scoped(() => {
        for (const [input, part] of step.backward(gradient).entries()) accumulate(step.inputs[input]!, part);
      });
      gradients.delete(step.value);
      gradient.release();
    }
    return [result.read()[0]!, inputs.map((input) => gradients.get(input)?.read())];
  } finally {
    tape = undefined;
    for (const gradient of gradients.values()) gradient.release();
  }
}
