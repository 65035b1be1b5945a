/**
 * The threads on which networks run beside the main one: a replay's, while the main thread works out signals and
 * baselines, and parts of a large embedding. The server has none, since its batches are so small that handing them
 * over costs more than it saves.
 */
import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { type EngineHandle, type EngineHost, SharedMemory } from '@nextread/nar';
import { InputError, NextreadError, SECOND } from '@nextread/shared';
import { type Supervised, supervise } from './supervisor.ts';
import type { Services } from './thread-main.ts';
import { THREAD_SCRIPT } from './thread-script.ts';

/** Past this many unanswered requests, the next one waits. */
const MOST_PENDING = 16;
/** Each thread loads its own copy of the code and of ACR's model, so more are started only on request. */
const MOST_THREADS = 7;

export interface Channel {
  readonly port: MessagePort;
  /** Goes up with each reply, and when the thread ends. The main thread can wait on this without going back to its event loop. */
  readonly replies: Int32Array;
}

/** Makes an object, calls one of its methods, or with neither, lets it go. */
export type Request = { readonly id: number; readonly args: readonly unknown[] } & (
  | { readonly make: keyof Services }
  | { readonly call?: PropertyKey }
);

export type Reply = { readonly milliseconds: number } & ({ readonly value: unknown } | { readonly error: unknown });

/** An object on the thread. See `EngineHandle`, which this is for an engine. */
export interface Remote<Service> extends Omit<EngineHandle, 'call'> {
  call<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Extract<Service[Method], (...args: never) => unknown>>
  ): () => ReturnType<Extract<Service[Method], (...args: never) => unknown>>;
}

/** The time that an object has worked, less what its caller has spent waiting. */
interface WorkTime {
  milliseconds: number;
}

const stopped = (worker: Supervised): NextreadError =>
  new NextreadError(
    `The thread that runs the networks has stopped: ${worker.failure()}. What was saved before is intact.`,
  );

class NetworkThread {
  /** For each unanswered request in order: what to do with its reply. */
  private readonly pending: ((reply: Reply) => void)[] = [];
  private readonly unused = new FinalizationRegistry<number>((id) => this.send({ id, args: [] }, () => {}));
  private readonly memory = new SharedMemory();
  private made = 0;

  constructor(
    private readonly channel: Channel,
    readonly worker: Supervised,
  ) {}

  open<Name extends keyof Services>(
    make: Name,
    ...args: Parameters<Services[Name]>
  ): Remote<ReturnType<Services[Name]>> {
    const [id, workTime] = [this.made++, { milliseconds: 0 }];
    this.ask({ id, make, args }, workTime)();
    const remote = this.remoteOf(id, workTime);
    this.unused.register(remote, id);
    return remote;
  }

  private remoteOf(id: number, workTime: WorkTime) {
    return {
      call: (call: PropertyKey, ...args: readonly unknown[]) => this.ask({ id, call, args }, workTime) as () => never,
      allocate: (length: number) => this.memory.allocate(length),
      secondsElsewhere: () => workTime.milliseconds / SECOND,
    };
  }

  private ask(request: Request, workTime: WorkTime): () => unknown {
    while (this.pending.length >= MOST_PENDING) this.waitForReply(workTime);
    let answer: Reply | undefined;
    const release = this.memory.endBatch();
    this.send(request, (reply) => {
      release();
      answer = reply;
      workTime.milliseconds += reply.milliseconds;
    });
    return () => {
      while (!answer) this.waitForReply(workTime);
      if ('error' in answer) throw answer.error;
      return answer.value;
    };
  }

  private send(request: Request, onReply: (reply: Reply) => void): void {
    this.channel.port.postMessage(request);
    this.pending.push(onReply);
  }

  private waitForReply(workTime: WorkTime): void {
    const start = performance.now();
    const reply = this.nextReply();
    workTime.milliseconds -= performance.now() - start;
    this.pending.shift()!(reply);
  }

  private nextReply(): Reply {
    const { port, replies } = this.channel;
    for (;;) {
      // Read first, so that a reply or a death that comes after the checks below still ends the wait.
      const count = Atomics.load(replies, 0);
      const received = receiveMessageOnPort(port);
      if (received) return received.message;
      if (this.worker.failure()) throw stopped(this.worker);
      Atomics.wait(replies, 0, count);
    }
  }
}

async function start(): Promise<NetworkThread> {
  const { port1, port2 } = new MessageChannel();
  const replies = new Int32Array(new SharedArrayBuffer(4));
  const worker = await supervise(THREAD_SCRIPT, { port: port2, replies });
  if (worker.failure()) throw stopped(worker);
  return new NetworkThread({ port: port1, replies }, worker);
}

/** One for each core but the main thread's, or as many as `NEXTREAD_THREADS` says. No result depends on it. */
export function threadCount(): number {
  const given = process.env.NEXTREAD_THREADS;
  if (!given) return Math.max(1, Math.min(availableParallelism() - 1, MOST_THREADS));
  if (!/^[1-9]\d?$/.test(given))
    throw new InputError(`NEXTREAD_THREADS must be a whole number from 1 to 99, and it is ${JSON.stringify(given)}.`);
  return Number(given);
}

const threads: Promise<NetworkThread>[] = [];

/** A thread starts at its first use, and never keeps the process alive. One that has died is replaced. */
export function networkThread(index = 0): Promise<NetworkThread> {
  threads[index] = threads[index]?.then((thread) => (thread.worker.failure() ? start() : thread), start) ?? start();
  return threads[index];
}

let hosted = 0;

/** For `RankerSetup.host`. Rankers take the threads in turn. */
export async function threadHost(): Promise<EngineHost> {
  const thread = await networkThread(hosted++ % threadCount());
  return (setup) => thread.open('Engine', setup);
}
