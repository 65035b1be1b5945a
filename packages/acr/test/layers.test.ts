import { Random } from '@nextread/shared';
import { floats, infer } from '@nextread/shared/tensor';
import { expectClose } from '../../shared/test/close.ts';
import { expectSameGradients, tf } from '../../shared/test/gradients.ts';
import { stackRows } from '../src/algebra/sparse.ts';
import { singularVectors } from '../src/algebra/svd.ts';
import { convolveAndPool, packTexts } from '../src/network/convolution.ts';
import { cosineLoss, dropout, selectRows, sigmoidLoss } from '../src/network/layers.ts';

const sparse = (rows) =>
  stackRows(
    rows.map((row) => ({ columns: Int32Array.from(row.keys()), values: Float32Array.from(row) })),
    rows[0].length,
  );

describe("each gradient is tfjs's own", () => {
  test.each([1, 3, 5])('a convolution of width %i, pooled', (width) => {
    const random = new Random(width);
    // Empty, shorter than a window, and long enough to need several groups. No word repeats, so no windows tie.
    const words = random.shuffle(Array.from({ length: 1200 }, (_, at) => at + 1));
    const sequences = [0, 2, 13, 1100, 24].map((length) => Int32Array.from(words.splice(0, length)));
    const texts = packTexts(sequences, 5, 1201);
    const oneHot = (sequence) => {
      const padded = [...(sequence.length > 0 ? sequence : [0]), ...Array(width - 1).fill(0)];
      return tf.cast(
        tf.oneHot(
          padded.map((word) => texts.used.indexOf(word)),
          texts.used.length,
        ),
        'float32',
      );
    };
    expectSameGradients(
      { vectors: [texts.used.length, 3], filters: [width, 4, 3] },
      ({ vectors, filters }) => convolveAndPool(texts, vectors, filters, 'both'),
      ({ vectors, filters }) =>
        tf.stack(
          sequences.map((sequence) =>
            tf.max(tf.conv1d(tf.matMul(oneHot(sequence), vectors), tf.transpose(filters, [0, 2, 1]), 1, 'valid'), 0),
          ),
        ),
    );
  });

  test('selectRows', () =>
    expectSameGradients(
      { x: [4, 3] },
      ({ x }) => selectRows(x, Int32Array.of(1, 3)),
      ({ x }) => tf.gather(x, [1, 3]),
    ));

  test('dropout', () => {
    const values = infer({}, () => dropout(floats(new Float32Array(200).fill(1), 20, 10), 0.2, new Random(1)));
    expect(new Set(values)).toEqual(new Set([0, 1.25]));
    expect(values.reduce((sum, value) => sum + value) / 200).toBeCloseTo(1, 0.7);
    expectSameGradients(
      { x: [20, 10] },
      ({ x }) => dropout(x, 0.2, new Random(1)),
      ({ x }) => tf.mul(x, tf.tensor([...values], [20, 10])),
    );
  });

  test('sigmoidLoss', () => {
    const targets = Float32Array.of(1, 0, 0, 0, 1, 1);
    expectSameGradients(
      { logits: [2, 3] },
      ({ logits }) => sigmoidLoss(logits, targets),
      ({ logits }) => tf.mul(3, tf.losses.sigmoidCrossEntropy(tf.tensor([...targets], [2, 3]), logits)),
    );
  });
});

test('cosineLoss', () => {
  const square = (...values) => floats(Float32Array.from(values), 2, 2);
  expectClose(
    infer({}, () => cosineLoss(square(3, 4, 0, -2), square(1, 0, 0, 1))),
    [(0.4 + 2) / 2],
  );
});

test('singular vectors come largest first, and are zero beyond the rank', () => {
  const matrix = sparse([
    [0, 0, 1],
    [3, 4, 0],
    [6, 8, 0],
  ]);
  const { values } = singularVectors(matrix, 4, new Random(1));
  expectClose(values.map(Math.abs), [0.6, 0, 0, 0, 0.8, 0, 0, 0, 0, 1, 0, 0]);
});
