/** HISTORY_MINUTES runs further seeds for that long, and HISTORY_SEED says where to begin. */
import { MINUTE } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { History } from './history.ts';

const STEPS = 40;
const duration = Number(process.env.HISTORY_MINUTES ?? 0) * MINUTE;

async function runHistory(seed, steps = STEPS) {
  const history = new History(scratchFolder(), seed);
  const names = [...Object.keys(history.events), 'traffic', 'traffic', 'train', 'train', 'publish'];
  const done = [];
  await history.begin();
  try {
    while (done.push(history.pick(names)) <= steps) await history.step(done.at(-1));
  } catch (error) {
    throw new Error(`Seed ${seed} failed after: ${done.join(', ')}\n${error.stack}`);
  } finally {
    await history.server.close();
  }
}

test(
  'through any history, what was acknowledged is stored once, lists hold just what may be listed, and training keeps up',
  async () => {
    const end = Date.now() + duration;
    let seed = Number(process.env.HISTORY_SEED ?? 1);
    do await runHistory(seed++);
    while (Date.now() < end);
  },
  duration + 5 * MINUTE,
);

test('an old article is still listed when one batch of clicks both retires it and clicks it', () => runHistory(2, 7));
