/** The rankers' layers, on raw kernels with hand-written gradients. Tests check each against plain ops. */
import { floats, gather, integers, kernel, kernelOutputs, type Tensor, withGradient } from '@nextread/shared/tensor';

export const whole = (value: number): Tensor => integers(Int32Array.of(value));
export const wholes = (values: ArrayLike<number>): Tensor =>
  integers(values instanceof Int32Array ? values : Int32Array.from(values), values.length);
const real = (value: number): Tensor => floats(Float32Array.of(value));
export const zeros = (rows: number, width: number): Tensor => floats(new Float32Array(rows * width), rows, width);
const KEEP_DIMS = { keep_dims: true };

/** Kernels with no gradient of their own, for writing those that have one. */
export const raw = {
  add: (a: Tensor, b: Tensor) => kernel('AddV2', [a, b]),
  multiply: (a: Tensor, b: Tensor) => kernel('Mul', [a, b]),
  reshape: (x: Tensor, shape: readonly number[]) => kernel('Reshape', [x, wholes(shape)]),
  gather: (table: Tensor, rows: Tensor) => kernel('GatherV2', [table, rows, whole(0)]),
  scatter: (values: Tensor, rows: Tensor, count: number) => kernel('UnsortedSegmentSum', [values, rows, whole(count)]),
  sumEachRow: (x: Tensor) => kernel('Sum', [x, whole(1)], KEEP_DIMS),
  concat: (parts: Tensor[], axis: number) =>
    parts.length === 1
      ? kernel('Identity', parts)
      : kernel('ConcatV2', [...parts, whole(axis)], { N: parts.length, T: 'float32' }),
  split: (x: Tensor, sizes: readonly number[], axis: number) =>
    kernelOutputs('SplitV', [x, wholes(sizes), whole(axis)], sizes.length, { num_split: sizes.length }),
};

/** The sum of tensors of one shape. */
export function add(...terms: Tensor[]): Tensor {
  return withGradient(terms, () => ({
    value: kernel('AddN', terms, { N: terms.length, T: 'float32' }),
    // The tape frees a gradient once it has added it to another, so each term needs a handle of its own.
    backward: (gradient) => terms.map(() => kernel('Identity', [gradient])),
  }));
}

/** Side by side, [rows, a], [rows, b] → [rows, a + b], or with `axis` 0, one below the other. */
export function concat(parts: Tensor[], axis = 1): Tensor {
  const sizes = parts.map(({ shape }) => shape[axis]!);
  return withGradient(parts, () => ({
    value: raw.concat(parts, axis),
    backward: (gradient) => raw.split(gradient, sizes, axis),
  }));
}

/** The dot product of each row of `a` with the same row of `b`: [rows, 1]. */
export function dotRows(a: Tensor, b: Tensor): Tensor {
  return withGradient([a, b], () => ({
    value: raw.sumEachRow(raw.multiply(a, b)),
    backward: (gradient) => [raw.multiply(gradient, b), raw.multiply(gradient, a)],
  }));
}

/** A sparse matrix: entry i puts `weights[i]`, or 1, times a table's row `rows[i]` into bag `bags[i]`. */
export interface Bags {
  readonly count: number;
  readonly rows: Int32Array;
  readonly bags: Int32Array;
  readonly weights?: Float32Array | undefined;
}

/** [table rows, width] → [bags, width]. An empty bag gives zeros. */
export function sumBags(table: Tensor, { count, rows, bags, weights }: Bags): Tensor {
  return withGradient([table], () => {
    const [from, to] = [wholes(rows), wholes(bags)];
    const scales = weights && floats(weights, weights.length, 1);
    const carry = (values: Tensor, source: Tensor, target: Tensor, size: number) => {
      const picked = raw.gather(values, source);
      return raw.scatter(scales ? raw.multiply(picked, scales) : picked, target, size);
    };
    return {
      value: carry(table, from, to, count),
      backward: (gradient) => [carry(gradient, to, from, table.shape[0]!)],
    };
  });
}

/** For each bag, the mean of its rows of `values`, weighted by the softmax of their `logits` ([rows, 1], bounded). */
export function attend(values: Tensor, logits: Tensor, { count, rows, bags }: Bags): Tensor {
  return withGradient([values, logits], () => {
    const [from, to] = [wholes(rows), wholes(bags)];
    const powers = raw.gather(kernel('Exp', [logits]), from);
    const weights = kernel('RealDiv', [powers, raw.gather(raw.scatter(powers, to, count), to)]);
    const picked = raw.gather(values, from);
    const value = raw.scatter(raw.multiply(picked, weights), to, count);
    return {
      value,
      backward(gradient) {
        const weighted = raw.multiply(raw.gather(gradient, to), weights);
        const pull = raw.sumEachRow(raw.multiply(weighted, kernel('Sub', [picked, raw.gather(value, to)])));
        return [weighted, pull].map((part) => raw.scatter(part, from, values.shape[0]!));
      },
    };
  });
}

/** Scales each row to `length`. A row of zeros stays zero. */
export function normalize(x: Tensor, length = 1): Tensor {
  return withGradient([x], () => {
    const inverse = kernel('Rsqrt', [raw.add(raw.sumEachRow(kernel('Square', [x])), real(1e-6))]);
    const scale = raw.multiply(inverse, real(length));
    return {
      value: raw.multiply(x, scale),
      backward(gradient) {
        const along = raw.multiply(raw.sumEachRow(raw.multiply(gradient, x)), kernel('Square', [inverse]));
        return [raw.multiply(kernel('Sub', [gradient, raw.multiply(x, along)]), scale)];
      },
    };
  });
}

/** Copying out both rows of one pair costs about as much as this many cells of a product of all with all. */
const PAIR_COST = 25;

/** The dot product of `queries[owners[i]]` and `table[rows[i]]` for each i: [pairs, 1]. */
export function match(
  queries: Tensor,
  table: Tensor,
  { owners, candidates }: { owners: Int32Array; candidates: Int32Array },
): Tensor {
  if (PAIR_COST * candidates.length < queries.shape[0]! * table.shape[0]!) {
    return dotRows(gather(queries, owners), gather(table, candidates));
  }
  return withGradient([queries, table], () => {
    const all = kernel('MatMul', [queries, table], { transpose_b: true });
    const width = table.shape[0]!;
    const cells = new Int32Array(candidates.length);
    for (let i = 0; i < cells.length; i++) cells[i] = owners[i]! * width + candidates[i]!;
    const indices = wholes(cells);
    return {
      value: raw.gather(raw.reshape(all, [all.size, 1]), indices),
      backward(gradient) {
        const spread = raw.reshape(raw.scatter(gradient, indices, all.size), all.shape);
        return [kernel('MatMul', [spread, table]), kernel('MatMul', [spread, queries], { transpose_a: true })];
      },
    };
  });
}
