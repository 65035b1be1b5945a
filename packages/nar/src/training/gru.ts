import type { Random } from '@nextread/shared';
import {
  glorotWeight,
  kernelOutputs,
  raw,
  type Tensor,
  type Weight,
  withGradient,
  zeros,
  zeroWeight,
} from '@nextread/shared/tensor';

type Part = 'Gates' | 'GatesBias' | 'Update' | 'UpdateBias';
export type GruWeights<Name extends string, Of> = Record<`${Name}${Part}`, Of>;

export function gruWeights<Name extends string>(name: Name, random: Random, inputs: number, units: number) {
  return {
    [`${name}Gates`]: glorotWeight(random, inputs + units, 2 * units),
    [`${name}GatesBias`]: zeroWeight(2 * units),
    [`${name}Update`]: glorotWeight(random, inputs + units, units),
    [`${name}UpdateBias`]: zeroWeight(units),
  } as GruWeights<Name, Weight>;
}

/**
 * A GRU (Cho et al., 2014; DAINN's eq. 5 to 8) over packed sequences: [rows, inputs] → [rows, units].
 * `steps` is the packing's, and `initial` holds the first state of each sequence in its order.
 */
export function gru<Name extends string>(
  name: Name,
  weights: GruWeights<NoInfer<Name>, Tensor>,
  input: Tensor,
  steps: readonly number[],
  initial?: Tensor,
): Tensor {
  const cell = (['Gates', 'Update', 'GatesBias', 'UpdateBias'] as const).map((part) => weights[`${name}${part}`]);
  return withGradient([input, ...cell, ...(initial ? [initial] : [])], () => {
    let state = initial ?? zeros(steps[0]!, cell[3]!.size);
    const trace = raw.split(input, steps, 0).map((x) => {
      const before = raw.withRows(state, x.shape[0]!);
      const [reset, update, candidate, after] = kernelOutputs('GRUBlockCell', [x, before, ...cell], 4);
      state = after!;
      return { x, before, gates: [reset!, update!, candidate!], after: state };
    });

    function backward(gradient: Tensor): Tensor[] {
      const outer = raw.split(gradient, steps, 0);
      const gradients: Tensor[][] = [];
      for (let step = steps.length - 1; step >= 0; step--) {
        const { x, before, gates } = trace[step]!;
        const carried = gradients[step + 1]?.[1];
        const total = carried ? raw.add(outer[step]!, raw.withRows(carried, steps[step]!)) : outer[step]!;
        // The gradients of the input, the state before, the candidate and the two gates.
        gradients[step] = kernelOutputs('GRUBlockCellGrad', [x, before, ...cell, ...gates, total], 4);
      }
      // The weights' gradients take one product over all steps, not one for each.
      const stack = (parts: Tensor[]) => raw.concat(parts, 0);
      const [ofInput, ofUpdate, ofGates] = [0, 2, 3].map((part) => stack(gradients.map((step) => step[part]!)));
      const before = stack(trace.map((step) => step.before));
      const reset = raw.multiply(before, stack(trace.map((step) => step.gates[0]!)));
      return [
        ofInput!,
        raw.productOfColumns(raw.concat([input, before], 1), ofGates!),
        raw.productOfColumns(raw.concat([input, reset], 1), ofUpdate!),
        raw.sumEachColumn(ofGates!),
        raw.sumEachColumn(ofUpdate!),
        ...(initial ? [gradients[0]![1]!] : []),
      ];
    }

    return {
      value: raw.concat(
        trace.map(({ after }) => after),
        0,
      ),
      backward,
    };
  });
}
