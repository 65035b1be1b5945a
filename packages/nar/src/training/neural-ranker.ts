import { Random, type Settings } from '@nextread/shared';
import type { LiveArticle } from '../context/articles.ts';
import { isInSample, type Query } from '../context/query.ts';
import type { Learner, Ranker, Scores, Training, Vectors } from '../recommend/ranker.ts';
import { type EngineHandle, type EngineHost, localEngine } from './engine.ts';
import { logRank } from './evidence.ts';
import { ExampleStore } from './examples.ts';
import { decide, type GateState, isHoldout, type LogRanks, modelsToTest } from './gate.ts';
import type { Meaning } from './meaning.ts';
import { drawNegatives } from './negatives.ts';
import { type DefineNetwork, encodeBatch, type Network } from './network.ts';
import { restore } from './restore.ts';
import { Scorer, scoresByExample } from './scorer.ts';
import type { RankerSetup } from './setup.ts';
import { batchSize, bySession, inBatches, logQOf, type TrainingExample } from './training-examples.ts';

/**
 * Training goes on through the hour, this many batches at a time, which bounds memory and keeps an engine on
 * another thread busy. Scores are not affected, since the weights that serve are a separate copy.
 */
const PART_BATCHES = 4;
/** More passes than one need more to shuffle. */
const SHUFFLED_PART_BATCHES = 100;
/** The most predictions held out of an hour's training. */
const MAX_HOLDOUT = 500;
/** An hour with too small a holdout is judged on this many of its first predictions. */
const SAMPLE = 200;
const BUSY_HOUR_STREAM = 0x7472;

/** A network as a ranker: it scores with frozen weights through the hour, and then replaces them if the new ones pass. */
export class NeuralRanker implements Ranker, Learner {
  readonly reach: Ranker['reach'];
  readonly learner: Learner = this;
  private readonly network: Network;
  private readonly meaning: Meaning;
  private readonly settings: Settings;
  private readonly vectors: Vectors;
  private readonly engine: EngineHandle;
  private readonly scorer: Scorer;
  private readonly stores: Readonly<Record<'examples' | 'holdout', ExampleStore>>;
  private examples: TrainingExample[] = [];
  private holdout: TrainingExample[] = [];
  private sample: TrainingExample[] = [];
  private gate: GateState;
  /** The optimiser's steps so far. */
  private steps: number;
  /** The predictions that this hour has trained on so far. */
  private inHour = 0;
  /** The losses of this hour's steps. Only a first pass meets its predictions fresh. */
  private losses: { readonly loss: () => number; readonly count: number; readonly isFresh: boolean }[] = [];
  /** What `finishHour` last returned. It is called before the engine is given any other work. */
  private waitForGate: () => Training | undefined = () => undefined;

  constructor(name: string, define: DefineNetwork, setup: RankerSetup, host: EngineHost = localEngine) {
    const { content, text } = setup;
    const { settings, network, meaning, weights, gate } = restore(name, define, setup);
    this.network = network;
    this.reach = network.reach;
    this.meaning = meaning;
    this.settings = settings;
    this.vectors = { content, text };
    this.gate = gate;
    this.engine = host({ name, settings, frozen: setup.frozen, ...weights }, network);
    this.steps = weights.training?.adam?.steps ?? 0;
    this.scorer = new Scorer(network, this.vectors, this.engine, () => this.waitForGate());
    this.stores = {
      examples: new ExampleStore(network.signals, content),
      holdout: new ExampleStore(network.signals, content),
    };
  }

  score(query: Query, candidates: readonly LiveArticle[]): () => Scores {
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

  addExample(query: Query, next: LiveArticle): void {
    const { options } = this.network;
    const { gate } = this.settings;
    // A rollout pairs the tests of two vector spaces, so a target that is found only by its vector is never one.
    const canTest = next.serial !== 0 || query.context.pool.has(next);
    const use = canTest && isHoldout(query, gate) && this.holdout.length < MAX_HOLDOUT ? 'holdout' : 'examples';
    if (use === 'examples' && !isInSample(query, BUSY_HOUR_STREAM, options.maxClicks / query.context.lastHour.clicks))
      return;
    const draw = drawNegatives(query, next, this.vectors.content, options);
    if (!draw) return;
    const { candidates, logQ } = draw;
    const { signals } = this.stores[use].capture(query, candidates);
    this[use].push({ query, candidates, logQ, signals });
    // The sample outlives the store's memory, so it takes a copy.
    if (canTest && this.sample.length < Math.max(SAMPLE, gate.least))
      this.sample.push({ query, candidates, logQ, signals: signals.slice() });
    if (this.examples.length >= options.batch * (options.passes > 1 ? SHUFFLED_PART_BATCHES : PART_BATCHES))
      this.train();
  }

  finishHour(): () => Training | undefined {
    this.scorer.flush();
    if (this.holdout.length < this.settings.gate.least) this.examples.push(...this.holdout.splice(0));
    this.train();
    this.waitForGate = this.losses.length > 0 ? this.judge() : () => undefined;
    this.inHour = 0;
    this.losses = [];
    this.holdout = [];
    this.sample = [];
    this.stores.holdout.reset();
    return this.waitForGate;
  }

  save(): ReturnType<Learner['save']> {
    this.waitForGate();
    const { serving, training } = this.engine.call('save')();
    return { serving: { ...serving, meaning: this.meaning }, training: { ...training, gate: this.gate } };
  }

  private train(): void {
    const { network, engine } = this;
    this.waitForGate();
    this.inHour += this.examples.length;
    const size = batchSize(network.options, this.steps, this.inHour);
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

  /** Training on the sample can only flatter the proposed weights, so it never gets sound ones refused. */
  private logRanks(): () => LogRanks {
    const { engine } = this;
    const tests = this.holdout.length > 0 ? this.holdout : this.sample;
    if (tests.length === 0) return () => ({ serving: [] });
    const names = modelsToTest(this.gate, tests.length, this.settings.gate);
    const scores = engine.call(
      'scoreEach',
      encodeBatch(this.network, tests, this.vectors, false, engine.allocate),
      names,
    );
    const ranksOf = (all: Float32Array) => scoresByExample(tests, all).map((own, i) => logRank(own, tests[i]!.logQ));
    return () => Object.fromEntries(scores().map((all, model) => [names[model], ranksOf(all)]));
  }

  private judge(): () => Training {
    const { engine, losses } = this;
    const hasFiniteWeights = engine.call('propose');
    const logRanks = this.logRanks();
    let training: Training | undefined;
    return () => {
      if (training) return training;
      const ranks = logRanks();
      const loss = { total: 0, count: 0 };
      for (const step of losses) {
        if (!step.isFresh && Number.isFinite(step.loss())) continue;
        loss.total += step.loss() * step.count;
        loss.count += step.count;
      }
      const decision = decide(this.gate, Number.isFinite(loss.total) && hasFiniteWeights(), ranks, this.settings.gate);
      engine.call('apply', decision);
      this.gate = decision.state;
      if (decision.restart) this.steps = 0;
      training = { loss, verdict: decision.verdict, logRanks: ranks.serving! };
      return training;
    };
  }
}
