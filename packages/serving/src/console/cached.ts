/** A result is kept for this many times as long as it took to read. */
export const REST_RATIO = 20;

/** Shares one slow read among its callers. However often it is asked for, reading takes a small share of the time. */
export class Cached<Value> {
  /** The result of the last read that succeeded. */
  latest: Value | undefined;
  private entry: { readonly value: Promise<Value>; ended: number; keptFor: number } | undefined;

  constructor(
    private readonly read: () => Promise<Value>,
    /** The least time for which a result or a failure is kept, in milliseconds. */
    private readonly minAge: number,
    private readonly now = () => performance.now(),
  ) {}

  /** A caller that sets `maxAge` gets nothing older, whatever a new read costs. */
  get(maxAge = Infinity): Promise<Value> {
    if (this.entry && this.now() - this.entry.ended < Math.min(this.entry.keptFor, maxAge)) return this.entry.value;
    const start = this.now();
    const value = this.read()
      .then((result) => {
        this.latest = result;
        return result;
      })
      .finally(() => {
        entry.ended = this.now();
        entry.keptFor = Math.max(this.minAge, REST_RATIO * (entry.ended - start));
      });
    const entry = { value, ended: Infinity, keptFor: 0 };
    this.entry = entry;
    return value;
  }

  /** Has the next `get` read anew. */
  invalidate(): void {
    this.entry = undefined;
  }
}
