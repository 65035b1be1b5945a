/**
 * Tells a thread that is blocked in `Atomics.wait` that its worker has died. The blocked thread gets no events, and a
 * worker that runs out of memory runs no more code. So a third, idle thread starts the worker and listens for its end.
 */
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';

export interface Supervised {
  /** Why the worker ended, or undefined while it runs. It needs no turn of the event loop. */
  failure(): string | undefined;
}

/** The supervisor's whole program. It ends with the worker, and reports its own end whatever the cause. */
const SUPERVISOR = `
  const { Worker, parentPort, workerData } = require('node:worker_threads');
  const { script, failures, port, replies } = workerData;
  let failure;
  process.on('exit', (code) => {
    failures.postMessage(failure ?? 'it exited with code ' + code);
    Atomics.add(replies, 0, 1);
    Atomics.notify(replies, 0);
  });
  new Worker(new URL(script), { workerData: { port, replies }, transferList: [port], execArgv: [] })
    .on('message', (message) => parentPort.postMessage(message))
    .on('error', (error) => { failure = String(error?.message ?? error); })
    .on('exit', (code) => process.exit(code));
`;

/**
 * Starts `script` with `channel` as its data, and resolves at its first message or its end.
 * When it ends, `replies[0]` goes up by one, which wakes whoever waits on that.
 */
export async function supervise(script: URL, channel: { port: MessagePort; replies: Int32Array }): Promise<Supervised> {
  const { port1, port2: failures } = new MessageChannel();
  const supervisor = new Worker(SUPERVISOR, {
    eval: true,
    workerData: { ...channel, script: script.href, failures },
    transferList: [channel.port, failures],
    execArgv: [],
  });
  let failure: string | undefined;
  const readFailure = () => {
    failure ??= receiveMessageOnPort(port1)?.message;
    return failure;
  };
  // The message comes here if the event loop is running, and is otherwise polled.
  port1.once('message', (message: string) => {
    failure ??= message;
  });
  port1.unref();
  await new Promise((resolve) => {
    supervisor.once('message', resolve);
    supervisor.on('error', ({ message }: Error) => {
      failure ??= message;
    });
    supervisor.on('exit', (code) => {
      failure = readFailure() ?? `it exited with code ${code}`;
      resolve(code);
    });
  });
  supervisor.unref();
  return { failure: readFailure };
}
