/**
 * One thread on which networks run beside the main one: a replay's, while the main thread works out signals and
 * baselines, and half of a large embedding. The server has none, since its batches are so small that handing them
 * over costs more than it saves.
 */
import { once } from 'node:events';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { type EngineHandle, type EngineHost, SharedMemory } from '@nextread/nar';
import { SECOND } from '@nextread/shared';
import type { Services } from './thread-main.ts';
import { THREAD_SCRIPT } from './thread-script.ts';

/** Past this many unanswered requests, the next one waits. */
const MOST_PENDING = 16;

export interface Line {
  readonly port: MessagePort;
  /** How many replies have been sent. The main thread can wait on this without going back to its event loop. */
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
interface Account {
  milliseconds: number;
}

class NetworkThread {
  /** For each unanswered request in order: what to do with its reply. */
  private readonly pending: ((reply: Reply) => void)[] = [];
  private readonly unused = new FinalizationRegistry<number>((id) => this.ask({ id, args: [] }, { milliseconds: 0 }));
  private readonly memory = new SharedMemory();
  private received = 0;
  private made = 0;

  constructor(private readonly line: Line) {}

  open<Name extends keyof Services>(
    make: Name,
    ...args: ConstructorParameters<Services[Name]>
  ): Remote<InstanceType<Services[Name]>> {
    const [id, account] = [this.made++, { milliseconds: 0 }];
    this.ask({ id, make, args }, account)();
    const remote = this.remoteOf(id, account);
    this.unused.register(remote, id);
    return remote;
  }

  private remoteOf(id: number, account: Account) {
    return {
      call: (call: PropertyKey, ...args: readonly unknown[]) => this.ask({ id, call, args }, account) as () => never,
      allocate: (length: number) => this.memory.lend(length),
      secondsElsewhere: () => account.milliseconds / SECOND,
    };
  }

  private ask(request: Request, account: Account): () => unknown {
    while (this.pending.length >= MOST_PENDING) this.waitForReply(account);
    this.line.port.postMessage(request);
    let answer: Reply | undefined;
    const takeBack = this.memory.closeLoan();
    this.pending.push((reply) => {
      takeBack();
      answer = reply;
      account.milliseconds += reply.milliseconds;
    });
    return () => {
      while (!answer) this.waitForReply(account);
      if ('error' in answer) throw answer.error;
      return answer.value;
    };
  }

  private waitForReply(account: Account): void {
    const { port, replies } = this.line;
    const start = performance.now();
    while (Atomics.wait(replies, 0, this.received) !== 'not-equal');
    account.milliseconds -= performance.now() - start;
    this.received = (this.received + 1) | 0;
    this.pending.shift()!(receiveMessageOnPort(port)!.message);
  }
}

async function start(): Promise<NetworkThread> {
  const { port1, port2 } = new MessageChannel();
  const replies = new Int32Array(new SharedArrayBuffer(4));
  const workerData: Line = { port: port2, replies };
  const worker = new Worker(THREAD_SCRIPT, { workerData, transferList: [port2], execArgv: [] });
  await once(worker, 'message');
  worker.unref();
  return new NetworkThread({ port: port1, replies });
}

let started: Promise<NetworkThread> | undefined;

/** The thread starts at its first use, and never keeps the process alive. */
export function networkThread(): Promise<NetworkThread> {
  started ??= start();
  return started;
}

/** For `RankerSetup.host`. */
export async function threadHost(): Promise<EngineHost> {
  const thread = await networkThread();
  return (setup) => thread.open('Engine', setup);
}
