/** The network thread: it makes the objects that it is asked to, runs their methods in order, and answers each call. */
import { parentPort, workerData } from 'node:worker_threads';
import { type AcrModel, Embedder } from '@nextread/acr';
import { Engine, type EngineSetup, loadNetworks } from '@nextread/nar/networks';
import type { Channel, Reply, Request } from './thread.ts';

const networks = await loadNetworks();

const SERVICES = {
  Engine: (setup: EngineSetup) => new Engine(networks[setup.name]!(setup.settings), setup),
  Embedder: (model: AcrModel) => new Embedder(model),
};
export type Services = typeof SERVICES;

const { port, replies }: Channel = workerData;
const objects = new Map<number, object>();

function serve(request: Request): unknown {
  const { id, args } = request;
  if ('make' in request) return void objects.set(id, Reflect.apply(SERVICES[request.make], undefined, args));
  if (!request.call) return void objects.delete(id);
  return Reflect.apply(Reflect.get(objects.get(id)!, request.call), objects.get(id), args);
}

function reply(message: Reply): void {
  port.postMessage(message);
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
}

port.on('message', (request: Request) => {
  const start = performance.now();
  try {
    reply({ value: serve(request), milliseconds: performance.now() - start });
  } catch (error) {
    reply({ error, milliseconds: 0 });
  }
});
// A request that cannot be read would never be answered.
port.on('messageerror', (error) => {
  throw error;
});
parentPort!.postMessage('ready');
