import { onWasm, scoped, type Tensor } from './runtime.ts';
import { infer, mapWeights, type Tensors, tensorOf, type Weights } from './weights.ts';

const unused = new FinalizationRegistry<Tensors>((tensors) => {
  for (const tensor of Object.values(tensors)) tensor.release();
});

/**
 * Weights that never change, kept in WebAssembly's memory for as long as this object lives. It is for small inputs, where
 * calling a native kernel costs several times its arithmetic. XNNPACK also packs each matrix only once.
 */
export class ResidentWeights {
  private readonly tensors: Tensors;

  constructor(weights: Weights) {
    this.tensors = onWasm(() => scoped(() => mapWeights(weights, (weight) => tensorOf(weight).hold())));
    unused.register(this, this.tensors);
  }

  /** `infer`, on these weights and `others`. */
  infer(others: Weights, forward: (weights: Tensors) => Tensor): Float32Array {
    return onWasm(() => infer(others, (tensors) => forward(Object.assign(Object.create(this.tensors), tensors))));
  }
}
