/** The network thread: it makes the objects that it is asked to, runs their methods in order, and answers each call. */
import { parentPort, workerData } from 'node:worker_threads';
import { Embedder } from '@nextread/acr';
import { Engine } from '@nextread/nar/training';
import type { Line, Reply, Request } from './thread.ts';

const SERVICES = { Engine, Embedder };
export type Services = typeof SERVICES;

const { port, replies }: Line = workerData;
const objects = new Map<number, object>();

function serve(request: Request): unknown {
  const { id, args } = request;
  if ('make' in request) return void objects.set(id, Reflect.construct(SERVICES[request.make], args));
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
parentPort!.postMessage('ready');
