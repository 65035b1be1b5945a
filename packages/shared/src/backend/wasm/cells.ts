/** TensorFlow's fused recurrent cells, from simpler kernels. Inputs and outputs are in its order. */
import { add, multiply, scalar, sigmoid, sigmoidGradient, subtract, tanh, tanhGradient } from './elementwise.ts';
import { filled, type HeapArray } from './heap.ts';
import { product, productOfRows } from './linear-algebra.ts';
import { concat, split } from './rearrange.ts';

type Pair = [HeapArray, HeapArray];
type Four = [...Pair, ...Pair];
type Six = [...Four, ...Pair];

/** `[x, state] · weight + bias` */
const affine = (x: HeapArray, state: HeapArray, weight: HeapArray, bias: HeapArray): HeapArray =>
  add(product(concat([x, state], 1), weight), bias);

export function gruCell(inputs: readonly HeapArray[]): HeapArray[] {
  const [x, state, gatesWeight, candidateWeight, gatesBias, candidateBias] = inputs as Six;
  const gates = sigmoid(affine(x, state, gatesWeight, gatesBias));
  const [reset, update] = split(gates, [state.width, state.width], 1) as Pair;
  const candidate = tanh(affine(x, multiply(state, reset), candidateWeight, candidateBias));
  return [reset, update, candidate, add(multiply(update, subtract(state, candidate)), candidate)];
}

/** The gradients of the input and of the state, and those of the candidate and the gates before their activations. */
export function gruCellGradient(inputs: readonly HeapArray[]): HeapArray[] {
  const [x, state, gatesWeight, candidateWeight] = inputs as Four;
  const [reset, update, candidate, gradient] = inputs.slice(6) as Four;
  const throughAffine = (outer: HeapArray, weight: HeapArray) =>
    split(productOfRows(outer, weight), [x.width, state.width], 1) as Pair;

  const carried = multiply(gradient, update);
  const ofCandidate = tanhGradient(candidate, subtract(gradient, carried));
  const [ofXByCandidate, ofResetState] = throughAffine(ofCandidate, candidateWeight);
  const ofReset = sigmoidGradient(reset, multiply(ofResetState, state));
  const ofUpdate = sigmoidGradient(update, multiply(gradient, subtract(state, candidate)));
  const ofGates = concat([ofReset, ofUpdate], 1);
  const [ofXByGates, ofStateByGates] = throughAffine(ofGates, gatesWeight);
  const ofState = add(add(ofStateByGates, multiply(ofResetState, reset)), carried);
  return [add(ofXByGates, ofXByCandidate), ofState, ofCandidate, ofGates];
}

const FORGET_BIAS = 1;

/** Without peepholes or clipping. */
export function lstmCell(inputs: readonly HeapArray[]): HeapArray[] {
  const [x, memory, output, weight] = inputs as Four;
  const logits = split(affine(x, output, weight, inputs[7]!), new Array(4).fill(output.width), 1) as Four;
  const [inputGate, candidate, outputGate] = [sigmoid(logits[0]), tanh(logits[1]), sigmoid(logits[3])];
  const forgetGate = sigmoid(add(logits[2], scalar(FORGET_BIAS)));
  const nextMemory = add(multiply(candidate, inputGate), multiply(memory, forgetGate));
  const squashed = tanh(nextMemory);
  return [inputGate, nextMemory, forgetGate, outputGate, candidate, squashed, multiply(squashed, outputGate)];
}

/** The gradients of the memory, of the four gates before their activations, and of the three unused peepholes. */
export function lstmCellGradient(inputs: readonly HeapArray[]): HeapArray[] {
  const memory = inputs[1]!;
  const [inputGate, , forgetGate, outputGate, candidate, squashed] = inputs.slice(8) as Six;
  const [ofNextMemory, ofOutput] = inputs.slice(14) as Pair;
  const total = add(tanhGradient(squashed, multiply(ofOutput, outputGate)), ofNextMemory);
  const ofGates = [
    sigmoidGradient(inputGate, multiply(total, candidate)),
    tanhGradient(candidate, multiply(total, inputGate)),
    sigmoidGradient(forgetGate, multiply(total, memory)),
    sigmoidGradient(outputGate, multiply(ofOutput, squashed)),
  ];
  return [multiply(total, forgetGate), concat(ofGates, 1), ...inputs.slice(4, 7).map(({ shape }) => filled(shape, 0))];
}
