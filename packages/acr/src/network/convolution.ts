/**
 * Convolution over words, then the maximum over time.
 *
 * A batch repeats few distinct words many times. So each word is multiplied once by each position
 * of each filter, and a window's response is a sum of rows looked up in that table. Backwards, only
 * the window that won a filter gets any gradient, which makes the table's gradient sparse.
 */
import {
  floats,
  kernel,
  raw,
  type SparseMatrix,
  scoped,
  sparseTensor,
  type Tensor,
  wholes,
  withGradient,
} from '@nextread/shared/tensor';
import { renumber } from '../algebra/sparse.ts';

/** Texts end to end. A window starts at each word, and blanks after each text fill its last windows. */
export interface Texts {
  /** Indices into `used`. */
  readonly words: Int32Array;
  readonly starts: Int32Array;
  /** The number of windows in each text: at least one. */
  readonly lengths: Int32Array;
  /** The rows of the vocabulary that these texts use. */
  readonly used: Int32Array;
}

export function packTexts(sequences: readonly Int32Array[], widest: number, vocabularySize: number): Texts {
  const lengths = Int32Array.from(sequences, (sequence) => Math.max(1, sequence.length));
  const starts = new Int32Array(sequences.length);
  let end = 0;
  lengths.forEach((length, text) => {
    starts[text] = end;
    end += length + widest - 1;
  });
  const words = new Int32Array(end);
  for (const [text, sequence] of sequences.entries()) words.set(sequence, starts[text]);
  return { words, starts, lengths, used: renumber(words, vocabularySize) };
}

/** About this many windows are summed at once, so that their responses stay in the processor's cache. */
const WINDOWS_AT_ONCE = 800;
/** The search for a winning window first finds its stretch of this many. */
const STRETCH = 12;
/** Matrix kernels round the rows of a partial tile differently, so inference pads to a multiple of any tile height. */
const TILE = 48;

/**
 * Each filter's greatest response to each text: [texts, filters]. `vectors` is [used words, dimension] and
 * `filters` is [width, filters, dimension]. `learn` says which of them need a gradient.
 */
export function convolveAndPool(
  texts: Texts,
  vectors: Tensor,
  filters: Tensor,
  learn: 'nothing' | 'filters' | 'both',
): Tensor {
  const [width, count, dimension] = filters.shape as [number, number, number];
  return withGradient(learn === 'both' ? [filters, vectors] : [filters], () => {
    const taps = raw.reshape(filters, [width * count, dimension]);
    const maxima = new Float32Array(texts.lengths.length * count);
    const winners = new Int32Array(learn === 'nothing' ? 0 : maxima.length);
    scoped(() => {
      const padded = learn === 'nothing' ? raw.withRows(vectors, Math.ceil(vectors.shape[0]! / TILE) * TILE) : vectors;
      const table = raw.reshape(raw.productOfRows(padded, taps), [-1, count]);
      for (const group of groupsOf(texts)) {
        scoped(() => {
          const responses = respond(texts, group, table, width); // [windows, filters]
          if (learn === 'nothing') maxima.set(maximaOfStretches(responses, group, Infinity), group.first * count);
          else findWinners(responses, group, maxima, winners);
        });
      }
    });

    return {
      value: floats(maxima, texts.lengths.length, count),
      backward(gradient) {
        const timesGradient = sparseTensor(tableGradient(texts, winners, gradient.read(), width, count));
        const forFilters = raw.reshape(timesGradient(vectors, { transposed: true }), filters.shape);
        return learn === 'both' ? [forFilters, timesGradient(taps)] : [forFilters];
      },
    };
  });
}

/** Some neighbouring texts. */
interface Group {
  readonly first: number;
  readonly lengths: Int32Array;
  readonly windows: number;
}

function* groupsOf({ lengths }: Texts): Generator<Group> {
  for (let first = 0, end = 0; first < lengths.length; first = end) {
    let windows = 0;
    while (end < lengths.length && windows < WINDOWS_AT_ONCE) windows += lengths[end++]!;
    yield { first, lengths: lengths.subarray(first, end), windows };
  }
}

