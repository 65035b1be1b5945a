/**
 * SimHash (Charikar, 2002): each bit of a vector's sketch is its side of a random hyperplane, so the number of bits in
 * which two sketches differ estimates their angle. The hyperplanes are sparse, and pass through the mean vector.
 */
import { ensureCapacity, highest } from '@nextread/nar/serving';
import { Random, scaleRows } from '@nextread/shared';

/** The 32-bit words in each half of a sketch. */
const WORDS = 4;
const BITS = 2 * 32 * WORDS;
/** Where there are fewer coordinates than bits, a hyperplane that reuses one takes this many more at random. */
const EXTRA_TERMS = 2;
/** A sketch is passed over if half of its bits already use this share of the distance allowed. */
const EARLY_EXIT = 0.7;

type Half = [number, number, number, number];

/** The number of bits set in each group of four of `word`. */
function countByNibble(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
}

const sumByByte = (nibbles: number): number => ((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f)) | 0;

/** The Hamming distance between the four words from `at` and those given. */
function halfDistance(words: Int32Array, at: number, a: number, b: number, c: number, d: number): number {
  const first = sumByByte((countByNibble(words[at]! ^ a) + countByNibble(words[at | 1]! ^ b)) | 0);
  const second = sumByByte((countByNibble(words[at | 2]! ^ c) + countByNibble(words[at | 3]! ^ d)) | 0);
  return Math.imul(first + second, 0x01010101) >>> 24;
}

export class Sketches {
  private size = 0;
  /** The halves are kept apart, since a search reads few second ones. */
  private halves: Int32Array[];
  /** The terms of the hyperplanes: each adds a coordinate, times a sign, to a bit's sum. */
  private readonly terms: Readonly<Record<'bits' | 'coordinates' | 'signs', Int32Array>>;
  /** Each bit's sum for the mean vector. */
  private readonly thresholds: Float64Array;
  private readonly sums = new Float64Array(BITS);

  /** `mean` is that of the vectors at unit length. */
  constructor(mean: Float32Array, expected: number) {
    const dimension = mean.length;
    const random = new Random(0, 'sketches');
    const terms = Array.from({ length: Math.max(BITS, dimension) }, (_, index) => {
      const extra = Array.from({ length: index < dimension ? 0 : EXTRA_TERMS }, () => random.below(dimension));
      return [index % dimension, ...extra].map((coordinate) => ({ bit: index % BITS, coordinate }));
    }).flat();
    this.terms = {
      bits: Int32Array.from(terms, ({ bit }) => bit),
      coordinates: Int32Array.from(terms, ({ coordinate }) => coordinate),
      signs: Int32Array.from(terms, () => 2 * random.below(2) - 1),
    };
    this.thresholds = this.project(mean).slice();
    this.halves = [new Int32Array(WORDS * expected), new Int32Array(WORDS * expected)];
  }

  /** Adds or replaces a row. It scales `vector` to unit length. */
  set(row: number, vector: Float32Array): void {
    this.size = Math.max(this.size, row + 1);
    this.halves = this.halves.map((words) => ensureCapacity(words, WORDS * this.size));
    const { thresholds } = this;
    const sums = this.project(scaleRows(vector, vector.length));
    let bit = 0;
    for (const words of this.halves) {
      for (let word = 0; word < WORDS; word++) {
        let bits = 0;
        for (const end = bit + 32; bit < end; bit++) bits = (bits << 1) | Number(sums[bit]! > thresholds[bit]!);
        words[WORDS * row + word] = bits;
      }
    }
  }

  /** The `count` other rows whose sketches are nearest to that of `own`, or all, in no order. */
  nearest(own: number, count: number): number[] {
    const { size } = this;
    const [first, second] = this.halves as [Int32Array, Int32Array];
    const ownWords = this.halves.flatMap((words) => [...words.subarray(WORDS * own, WORDS * (own + 1))]);
    const [a, b, c, d, e, f, g, h] = ownWords as [...Half, ...Half];
    const [rows, closeness]: [number[], number[]] = [[], []];
    // The limit falls as nearer rows turn up, so that few are kept beyond those wanted.
    const found = new Int32Array(BITS + 1);
    let limit = BITS + 1;
    let halfLimit = limit;
    let within = 0;
    for (let row = 0; row < size; row++) {
      const half = halfDistance(first, WORDS * row, a, b, c, d);
      if (half >= halfLimit) continue;
      const distance = half + halfDistance(second, WORDS * row, e, f, g, h);
      if (distance >= limit || row === own) continue;
      rows.push(row);
      closeness.push(-distance);
      found[distance]!++;
      for (within++; within >= count && limit > 0; halfLimit = Math.ceil(EARLY_EXIT * limit)) within -= found[--limit]!;
    }
    return highest(closeness, count).map((index) => rows[index]!);
  }

  /** The next call overwrites the result. */
  private project(vector: Float32Array): Float64Array {
    const { bits, coordinates, signs } = this.terms;
    const sums = this.sums.fill(0);
    for (let term = 0; term < bits.length; term++) sums[bits[term]!]! += signs[term]! * vector[coordinates[term]!]!;
    return sums;
  }
}
