/**
 * The half of a neural ranker that holds weights and runs TensorFlow. All that goes in or out is plain
 * data, so it can be on another thread while this one works out the signals of the next batch.
 */
import type { Settings } from '@nextread/shared';
import { infer } from '@nextread/shared/tensor';
import { NETWORKS, type NetworkName } from '../rankers/networks.ts';
import { isFiniteModel, loadModel, type Model, type SavedModel, saveModel, weightsFor } from './model.ts';
import type { EncodedBatch, Network } from './network.ts';
import { SharedMemory } from './shared-memory.ts';
import { type SavedTrainer, Trainer } from './trainer.ts';

export interface EngineSetup {
  readonly name: NetworkName;
  readonly settings: Settings;
  readonly serving: SavedModel;
  readonly training?: SavedTrainer | undefined;
}

export class Engine {
  private readonly network: Network;
  private readonly models: { serving: Model; proposed: Model };
  /** Made when first needed: a server never trains. */
  private trainer: Trainer | undefined;

  constructor({ name, settings, serving, training }: EngineSetup) {
    this.network = NETWORKS[name](settings);
    const model = loadModel(serving);
    this.models = { serving: model, proposed: model };
    this.trainer = training && new Trainer(this.network, training);
  }

  /** The scores of all the batch's candidates, end to end. */
  score(batch: EncodedBatch, model: 'serving' | 'proposed'): Float32Array {
    const weights = weightsFor(batch, this.models[model]);
    return infer(weights, (tensors) => this.network.forward(tensors, batch.inputs, batch.layout, false).scores);
  }

  /** One step of training, which leaves the weights that serve alone. Returns the mean loss before it. */
  step(batch: EncodedBatch, logQ: Float32Array): number {
    this.trainer ??= new Trainer(this.network, { model: saveModel(this.models.serving) });
    return this.trainer.step(batch, logQ);
  }

  /** Puts forward the weights that training has reached, and says whether they are all finite. */
  propose(): boolean {
    this.models.proposed = this.trainer!.publish();
    return isFiniteModel(this.models.proposed);
  }

  /** Has the proposed weights serve, or else sets training back to those that do. */
  decide(isAccepted: boolean): void {
    if (isAccepted) this.models.serving = this.models.proposed;
    else this.trainer = undefined;
  }

  save(): { serving: SavedModel; training: SavedTrainer } {
    const serving = saveModel(this.models.serving);
    return { serving, training: this.trainer?.save() ?? { model: serving } };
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
export type EngineHost = (setup: EngineSetup) => EngineHandle;

/** Runs each call at once, on this thread. */
export const localEngine: EngineHost = (setup) => {
  const engine = new Engine(setup);
  const memory = new SharedMemory();
  return {
    call(method, ...args) {
      memory.closeLoan()();
      const result = Reflect.apply(engine[method], engine, args);
      return () => result;
    },
    allocate: (length) => memory.lend(length),
    secondsElsewhere: () => 0,
  };
};
