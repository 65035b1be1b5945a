/** Blocks come in powers of two, from this many numbers up, so that there are few sizes to keep. */
const SMALLEST_BLOCK = 2 ** 16;

/** Lends out memory that an engine on any thread can read in place, and uses it again once the engine is done. */
export class SharedMemory {
  private readonly free = new Map<number, Float32Array[]>();
  private lent: Float32Array[] = [];

  lend(length: number): Float32Array {
    const size = Math.max(SMALLEST_BLOCK, 2 ** Math.ceil(Math.log2(length)));
    const block =
      this.free.get(size)?.pop() ?? new Float32Array(new SharedArrayBuffer(size * Float32Array.BYTES_PER_ELEMENT));
    this.lent.push(block);
    return block.subarray(0, length);
  }

  /** Returns a function that takes back all that was lent since the last call. */
  closeLoan(): () => void {
    const blocks = this.lent;
    this.lent = [];
    return () => {
      for (const block of blocks) if (!this.free.get(block.length)?.push(block)) this.free.set(block.length, [block]);
    };
  }
}
