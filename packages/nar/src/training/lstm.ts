import type { Random } from '@nextread/shared';
import {
  concat,
  floats,
  gather,
  glorotWeight,
  kernelOutputs,
  raw,
  type Tensor,
  type Tensors,
  withGradient,
  zeros,
  zeroWeight,
} from '@nextread/shared/tensor';

export const lstmWeights = (random: Random, inputs: number, units: number) => ({
  lstm: glorotWeight(random, inputs + units, 4 * units),
  lstmBias: zeroWeight(4 * units),
});

const range = (start: number, length: number): Int32Array => Int32Array.from({ length }, (_, i) => start + i);

/** An LSTM (Hochreiter and Schmidhuber, 1997) over packed sequences: [rows, inputs] → [rows, units]. */
export function lstm(
  { lstm: weight, lstmBias: bias }: Tensors<'lstm' | 'lstmBias'>,
  input: Tensor,
  steps: readonly number[],
): Tensor {
  const units = bias.size / 4;
  let state = zeros(steps[0]!, 2 * units);
  let start = 0;
  const states = steps.map((running) => {
    state = cell(gather(input, range(start, running)), gather(state, range(0, running)), weight, bias);
    start += running;
    return state;
  });
  return outputHalf(concat(states, 0));
}

/** A state holds the memory and then the output. */
const halves = (state: Tensor) => raw.split(state, [state.shape[1]! / 2, state.shape[1]! / 2], 1) as [Tensor, Tensor];

function outputHalf(states: Tensor): Tensor {
  return withGradient([states], () => ({
    value: halves(states)[1],
    backward: (gradient) => [raw.concat([zeros(gradient.shape[0]!, gradient.shape[1]!), gradient], 1)],
  }));
}

/** The kernel adds 1 to the forget gate's bias. A clip below zero turns clipping off. */
function cell(x: Tensor, state: Tensor, weight: Tensor, bias: Tensor): Tensor {
  return withGradient([x, state, weight, bias], () => {
    const [memory, output] = halves(state);
    const units = output.shape[1]!;
    const noPeephole = floats(new Float32Array(units), units);
    const inputs = [x, memory, output, weight, noPeephole, noPeephole, noPeephole, bias];
    const trace = kernelOutputs('LSTMBlockCell', inputs, 7, { cell_clip: -0.5 });
    return {
      value: raw.concat([trace[1]!, trace[6]!], 1),
      backward(gradient) {
        const known = [...inputs, ...trace.slice(0, 6), ...halves(gradient)];
        const [ofMemory, ofGates] = kernelOutputs('LSTMBlockCellGrad', known, 5, { use_peephole: false });
        const [ofX, ofOutput] = raw.split(raw.productOfRows(ofGates!, weight), [x.shape[1]!, units], 1);
        const ofWeight = raw.productOfColumns(raw.concat([x, output], 1), ofGates!);
        return [ofX!, raw.concat([ofMemory!, ofOutput!], 1), ofWeight, raw.sumEachColumn(ofGates!)];
      },
    };
  });
}
