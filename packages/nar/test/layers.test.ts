import { floats, infer, scale } from '@nextread/shared/tensor';
import { expectClose } from '../../shared/test/close.ts';
import { expectSameGradients, tf } from '../../shared/test/gradients.ts';
import { gru } from '../src/training/gru.ts';
import { prefixes } from '../src/training/inputs.ts';
import { attend, dotData, match, repeat } from '../src/training/layers.ts';
import { bpr, bprMax, sampledSoftmax } from '../src/training/losses.ts';
import { lstm } from '../src/training/lstm.ts';
import { pack } from '../src/training/packing.ts';

const ints = (...values) => Int32Array.from(values);
/** Picks rows by a matrix product, whose gradient is tfjs's own. */
const pick = (table, rows) => tf.matMul(tf.cast(tf.oneHot([...rows], table.shape[0]), 'float32'), table);

test('packing lists first steps, then second steps, the longest sequence first', () => {
  const { steps, sequences, positions, rowOf } = pack([1, 3, 2]);
  expect([steps, [...sequences], [...positions], rowOf(2, 1)]).toEqual([
    [3, 2, 1],
    [1, 2, 0, 1, 2, 1],
    [0, 0, 0, 1, 1, 2],
    4,
  ]);
});

describe("each gradient is tfjs's own", () => {
  const pairs = { owners: ints(0, 0, 1, 1, 1), candidates: ints(2, 0, 3, 3, 1) };
  test('match', () =>
    expectSameGradients(
      { a: [4, 3], b: [4, 3] },
      ({ a, b }) => match(a, b, pairs),
      ({ a, b }) => tf.sum(tf.mul(pick(a, pairs.owners), pick(b, pairs.candidates)), 1, true),
    ));

  test('dotData', () =>
    expectSameGradients(
      { a: [2, 2] },
      ({ a }) => dotData(floats(Float32Array.of(1, -2, 3, 0), 2, 2), a),
      ({ a }) => tf.sum(tf.mul(a, tf.tensor([1, -2, 3, 0], [2, 2])), 1),
    ));

  test('repeat, where the last rows are not used', () =>
    expectSameGradients(
      { a: [4, 3] },
      ({ a }) => repeat(a, pairs.owners),
      ({ a }) => pick(a, pairs.owners),
    ));

  test('match, of few pairs among many', () => {
    const few = { owners: ints(0, 8), candidates: ints(9, 9) };
    expectSameGradients(
      { a: [20, 3], b: [20, 3] },
      ({ a, b }) => match(a, b, few),
      ({ a, b }) => tf.sum(tf.mul(pick(a, few.owners), pick(b, few.candidates)), 1, true),
    );
  });

  const packing = pack([1, 3, 2]);

  test('attend', () => {
    const { sequences, positions } = packing;
    const hidden = [...sequences].map((_, row) =>
      [...sequences].map((_, other) =>
        sequences[other] === sequences[row] && positions[other] <= positions[row] ? 0 : -1e9,
      ),
    );
    expectSameGradients(
      { values: [6, 3], logits: [6, 1] },
      ({ values, logits }) => attend(values, logits, prefixes(packing)),
      ({ values, logits }) => tf.matMul(tf.softmax(tf.add(tf.transpose(logits), hidden)), values),
    );
  });

  /** Runs `cell` one row at a time. A row's state comes from the row before it in its sequence. */
  function unrolled(x, first, cell) {
    const states = [];
    packing.sequences.forEach((sequence, row) => {
      const position = packing.positions[row];
      states.push(cell(pick(x, [row]), position === 0 ? first(row) : states[packing.rowOf(sequence, position - 1)]));
    });
    return states;
  }
  const affine = (parts, weight, bias) => tf.add(tf.matMul(tf.concat(parts, 1), weight), bias);

  test('gru', () =>
    expectSameGradients(
      { x: [6, 3], first: [3, 2], gGates: [5, 4], gGatesBias: [4], gUpdate: [5, 2], gUpdateBias: [2] },
      (w) => gru('g', w, w.x, packing.steps, w.first),
      (w) => {
        const cell = (x, state) => {
          const [reset, update] = tf.split(tf.sigmoid(affine([x, state], w.gGates, w.gGatesBias)), 2, 1);
          const candidate = tf.tanh(affine([x, tf.mul(reset, state)], w.gUpdate, w.gUpdateBias));
          return tf.add(tf.mul(update, state), tf.mul(tf.sub(1, update), candidate));
        };
        return tf.concat(unrolled(w.x, (row) => pick(w.first, [row]), cell));
      },
    ));

  test('lstm', () =>
    expectSameGradients(
      { x: [6, 3], lstm: [5, 8], lstmBias: [8] },
      (w) => lstm(w, w.x, packing.steps),
      (w) => {
        const cell = (x, [memory, output]) => {
          const [input, candidate, forget, exposed] = tf.split(affine([x, output], w.lstm, w.lstmBias), 4, 1);
          const next = tf.add(
            tf.mul(tf.sigmoid(tf.add(forget, 1)), memory),
            tf.mul(tf.sigmoid(input), tf.tanh(candidate)),
          );
          return [next, tf.mul(tf.sigmoid(exposed), tf.tanh(next))];
        };
        return tf.concat(unrolled(w.x, () => [tf.zeros([1, 2]), tf.zeros([1, 2])], cell).map(([, output]) => output));
      },
    ));
});

test('losses, by hand', () => {
  const lossOf = (loss) => infer({}, () => loss(floats(Float32Array.of(Math.log(3), 0, 0), 3, 1)));
  // The target is worth 3 ÷ 1 and each negative 1 ÷ ½, and σ(log 3) is ¾.
  expectClose(
    lossOf((scores) => sampledSoftmax(scores, Float32Array.of(0, -Math.LN2, -Math.LN2), 1)),
    [-Math.log(3 / 7)],
  );
  expectClose(
    lossOf((scores) => bpr(scores, 1)),
    [-Math.log(3 / 4)],
  );
  expectClose(
    lossOf((scores) => bprMax(scale(scores, 1, 2), 1, 0.5)),
    [-Math.log(3 / 4) + 0.5 * 4],
  );
});
