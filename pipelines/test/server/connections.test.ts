import { once } from 'node:events';
import { connect } from 'node:net';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { add, BASELINE } from '../jobs/site.ts';
import { KEY, startServer, until } from './site.ts';

const MAX_PENDING = 4;
const head = (length, more = '') =>
  `POST /v1/recommendations HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${KEY}\r\n${more}Content-Length: ${length}\r\n\r\n`;
const REQUEST = `${head(2)}{}`;

async function serverWith(settings) {
  const dir = scratchFolder();
  await add(dir, 'articles', [{ article_id: 'a' }], { settings: BASELINE });
  return startServer(dir, settings);
}

/** A raw connection, with all that it has received in `text`. */
async function open({ url }) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  const connection = { socket, text: '', closed: new Promise((resolve) => socket.once('close', resolve)) };
  socket.on('data', (chunk) => {
    connection.text += chunk;
  });
  await once(socket, 'connect');
  return connection;
}

let server;
beforeAll(async () => {
  server = await serverWith({ 'server.maxPending': MAX_PENDING });
});

test.each([
  ['pipelines and hangs up', REQUEST.repeat(50), 'destroy'],
  ['pipelines and resets', REQUEST.repeat(50), 'resetAndDestroy'],
  ['pipelines and half-closes', REQUEST.repeat(50), 'end'],
  ['pipelines to no route', REQUEST.replace('recommendations', 'nothing').repeat(50), 'destroy'],
  ['hangs up within a pipelined body', `${REQUEST}${head(100)}{`, 'destroy'],
])('a client that %s leaves the limit on pending requests as it was', async (_, requests, hangUp) => {
  for (let round = 0; round < 3 * MAX_PENDING; round++) {
    const { socket, closed } = await open(server);
    socket.write(requests, () => socket[hangUp]());
    await closed;
  }
  // Requests in one packet are all admitted before any is answered.
  await until(async () => {
    const probe = await open(server);
    probe.socket.write(`${REQUEST.repeat(MAX_PENDING)}${head(2, 'Connection: close\r\n')}{}`);
    await probe.closed;
    return probe.text.match(/(?<=HTTP\/1\.1 )\d+/g).join() === '200,200,200,200,503';
  });
});

test('a stalled request gets 408 at the request timeout, which spares an idle connection', async () => {
  const impatient = await serverWith({ 'server.requestSeconds': 1, 'server.keepAliveSeconds': 90 });
  const idle = await open(impatient);
  idle.socket.write(REQUEST);
  await until(() => idle.text.includes('items'));
  expect(idle.text).toMatch(/keep-alive: timeout=90\r/i);

  for (const start of ['POST /v1/clicks HTTP/1.1\r\nHo', `${head(100)}{`]) {
    const stalled = await open(impatient);
    // Node's default interval between checks would leave it open for longer than this.
    stalled.socket.setTimeout(20_000, () => stalled.socket.destroy()).write(start);
    await stalled.closed;
    expect(stalled.text).toMatch(/^HTTP\/1\.1 408/);
  }
  idle.socket.write(`${head(2, 'Connection: close\r\n')}{}`);
  await idle.closed;
  expect(idle.text.match(/HTTP\/1\.1 200/g)).toHaveLength(2);
});

test("by default an idle connection outlasts a load balancer's ten minutes", async () => {
  expect((await fetch(`${server.url}/healthz`)).headers.get('keep-alive')).toBe('timeout=620');
});

describe('the encoding of a body', () => {
  async function put(body) {
    const headers = { authorization: `Bearer ${KEY}` };
    const response = await fetch(`${server.url}/v1/articles/b`, { method: 'PUT', headers, body });
    return [response.status, await response.json()];
  }

  test.each([
    ['Latin-1', Buffer.from('{"title": "Tromsø"}', 'latin1')],
    ['UTF-16', Buffer.from('\ufeff{"title": "Oslo"}', 'utf16le')],
    ['a character cut short', Buffer.from('{"title": "\xf0\x9f\x98"}', 'latin1')],
  ])('%s is refused', async (_, body) => {
    expect(await put(body)).toEqual([400, { error: 'body: is not UTF-8', field: 'body' }]);
  });

  test('UTF-8 may have a byte-order mark', async () => {
    expect(await put(Buffer.from('\ufeff{"title": "Tromsø"}'))).toMatchObject([200, { article_id: 'b' }]);
  });
});