/** Adds each word's rows of `table` to the windows that hold the word. Going word by word reads memory in order. */
function respond({ words, starts }: Texts, { first, lengths, windows }: Group, table: Tensor, width: number): Tensor {
  const indices = new Int32Array(2 * windows * width);
  for (let text = 0, firstWindow = 0, at = 0; text < lengths.length; firstWindow += lengths[text++]!) {
    const length = lengths[text]!;
    for (let position = 0; position < length + width - 1; position++) {
      const row = words[starts[first + text]! + position]! * width;
      for (let offset = Math.max(0, position - length + 1); offset < width && offset <= position; offset++) {
        indices[at++] = firstWindow + position - offset;
        indices[at++] = row + offset;
      }
    }
  }
  const values = new Float32Array(windows * width).fill(1);
  return sparseTensor({ shape: [windows, table.shape[0]!], indices, values })(table);
}

/** Cuts each text into stretches of `size` windows, and gives the maxima of each: [stretches, filters]. */
function maximaOfStretches(responses: Tensor, { lengths, windows }: Group, size: number): Float32Array {
  const stretchOfWindow = new Int32Array(windows);
  let stretch = 0;
  let start = 0;
  for (const length of lengths) {
    for (let at = 0; at < length; at += size) {
      stretchOfWindow.fill(stretch++, start + at, start + Math.min(at + size, length));
    }
    start += length;
  }
  return kernel('SegmentMax', [responses, wholes(stretchOfWindow)]).read();
}

/** Fills in a group's maxima, and the window of its text that gave each. ArgMax has no vector code; SegmentMax has. */
function findWinners(responses: Tensor, group: Group, maxima: Float32Array, winners: Int32Array): void {
  const count = responses.shape[1]!;
  const coarse = maximaOfStretches(responses, group, STRETCH);
  const probes = new Int32Array(group.lengths.length * count * STRETCH);
  const firstCell = group.first * count;
  let cell = firstCell;
  let firstStretch = 0;
  let firstWindow = 0;
  for (const length of group.lengths) {
    const stretches = Math.ceil(length / STRETCH);
    for (let filter = 0; filter < count; filter++, cell++) {
      const start = STRETCH * argMax(coarse, firstStretch * count + filter, count, stretches);
      winners[cell] = start;
      for (let at = 0; at < STRETCH; at++) {
        probes[(cell - firstCell) * STRETCH + at] = (firstWindow + Math.min(start + at, length - 1)) * count + filter;
      }
    }
    firstStretch += stretches;
    firstWindow += length;
  }

  const flat = raw.reshape(responses, [-1]);
  const fine = raw.gather(flat, wholes(probes)).read();
  for (let from = 0, to = firstCell; to < cell; from += STRETCH, to++) {
    const best = argMax(fine, from, 1, STRETCH);
    winners[to]! += best;
    maxima[to] = fine[from + best]!;
  }
}

/** Which of `length` values, `step` apart from `start`, is the first greatest. */
function argMax(values: Float32Array, start: number, step: number, length: number): number {
  let best = 0;
  let greatest = values[start]!;
  for (let at = 1; at < length; at++) {
    const value = values[start + at * step]!;
    if (value > greatest) {
      greatest = value;
      best = at;
    }
  }
  return best;
}

/** [used words, width × filters]: each maximum's gradient, at each word of its winning window. */
function tableGradient(
  { words, starts, used }: Texts,
  winners: Int32Array,
  gradient: Float32Array,
  width: number,
  count: number,
): SparseMatrix {
  const values = new Float32Array(gradient.length * width);
  const indices = new Int32Array(2 * values.length);
  let size = 0;
  for (let text = 0, cell = 0; text < starts.length; text++) {
    for (let filter = 0; filter < count; filter++, cell++) {
      if (gradient[cell] === 0) continue;
      for (let offset = 0; offset < width; offset++, size++) {
        indices[2 * size] = words[starts[text]! + winners[cell]! + offset]!;
        indices[2 * size + 1] = offset * count + filter;
        values[size] = gradient[cell]!;
      }
    }
  }
  return {
    shape: [used.length, width * count],
    indices: indices.subarray(0, 2 * size),
    values: values.subarray(0, size),
  };
}
