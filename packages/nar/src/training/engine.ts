/**
 * The half of a neural ranker that holds weights and runs TensorFlow. All that goes in or out is plain
 * data, so it can be on another thread while this one works out the signals of the next batch.
 */
import type { Settings } from '@nextread/shared';
import { infer, ResidentWeights, type Tensors } from '@nextread/shared/tensor';
import { type Decision, type ModelName, SLOTS, type Slot } from './gate.ts';
import { isFiniteModel, loadModel, type Model, rowsFor, type SavedModel, saveModel, weightsFor } from './model.ts';
import type { EncodedBatch, Network } from './network.ts';
import { SharedMemory } from './shared-memory.ts';
import { type SavedTrainer, Trainer } from './trainer.ts';

/** Weights that the gate keeps beside those that serve, and the slots that hold them. */
interface ReserveModel {
  readonly slots: readonly Slot[];
  readonly model: SavedModel;
}

export interface SavedEngine {
  readonly serving: SavedModel;
  readonly training?: (SavedTrainer & { readonly reserves?: readonly ReserveModel[] | undefined }) | undefined;
}

/** With `name` and `settings`, another thread can make the network. */
export interface EngineSetup extends SavedEngine {
  readonly name: string;
  readonly settings: Settings;
  /** It will never train, so it has one set of weights. */
  readonly frozen?: boolean | undefined;
}

/** Up to these sizes, a frozen network scores a batch sooner with `ResidentWeights`. */
const SMALL = { weights: 250_000, candidates: 1000 };

export class Engine {
  /** A model never changes, so several names may share one. */
  private readonly models: Record<ModelName, Model>;
  /** Made when first needed: a server never trains. */
  private trainer: Trainer | undefined;
  private readonly resident: ResidentWeights | undefined;

  constructor(
    private readonly network: Network,
    { serving, training, frozen }: SavedEngine & Pick<EngineSetup, 'frozen'>,
  ) {
    const model = loadModel(serving);
    this.models = { serving: model, latest: model, good: model, nextGood: model, proposed: model };
    for (const reserve of training?.reserves ?? []) {
      const loaded = loadModel(reserve.model);
      for (const slot of reserve.slots) this.models[slot] = loaded;
    }
    this.trainer = training && new Trainer(network, training);
    const size = Object.values(model.weights).reduce((sum, { values }) => sum + values.length, 0);
    this.resident = frozen && size <= SMALL.weights ? new ResidentWeights(model.weights) : undefined;
  }

  /** The scores of all the batch's candidates, end to end. */
  score(batch: EncodedBatch, name: ModelName): Float32Array {
    const model = this.models[name];
    const forward = (weights: Tensors) => this.network.forward(weights, batch.inputs, batch.layout, false).scores;
    return this.resident && batch.layout.candidates.length <= SMALL.candidates
      ? this.resident.infer(rowsFor(batch, model), forward)
      : infer(weightsFor(batch, model), forward);
  }

  /** `score` under each of `names`. A model that has two names runs once. */
  scoreEach(batch: EncodedBatch, names: readonly ModelName[]): Float32Array[] {
    const scores = new Map<Model, Float32Array>();
    return names.map((name) => scores.getOrInsertComputed(this.models[name], () => this.score(batch, name)));
  }

  /** One step of training, which leaves the weights that serve alone. Returns the mean loss before it. */
  step(batch: EncodedBatch, logQ: Float32Array): number {
    this.trainer ??= new Trainer(this.network, { model: saveModel(this.models.serving) });
    return this.trainer.step(batch, logQ);
  }

  /** Makes the weights that training has reached the `proposed` ones, and says whether they are all finite. */
  propose(): boolean {
    this.models.proposed = this.trainer!.publish();
    return isFiniteModel(this.models.proposed);
  }

  /** Carries out the gate's decision. */
  apply({ moves, restart }: Decision): void {
    const before = { ...this.models };
    for (const slot of SLOTS) this.models[slot] = before[moves[slot] ?? slot];
    if (restart) this.trainer = undefined;
  }

  save(): { serving: SavedModel; training: NonNullable<SavedEngine['training']> } {
    const { models } = this;
    const serving = saveModel(models.serving);
    const reserves = [...new Set(SLOTS.map((slot) => models[slot]))]
      .filter((model) => model !== models.serving)
      .map((model) => ({ slots: SLOTS.filter((slot) => models[slot] === model), model: saveModel(model) }));
    return { serving, training: { ...(this.trainer?.save() ?? { model: serving }), reserves } };
  }
}

/** An engine, wherever it is. */
export interface EngineHandle {
  /** Calls run in order. Each returns a function that waits for its result. */
  call<Method extends keyof Engine>(
    method: Method,
    ...args: Parameters<Engine[Method]>
  ): () => ReturnType<Engine[Method]>;
  /** Memory for a large input of the next call, which the engine can read without a copy. It may hold anything. */
  allocate(length: number): Float32Array;
  /** How long it has worked on another thread, less the time that was spent waiting for it. */
  secondsElsewhere(): number;
}

/** Makes an engine somewhere. */
export type EngineHost = (setup: EngineSetup, network: Network) => EngineHandle;

/** Runs each call at once, on this thread. */
export const localEngine: EngineHost = (setup, network) => {
  const engine = new Engine(network, setup);
  const memory = new SharedMemory();
  return {
    call(method, ...args) {
      memory.endBatch()();
      const result = Reflect.apply(engine[method], engine, args);
      return () => result;
    },
    allocate: (length) => memory.allocate(length),
    secondsElsewhere: () => 0,
  };
};
