/** Blocks come in powers of two, from this many numbers up, so that there are few sizes to keep. */
const SMALLEST_BLOCK = 2 ** 16;

/** A pool of memory that an engine on any thread can read in place. */
export class SharedMemory {
  private readonly free = new Map<number, Float32Array[]>();
  private inUse: Float32Array[] = [];

  allocate(length: number): Float32Array {
    const size = Math.max(SMALLEST_BLOCK, 2 ** Math.ceil(Math.log2(length)));
    const block =
      this.free.get(size)?.pop() ?? new Float32Array(new SharedArrayBuffer(size * Float32Array.BYTES_PER_ELEMENT));
    this.inUse.push(block);
    return block.subarray(0, length);
  }

  /** Returns a function that releases all that was allocated since the last call. */
  endBatch(): () => void {
    const blocks = this.inUse;
    this.inUse = [];
    return () => {
      for (const block of blocks) this.free.getOrInsert(block.length, []).push(block);
    };
  }
}
