/**
 * Sequences of different lengths in one table with no padding: every sequence's first step, then the
 * second step of those that have one, and so on. Within a step the longest come first, so the
 * sequences still running are always a prefix of the step before.
 */
export interface Packing {
  /** How many sequences reach each step. */
  readonly steps: readonly number[];
  /** For each row: which sequence it belongs to, and how far into it it is, from 0. */
  readonly sequences: Int32Array;
  readonly positions: Int32Array;
  rowOf(sequence: number, position: number): number;
}

export function pack(lengths: readonly number[]): Packing {
  const order = lengths.map((_, sequence) => sequence).sort((a, b) => lengths[b]! - lengths[a]!);
  const ranks = new Int32Array(lengths.length);
  const steps: number[] = [];
  order.forEach((sequence, rank) => {
    ranks[sequence] = rank;
    for (let position = 0; position < lengths[sequence]!; position++) steps[position] = rank + 1;
  });

  const rows = steps.reduce((sum, running) => sum + running, 0);
  const [sequences, positions] = [new Int32Array(rows), new Int32Array(rows)];
  const starts: number[] = [];
  let start = 0;
  steps.forEach((running, position) => {
    starts.push(start);
    sequences.set(order.slice(0, running), start);
    positions.fill(position, start, start + running);
    start += running;
  });
  return { steps, sequences, positions, rowOf: (sequence, position) => starts[position]! + ranks[sequence]! };
}
