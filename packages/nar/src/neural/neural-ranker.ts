import { InputError, Random, type Settings } from '@nextread/shared';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Verdict } from '../metrics/record.ts';
import type { Learner, Ranker, RankerSetup, SavedRanker, Training } from '../rankers/ranker.ts';
import { ExampleStore } from './examples.ts';
import { isClearlyWorse, isKeptOut, logRank } from './gate.ts';
import { drawNegatives } from './negatives.ts';
import { initialModel, loadModel, type Model, type Network, type SavedModel, saveModel, TABLES } from './network.ts';
import { Scorer, scoreExamples } from './scorer.ts';
import { type Lesson, type SavedTrainer, Trainer } from './trainer.ts';

/**
 * A very busy hour is trained on in parts of this many candidates, to bound memory. Scores are not
 * affected, since the weights that serve are a separate copy.
 */
const PART_CANDIDATES = 2 ** 19;
/** A young model needs many steps more than it needs exact ones, so batches start small and grow with each step. */
const FIRST_BATCH = 16;
const BATCH_GROWTH = 0.25;
/** The most predictions kept out of an hour's training. */
const MOST_KEPT_OUT = 500;

/** A network as a ranker: it scores with frozen weights through the hour, and then replaces them if the new ones pass. */
export class NeuralRanker implements Ranker, Learner {
  readonly reach: Ranker['reach'];
  readonly learner: Learner = this;
  private readonly settings: Settings;
  private readonly scorer: Scorer;
  private readonly stores: Readonly<Record<'lessons' | 'keptOut', ExampleStore>>;
  private serving: Model;
  /** Made when first needed: a server never trains. */
  private trainer: Trainer | undefined;
  private lessons: Lesson[] = [];
  private keptOut: Lesson[] = [];
  private loss = { total: 0, count: 0 };

  constructor(
    private readonly network: Network,
    { settings, content, saved }: RankerSetup,
  ) {
    this.reach = network.reach;
    this.settings = settings;
    this.scorer = new Scorer(network, content, () => this.serving);
    this.stores = {
      lessons: new ExampleStore(network.signals, content),
      keptOut: new ExampleStore(network.signals, content),
    };
    this.serving = initialModel(network, new Random(settings.seed, 'weights'));
    if (saved) this.load(saved);
  }

  score(query: Query, candidates: readonly LiveArticle[]): () => ArrayLike<number> {
    return this.scorer.score(query, candidates);
  }

  explain(query: Query, candidates: readonly LiveArticle[]): Record<string, number>[] {
    return this.scorer.explain(query, candidates);
  }

  study(query: Query, next: LiveArticle): void {
    // No list could have held a target from outside the pool, and the model would learn to spot it by its blank signals.
    if (!query.context.pool.has(next)) return;
    const { candidates, logChances } = drawNegatives(query, next, this.network.options);
    const use = isKeptOut(query, this.settings.gate) && this.keptOut.length < MOST_KEPT_OUT ? 'keptOut' : 'lessons';
    this[use].push({ query, candidates, logChances, signals: this.stores[use].capture(query, candidates).signals });
    if (this.lessons.length * candidates.length >= PART_CANDIDATES) this.train();
  }

  finishHour(): Training | undefined {
    this.scorer.flush();
    if (this.keptOut.length < this.settings.gate.least) this.lessons.push(...this.keptOut.splice(0));
    this.train();
    const { loss, keptOut } = this;
    this.loss = { total: 0, count: 0 };
    this.keptOut = [];
    const training =
      loss.count === 0 ? undefined : { loss, ...this.gate(this.trainer!.publish(), loss.total, keptOut) };
    this.stores.keptOut.reset();
    return training;
  }

  private train(): void {
    if (this.lessons.length === 0) return;
    const { batch, passes } = this.network.options;
    this.trainer ??= new Trainer(this.network, { model: saveModel(this.serving) });
    const size = Math.min(batch, FIRST_BATCH + BATCH_GROWTH * this.trainer.steps);
    const sessions = bySession(this.lessons);
    for (let left = passes - 1; left >= 0; left--) {
      const order =
        left === 0 ? sessions : new Random(this.settings.seed, `pass ${this.trainer.steps}`).shuffle([...sessions]);
      for (const lessons of inBatches(order, this.lessons.length, size)) {
        const loss = this.trainer.step(lessons);
        // Only the first pass meets the predictions fresh, so only its loss says how well the model does.
        if (left < passes - 1 && Number.isFinite(loss)) continue;
        this.loss.total += loss * lessons.length;
        this.loss.count += lessons.length;
      }
    }
    this.lessons = [];
    this.stores.lessons.reset();
  }

  private gate(fresh: Model, loss: number, keptOut: readonly Lesson[]): { verdict: Verdict; trial: number[] } {
    const trialOf = (model: Model) =>
      keptOut.length === 0
        ? []
        : scoreExamples(this.network, model, keptOut).map((scores, i) => logRank(scores, keptOut[i]!.logChances));
    const refuse = (verdict: Verdict) => {
      this.trainer = undefined;
      return { verdict, trial: serving };
    };
    const serving = trialOf(this.serving);
    if (!Number.isFinite(loss) || !isFiniteModel(fresh)) return refuse('refused-not-finite');
    const trial = trialOf(fresh);
    if (isClearlyWorse(trial, serving, this.settings.gate)) return refuse('refused-worse');
    this.serving = fresh;
    return { verdict: 'accepted', trial };
  }

  save(): Required<SavedRanker> {
    const serving = saveModel(this.serving);
    return { serving, training: this.trainer?.save() ?? { model: serving } };
  }

  private load({ serving, training }: SavedRanker): void {
    const model = loadModel(serving as SavedModel);
    if (outlineOf(model) !== outlineOf(this.serving)) {
      throw new InputError(
        'The saved weights do not fit these ranker settings. Restore the settings, or retrain with "nar train --rebuild-from".',
      );
    }
    this.serving = model;
    this.trainer = training && new Trainer(this.network, training as SavedTrainer);
  }
}

const outlineOf = ({ weights, articleVectors }: Model): string =>
  [articleVectors.width, ...Object.entries(weights).map(([name, { shape }]) => `${name} ${shape}`)].join();

function isFiniteModel(model: Model): boolean {
  let sum = 0;
  for (const { values } of [...Object.values(model.weights), ...TABLES.map((name) => model[name].weight)]) {
    for (let i = 0; i < values.length; i++) sum += values[i]!;
  }
  return Number.isFinite(sum);
}

/** Each session's lessons together, so that a batch runs its clicks once. Sessions keep the order of their first. */
function bySession(lessons: readonly Lesson[]): Lesson[][] {
  const sessions = new Map<unknown, Lesson[]>();
  for (const lesson of lessons) {
    const first = lesson.query.clicks[0];
    sessions.set(first, [...(sessions.get(first) ?? []), lesson]);
  }
  return [...sessions.values()];
}

/** Batches of even size, so that no hour ends on a step taken from a handful of predictions. */
function* inBatches(sessions: readonly Lesson[][], total: number, about: number): Generator<Lesson[]> {
  const size = total / Math.max(1, Math.round(total / about));
  let [batch, given, due] = [[] as Lesson[], 0, size];
  for (const session of sessions) {
    batch.push(...session);
    given += session.length;
    if (given < due && given < total) continue;
    yield batch;
    batch = [];
    due += size;
  }
}
