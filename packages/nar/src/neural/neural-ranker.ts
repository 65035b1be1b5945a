import { InputError, Random, type Settings } from '@nextread/shared';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Verdict } from '../metrics/record.ts';
import { NETWORKS, type NetworkName } from '../rankers/networks.ts';
import type { Learner, Ranker, RankerSetup, SavedRanker, Training, Vectors } from '../rankers/ranker.ts';
import { type EngineHandle, type EngineHost, localEngine } from './engine.ts';
import { ExampleStore } from './examples.ts';
import { isClearlyWorse, isHoldout, logRank } from './gate.ts';
import { initialModel, outlineOf, type SavedModel } from './model.ts';
import { drawNegatives } from './negatives.ts';
import { encodeBatch, type Network } from './network.ts';
import { Scorer, scoresByExample } from './scorer.ts';
import type { SavedTrainer } from './trainer.ts';
import { batchSize, bySession, inBatches, logQOf, type TrainingExample } from './training-examples.ts';

/**
 * Training goes on through the hour, this many batches at a time, which bounds memory and keeps an engine on
 * another thread busy. Scores are not affected, since the weights that serve are a separate copy.
 */
const PART_BATCHES = 4;
/** More passes than one need more to shuffle. */
const SHUFFLED_PART_BATCHES = 100;
/** The most predictions kept out of an hour's training. */
const MAX_HOLDOUT = 500;

/** A network as a ranker: it scores with frozen weights through the hour, and then replaces them if the new ones pass. */
export class NeuralRanker implements Ranker, Learner {
  readonly reach: Ranker['reach'];
  readonly learner: Learner = this;
  private readonly network: Network;
  private readonly settings: Settings;
  private readonly vectors: Vectors;
  private readonly engine: EngineHandle;
  private readonly scorer: Scorer;
  private readonly stores: Readonly<Record<'examples' | 'holdout', ExampleStore>>;
  private examples: TrainingExample[] = [];
  private holdout: TrainingExample[] = [];
  /** The optimiser's steps so far. */
  private steps: number;
  /** The losses of this hour's steps. Only a first pass meets its predictions fresh. */
  private losses: { readonly loss: () => number; readonly count: number; readonly isFresh: boolean }[] = [];

  constructor(name: NetworkName, { settings, content, text, saved }: RankerSetup, host: EngineHost = localEngine) {
    const network = NETWORKS[name](settings);
    this.network = network;
    this.reach = network.reach;
    this.settings = settings;
    this.vectors = { content, text };
    const weights = network.initialWeights(new Random(settings.seed, 'weights'), this.vectors);
    const initial = initialModel(weights, network.options.size);
    const { serving = initial, training } = (saved ?? {}) as { serving?: SavedModel; training?: SavedTrainer };
    if (outlineOf(serving) !== outlineOf(initial)) {
      throw new InputError(
        'The saved weights do not fit these ranker settings. Restore the settings, or retrain with "nar train --rebuild-from".',
      );
    }
    this.engine = host({ name, settings, serving, training });
    this.steps = training?.adam?.steps ?? 0;
    this.scorer = new Scorer(network, this.vectors, this.engine);
    this.stores = {
      examples: new ExampleStore(network.signals, content),
      holdout: new ExampleStore(network.signals, content),
    };
  }

  score(query: Query, candidates: readonly LiveArticle[]): () => ArrayLike<number> {
    return this.scorer.score(query, candidates);
  }

  flush(): void {
    this.scorer.flush();
  }

  secondsElsewhere(): number {
    return this.engine.secondsElsewhere();
  }

  explain(query: Query, candidates: readonly LiveArticle[]): Record<string, number>[] {
    return this.scorer.explain(query, candidates);
  }

  study(query: Query, next: LiveArticle): void {
    // No list could have held a target from outside the pool, and the model would learn to spot it by its blank signals.
    if (!query.context.pool.has(next)) return;
    const { options } = this.network;
    const { candidates, logQ } = drawNegatives(query, next, options);
    const use = isHoldout(query, this.settings.gate) && this.holdout.length < MAX_HOLDOUT ? 'holdout' : 'examples';
    this[use].push({ query, candidates, logQ, signals: this.stores[use].capture(query, candidates).signals });
    if (this.examples.length >= options.batch * (options.passes > 1 ? SHUFFLED_PART_BATCHES : PART_BATCHES))
      this.train();
  }

  finishHour(): () => Training | undefined {
    this.scorer.flush();
    if (this.holdout.length < this.settings.gate.least) this.examples.push(...this.holdout.splice(0));
    this.train();
    const training = this.losses.length > 0 ? this.gate() : () => undefined;
    this.losses = [];
    this.holdout = [];
    this.stores.holdout.reset();
    return training;
  }

  save(): Required<SavedRanker> {
    return this.engine.call('save')();
  }

  private train(): void {
    const { network, engine } = this;
    const size = batchSize(network.options, this.steps);
    const sessions = bySession(this.examples);
    for (let left = network.options.passes - 1, isFresh = true; left >= 0; left--, isFresh = false) {
      const order = left === 0 ? sessions : new Random(this.settings.seed, `pass ${this.steps}`).shuffle([...sessions]);
      for (const examples of inBatches(order, this.examples.length, size)) {
        const loss = engine.call(
          'step',
          encodeBatch(network, examples, this.vectors, true, engine.allocate),
          logQOf(examples),
        );
        this.losses.push({ loss, count: examples.length, isFresh });
        this.steps++;
      }
    }
    this.examples = [];
    this.stores.examples.reset();
  }

  /** How a model does on each prediction that was kept out of training. */
  private trial(model: 'serving' | 'proposed'): () => number[] {
    const { engine, holdout } = this;
    if (holdout.length === 0) return () => [];
    const scores = engine.call(
      'score',
      encodeBatch(this.network, holdout, this.vectors, false, engine.allocate),
      model,
    );
    return () => scoresByExample(holdout, scores()).map((own, i) => logRank(own, holdout[i]!.logQ));
  }

  private gate(): () => Training {
    const { engine, losses } = this;
    const hasFiniteWeights = engine.call('propose');
    const trials = { serving: this.trial('serving'), proposed: this.trial('proposed') };
    return () => {
      const [serving, proposed] = [trials.serving(), trials.proposed()];
      const loss = { total: 0, count: 0 };
      for (const step of losses) {
        if (!step.isFresh && Number.isFinite(step.loss())) continue;
        loss.total += step.loss() * step.count;
        loss.count += step.count;
      }
      const verdict: Verdict = !(Number.isFinite(loss.total) && hasFiniteWeights())
        ? 'refused-not-finite'
        : isClearlyWorse(proposed, serving, this.settings.gate)
          ? 'refused-worse'
          : 'accepted';
      const isAccepted = verdict === 'accepted';
      engine.call('decide', isAccepted);
      if (!isAccepted) this.steps = 0;
      return { loss, verdict, trial: isAccepted ? proposed : serving };
    };
  }
}
