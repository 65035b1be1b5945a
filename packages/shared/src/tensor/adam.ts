import { gatherRows, type Weight } from './weights.ts';

const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

export interface AdamState {
  steps: number;
  /** By weight name: each element's mean gradient and mean squared gradient, side by side. */
  readonly moments: Record<string, Float32Array>;
}

/** Adam (Kingma and Ba, 2015), in place. In a table, only the rows that a batch touched move. */
export class Adam {
  constructor(readonly state: AdamState = { steps: 0, moments: {} }) {}

  /** Call once for each batch, before its updates. */
  nextStep(): void {
    this.state.steps++;
  }

  /** Moves `weight` against `gradient`. With `rows`, which are distinct, `gradient` has one row for each of them. */
  update(name: string, weight: Weight, gradient: Float32Array, rate: number, rows?: ArrayLike<number>): void {
    const { steps } = this.state;
    const size = (rate * Math.sqrt(1 - BETA2 ** steps)) / (1 - BETA1 ** steps);
    const moments = this.momentsOf(name, weight);
    const { values } = weight;
    const width = rows ? weight.shape[1]! : values.length;
    for (let row = 0; row < (rows?.length ?? 1); row++)
      descend(values, moments, (rows?.[row] ?? 0) * width, gradient, row * width, width, size);
  }

  /** Follows a table, of rows `width` long, that has been cut down to `rows`. */
  keepRows(name: string, width: number, rows: ArrayLike<number>): void {
    const values = this.state.moments[name];
    if (values)
      this.state.moments[name] = gatherRows({ shape: [values.length / (2 * width), 2 * width], values }, rows).values;
  }

  /** Tables grow, and their moments with them. */
  private momentsOf(name: string, weight: Weight): Float32Array {
    const known = this.state.moments[name];
    if (known && known.length >= 2 * weight.values.length) return known;
    const grown = new Float32Array(2 * weight.values.length);
    if (known) grown.set(known);
    this.state.moments[name] = grown;
    return grown;
  }
}

/** Updates `count` values from `start`, by the gradients from `from`. */
function descend(
  values: Float32Array,
  moments: Float32Array,
  start: number,
  gradients: Float32Array,
  from: number,
  count: number,
  size: number,
): void {
  for (let i = 0; i < count; i++) {
    const at = (start + i) | 0;
    const gradient = gradients[(from + i) | 0]!;
    const mean = BETA1 * moments[at << 1]! + (1 - BETA1) * gradient;
    const square = BETA2 * moments[(at << 1) | 1]! + (1 - BETA2) * gradient * gradient;
    moments[at << 1] = mean;
    moments[(at << 1) | 1] = square;
    values[at]! -= (size * mean) / (Math.sqrt(square) + EPSILON);
  }
}
