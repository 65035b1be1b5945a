/**
 * An open-loop HTTP load generator. It writes to raw sockets, to use little of the CPU that it shares with the server.
 */
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { type Random, SECOND } from '@nextread/shared';

/** Past this many connections, a request counts as failed. */
const MAX_CONNECTIONS = 5000;
/** How long the last answers are waited for. */
const GRACE = 5 * SECOND;

export interface Request {
  readonly path: string;
  readonly body: string;
  /** Its status, or 0 where none came, and the milliseconds since it was due. */
  done(status: number, latency: number): void;
}

export interface Load {
  readonly url: string;
  readonly key: string;
  readonly rate: number;
  readonly seconds: number;
  readonly random: Random;
}

/**
 * Posts `next()` at the times of a Poisson process, whether or not earlier requests have been answered. A latency runs
 * from when the request was due, so a stall counts against every request that it holds up.
 */
export async function generateLoad({ url, key, rate, seconds, random }: Load, next: () => Request): Promise<void> {
  const { hostname, port, host } = new URL(url);
  const idle: Socket[] = [];
  const busy = new Map<Socket, { request: Request; due: number }>();

  function finish(socket: Socket, status: number): void {
    const sent = busy.get(socket);
    busy.delete(socket);
    sent?.request.done(status, performance.now() - sent.due);
  }

  function open(): Socket {
    const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
    let response = '';
    socket.on('data', (chunk) => {
      response += chunk;
      const head = /content-length: (\d+)\r\n(?:.+\r\n)*\r\n/i.exec(response);
      if (!head || response.length < head.index + head[0].length + Number(head[1])) return;
      finish(socket, Number(response.split(' ', 2)[1]));
      response = '';
      idle.push(socket);
    });
    return socket.on('error', () => finish(socket, 0)).on('close', () => finish(socket, 0));
  }

  function send(request: Request, due: number): void {
    if (busy.size >= MAX_CONNECTIONS) {
      request.done(0, 0);
      return;
    }
    while (idle.at(-1)?.destroyed) idle.pop();
    const socket = idle.pop() ?? open();
    busy.set(socket, { request, due });
    const headers = `host: ${host}\r\nauthorization: Bearer ${key}\r\ncontent-type: application/json`;
    const length = Buffer.byteLength(request.body);
    socket.write(`POST ${request.path} HTTP/1.1\r\n${headers}\r\ncontent-length: ${length}\r\n\r\n${request.body}`);
  }

  const gap = () => (-Math.log(random.uniform()) * SECOND) / rate;
  let due = performance.now();
  const end = due + seconds * SECOND;
  while (due < end) {
    await setTimeout(1);
    for (; due <= Math.min(performance.now(), end); due += gap()) send(next(), due);
  }
  while (busy.size > 0 && performance.now() < end + GRACE) await setTimeout(1);
  for (const socket of [...idle, ...busy.keys()]) finish(socket.destroy(), 0);
}
