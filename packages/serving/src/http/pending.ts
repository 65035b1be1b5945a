import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';

/**
 * Counts the requests that have been admitted and not yet answered. They are tracked by connection, because a pipelined
 * response that is queued behind another emits no event when the client hangs up.
 */
export class PendingRequests {
  count = 0;
  private readonly bySocket = new WeakMap<Socket, IncomingMessage[]>();

  add(request: IncomingMessage): void {
    const { socket } = request;
    if (socket.destroyed) return;
    (this.bySocket.get(socket) ?? this.track(socket)).push(request);
    this.count++;
  }

  /** Does nothing for a request that was never added, or whose connection has closed. */
  delete(request: IncomingMessage): void {
    const requests = this.bySocket.get(request.socket) ?? [];
    const index = requests.indexOf(request);
    if (index >= 0) this.count -= requests.splice(index, 1).length;
  }

  private track(socket: Socket): IncomingMessage[] {
    const requests: IncomingMessage[] = [];
    this.bySocket.set(socket, requests);
    socket.once('close', () => {
      this.count -= requests.splice(0).length;
    });
    return requests;
  }
}
