/** CHAMELEON's next-article module (Moreira, Ferreira and da Cunha, 2018). Equation numbers are the slides'. */
import { dense, floats, gather, glorotWeight, project, type Tensor, tanh, zeroWeight } from '@nextread/shared/tensor';
import { articleVectors, articleWeights } from '../neural/blocks.ts';
import { clickTraits } from '../neural/inputs.ts';
import { add, dotRows, normalize, sumBags } from '../neural/layers.ts';
import { lstm, lstmWeights } from '../neural/lstm.ts';
import { defineNetwork } from '../neural/network.ts';
import { NeuralRanker } from '../neural/neural-ranker.ts';
import { combineSignals } from '../signals/index.ts';
import { logCount, logDuration, type SignalFamily } from '../signals/sheet.ts';
import type { Ranker, RankerSetup } from './ranker.ts';

/** The slides' article context: clicks in the recent buffer, and age. */
const articleContext: SignalFamily = {
  perCandidate: 2,
  perQuery: 0,
  write(sheet, { context, now }) {
    const start = sheet.columns(2);
    sheet.candidates.forEach((candidate, i) => {
      sheet.values[start + i * sheet.stride] = logCount(context.recent.countOf(candidate));
      sheet.values[start + i * sheet.stride + 1] = logDuration(candidate.ageAt(now));
    });
  },
};

export function chameleon(setup: RankerSetup): Ranker {
  const options = setup.settings.rankers.chameleon;
  const { size, units } = options;
  const signals = combineSignals({ articleContext });

  const network = defineNetwork({
    options,
    signals,
    reach: 'retrieved',

    initialWeights: (random) => ({
      ...articleWeights(random, setup.content, size),
      articleContext: glorotWeight(random, 2, size),
      contextual: glorotWeight(random, size, size),
      contextualBias: zeroWeight(size),
      ...lstmWeights(random, size, units),
      predict: glorotWeight(random, units, size),
      predictBias: zeroWeight(size),
    }),

    forward(batch) {
      const traits = clickTraits(batch);
      const asClicked = Float32Array.from(
        batch.clicks.flatMap(({ article, recentClicks, time }) => [
          logCount(recentClicks),
          logDuration(article.ageAt(time)),
        ]),
      );
      const asOffered = batch.signals(signals).ofCandidates;
      const candidateClicks = batch.owners.map((prediction) => batch.current[prediction]!);
      const articlesOf = articleVectors(batch, setup.content);

      return (w) => {
        const articles = articlesOf(w); // [articles, size]
        const readers = sumBags(w.traitVectors, traits); // [clicks, size]
        // The contextual article representation: one article, at one moment, for one reader.
        const represent = (rows: Int32Array, moment: Float32Array, reader: Tensor) => {
          const mixed = add(gather(articles, rows), project(floats(moment, rows.length, 2), w.articleContext), reader);
          return tanh(dense(tanh(mixed), w.contextual, w.contextualBias));
        };
        const clicks = represent(batch.clickArticles, asClicked, readers);
        const candidates = represent(batch.candidates, asOffered, gather(readers, candidateClicks));

        const state = gather(lstm(w, clicks, batch.packing.steps), batch.current); // [predictions, units]
        const predicted = normalize(dense(state, w.predict, w.predictBias), options.gamma);
        return { scores: dotRows(gather(predicted, batch.owners), normalize(candidates)) }; // eq. 3 to 5
      };
    },
  });
  return new NeuralRanker(network, setup);
}
