import { Random } from '@nextread/shared';
import { floats, tf } from '@nextread/shared/tensor';
import { expectClose, expectSameGradients } from '../../shared/test/gradients.ts';
import { stackRows } from '../src/algebra/sparse.ts';
import { singularVectors } from '../src/algebra/svd.ts';
import { convolveAndPool, packTexts } from '../src/network/convolution.ts';
import { cosineLoss, dropout, selectRows, sigmoidLoss, sumRows } from '../src/network/layers.ts';

const sparse = (rows) =>
  stackRows(
    rows.map((row) => ({ columns: Int32Array.from(row.keys()), values: Float32Array.from(row) })),
    rows[0].length,
  );

describe('hand-written gradients match plain ops', () => {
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

  test('sumRows', () => {
    const rows = [
      [1, 0, 2],
      [0, -3, 0.5],
    ];
    expectSameGradients(
      { table: [3, 4] },
      ({ table }) => sumRows(sparse(rows), table),
      ({ table }) => tf.matMul(rows, table),
    );
  });

  test('selectRows', () =>
    expectSameGradients(
      { x: [4, 3] },
      ({ x }) => selectRows(x, Int32Array.of(1, 3)),
      ({ x }) => tf.gather(x, [1, 3]),
    ));

  test('dropout', () => {
    const mask = () => dropout(tf.ones([20, 10]), 0.2, new Random(1));
    const values = tf.tidy(mask).dataSync();
    expect(new Set(values)).toEqual(new Set([0, 1.25]));
    expect(values.reduce((sum, value) => sum + value) / 200).toBeCloseTo(1, 0.7);
    expectSameGradients(
      { x: [20, 10] },
      ({ x }) => dropout(x, 0.2, new Random(1)),
      ({ x }) => tf.mul(x, floats(values, 20, 10)),
    );
  });

  test('sigmoidLoss', () => {
    const targets = Float32Array.of(1, 0, 0, 0, 1, 1);
    expectSameGradients(
      { logits: [2, 3] },
      ({ logits }) => sigmoidLoss(logits, targets),
      ({ logits }) => tf.mul(3, tf.losses.sigmoidCrossEntropy(floats(targets, 2, 3), logits)),
    );
  });
});

test('cosineLoss', () => {
  const loss = cosineLoss(tf.tensor([3, 4, 0, -2], [2, 2]), tf.tensor([1, 0, 0, 1], [2, 2]));
  expectClose(loss.dataSync(), [(0.4 + 2) / 2]);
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
