import { LoadShedder } from '../src/server/load-shedder.ts';
import { RequestBatcher } from '../src/server/request-batcher.ts';

test('a request that waits while the state is swapped has its articles loaded into the new one', async () => {
  const stateWith = (prepare) => ({ recommender: { prepare, workspace: { clock: Date.now } } });
  const next = stateWith((session) => Promise.reject(new Error(`Could not load ${session}`)));
  const reloader = {
    state: stateWith(async () => {
      reloader.state = next;
    }),
  };
  const asked = new RequestBatcher(reloader, () => {}, new LoadShedder(60)).ask({ session: ['old-story'] });
  await expect(asked).rejects.toThrow('Could not load old-story');
});
