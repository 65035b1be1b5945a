/** HRNN (Quadrana et al., 2017), in its "init" form: a GRU over a reader's visits sets the first state of the session's. */

import { MINUTE, type Settings } from '@nextread/shared';
import { dense, gather, glorotWeight, type Tensor, tanh, zeros, zeroWeight } from '@nextread/shared/tensor';
import type { Batch } from '../training/batch.ts';
import { gru, gruWeights } from '../training/gru.ts';
import { bagsOf, INTEREST_READS } from '../training/inputs.ts';
import { sumBags } from '../training/layers.ts';
import type { Network } from '../training/network.ts';
import { type Packing, pack } from '../training/packing.ts';
import { sessionEncoder } from '../training/session-encoder.ts';

export function hrnn(settings: Settings): Network {
  const options = settings.rankers.hrnn;
  const { size, units } = options;

  return sessionEncoder({
    options,
    initialWeights: (random) => ({
      ...gruWeights('session', random, size, units),
      ...gruWeights('reader', random, units, units),
      start: glorotWeight(random, units, units),
      startBias: zeroWeight(units),
      predict: glorotWeight(random, units, size),
      predictBias: zeroWeight(size),
    }),
    read: (batch) => earlierVisits(batch, settings.context.idleMinutes * MINUTE),
    unusedWeights: ({ visits }) =>
      visits.length > 0 ? [] : ['readerGates', 'readerGatesBias', 'readerUpdate', 'readerUpdateBias'],
    encode(w, articles, layout, { visits, readers }) {
      const readerMemories = () => {
        const summaries = lastStates(articles, visits, (x, { steps }) => gru('session', w, x, steps)); // [visits, units]
        return lastStates(summaries, readers, (x, { steps }) => gru('reader', w, x, steps));
      };
      const memories = visits.length > 0 ? readerMemories() : zeros(readers.length, units); // [sessions, units]
      const first = gather(tanh(dense(memories, w.start, w.startBias)), layout.sessions.subarray(0, readers.length));
      const states = gru('session', w, gather(articles, layout.clickArticles), layout.steps, first);
      return dense(gather(states, layout.current), w.predict, w.predictBias);
    },
  });
}

/** Cuts the readers' latest reads into visits: each visit's article rows, and each session's visits, oldest first. */
function earlierVisits(batch: Batch, idle: number): { visits: number[][]; readers: number[][] } {
  const visits: number[][] = [];
  const readers = batch.sessions.map(({ query: { history } }) => {
    const own: number[] = [];
    for (let i = Math.min(INTEREST_READS, history.articles.length) - 1; i >= 0; i--) {
      if (own.length === 0 || history.times[i]! - history.times[i + 1]! > idle) own.push(visits.push([]) - 1);
      visits.at(-1)!.push(batch.articleRow(history.articles[i]!));
    }
    return own;
  });
  return { visits, readers };
}

/** Runs a recurrent layer over sequences of `table`'s rows, and gives each one's last state, or zeros for an empty one. */
function lastStates(
  table: Tensor,
  sequences: readonly number[][],
  layer: (input: Tensor, packing: Packing) => Tensor,
): Tensor {
  const packing = pack(sequences.map(({ length }) => length));
  const rows = packing.sequences.map((sequence, row) => sequences[sequence]![packing.positions[row]!]!);
  const ends = bagsOf(sequences.length, (sequence, put) => {
    const { length } = sequences[sequence]!;
    if (length > 0) put(packing.rowOf(sequence, length - 1));
  });
  return sumBags(layer(gather(table, rows), packing), ends);
}
