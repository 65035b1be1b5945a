/** CHAMELEON's next-article module (Moreira, Ferreira and da Cunha, 2018). Equation numbers are the slides'. */

import type { Settings } from '@nextread/shared';
import {
  add,
  dense,
  dotRows,
  floats,
  gather,
  glorotWeight,
  normalize,
  project,
  scale,
  type Tensor,
  tanh,
  zeroWeight,
} from '@nextread/shared/tensor';
import { combineSignals, type SignalFamily } from '../signals/family.ts';
import { logCount, logDuration } from '../signals/scales.ts';
import { articleVectors, articleWeights, readArticles } from '../training/article-vectors.ts';
import { clickFeatures } from '../training/inputs.ts';
import { repeat, sumBags } from '../training/layers.ts';
import { lstm, lstmWeights } from '../training/lstm.ts';
import { defineNetwork, type Network } from '../training/network.ts';

/** The slides' article context. */
const articleContext: SignalFamily = (declare) => {
  const recentClicks = declare.candidate('recentClicks', 'Its count among the recent clicks.');
  const age = declare.candidate('age', 'The time since it came out.');
  return (writer, { context, now }) =>
    writer.candidates.forEach((candidate, row) => {
      writer.candidateSignal(row, recentClicks, logCount(context.recent.countOf(candidate)));
      writer.candidateSignal(row, age, logDuration(candidate.ageAt(now)));
    });
};

export function chameleon(settings: Settings): Network {
  const options = settings.rankers.chameleon;
  const { size, units } = options;
  const signals = combineSignals({ articleContext });

  return defineNetwork({
    options,
    signals,
    signalAxes: { articleContext: { rows: 'candidate' } },
    reach: 'retrieved',

    initialWeights: (random, { content }) => ({
      ...articleWeights(random, content, size),
      articleContext: glorotWeight(random, 2, size),
      contextual: glorotWeight(random, size, size),
      contextualBias: zeroWeight(size),
      ...lstmWeights(random, size, units),
      predict: glorotWeight(random, units, size),
      predictBias: zeroWeight(size),
    }),

    read: (batch, { content }) => ({
      features: clickFeatures(batch),
      asClicked: new Float32Array(
        batch.clicks.flatMap(({ article, recentClicks, time }) => [
          logCount(recentClicks),
          logDuration(article.ageAt(time)),
        ]),
      ),
      asOffered: batch.signals(signals).ofCandidates.values,
      articles: readArticles(batch, content),
    }),

    forward(w, { features, asClicked, asOffered, ...inputs }, layout) {
      const articles = articleVectors(w, inputs.articles); // [articles, size]
      const readers = sumBags(w.featureVectors, features); // [clicks, size]
      // The contextual article representation: one article, at one moment, for one reader.
      const represent = (rows: Int32Array, moment: Float32Array, reader: Tensor) => {
        const mixed = add(gather(articles, rows), project(floats(moment, rows.length, 2), w.articleContext), reader);
        return tanh(dense(tanh(mixed), w.contextual, w.contextualBias));
      };
      const clicks = represent(layout.clickArticles, asClicked, readers);
      const candidates = represent(
        layout.candidates,
        asOffered,
        repeat(gather(readers, layout.current), layout.owners),
      );

      const state = gather(lstm(w, clicks, layout.steps), layout.current); // [predictions, units]
      const predicted = scale(normalize(dense(state, w.predict, w.predictBias)), options.gamma);
      return { scores: dotRows(repeat(predicted, layout.owners), normalize(candidates)) }; // eq. 3 to 5
    },
  });
}
