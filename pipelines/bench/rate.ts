import { SECOND } from '@nextread/shared';

const ROUNDS = 4;

/** Items a second in the best round. `step(n)` does batch n and returns its size. */
export function bestRate(step: (n: number) => number, seconds: number): number {
  const rates = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / SECOND;
    let items = 0;
    for (let n = 0; elapsed() < seconds / ROUNDS; n++) items += step(n);
    return items / elapsed();
  });
  return Math.round(Math.max(...rates));
}
