import { isIP } from 'node:net';
import { InputError, NextreadError, SECOND } from '@nextread/shared';
import { Redis, type RedisOptions, ReplyError } from 'ioredis';
import type { RedisAddress } from './address.ts';

const RECONNECT_PAUSE = 0.2 * SECOND;
/** Has ioredis reconnect, and send the failed command again. */
const RESEND = 2;

/** The configuration under which Redis keeps all that it has acknowledged, through a power cut or a full memory. */
const DURABLE = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

/** Only the message is kept: an error of ioredis carries its command's arguments, which may be a password or clicks. */
export const redisFailure = ({ host, port }: Pick<RedisOptions, 'host' | 'port'>, error: unknown): NextreadError => {
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = message.startsWith('NOAUTH') ? 'it needs a password. Set NEXTREAD_REDIS_PASSWORD' : message || code;
  return new NextreadError(`Redis at ${host}:${port}: ${cause}`);
};

/** Fails if the first attempt does. After that, it reconnects for as long as it takes. */
export async function connect({ isTls, ...address }: RedisAddress, options: RedisOptions): Promise<Redis> {
  const redis = new Redis({
    ...address,
    ...(isTls && { tls: isIP(address.host) ? {} : { servername: address.host } }),
    lazyConnect: true,
    retryStrategy: () => RECONNECT_PAUSE,
    // After a switchover the address leads to the new primary, while an open connection stays with the old one.
    reconnectOnError: ({ message }) =>
      /\b(READONLY|UNBLOCKED)\b/.test(message) && (options.autoResendUnfulfilledCommands === false ? true : RESEND),
    disconnectTimeout: RECONNECT_PAUSE,
    ...options,
  });
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });
  await redis.connect().catch((error) => {
    cause ??= error;
  });
  const isCluster = !cause && (await redis.info('cluster').catch(() => '')).includes('cluster_enabled:1');
  if (!cause && !isCluster) return redis;
  redis.disconnect();
  if (cause) throw redisFailure(address, cause);
  throw new InputError(
    `Redis at ${address.host}:${address.port} is in cluster mode, which is not supported. Use one with "cluster-enabled no".`,
  );
}

export async function checkDurability(redis: Redis): Promise<void> {
  const faults: string[] = [];
  for (const [name, needed] of Object.entries(DURABLE)) {
    const [, value] = (await redis.config('GET', name).catch(() => [])) as string[];
    if (value === undefined)
      throw new InputError(
        `Redis does not show its "${name}", so it is not known to keep acknowledged clicks. ` +
          'Allow CONFIG GET, or check by other means and set redis.checkDurability=false.',
      );
    if (value !== needed) faults.push(`"${name} ${needed}" (it is ${value})`);
  }
  if (faults.length > 0)
    throw new InputError(`This Redis could lose acknowledged clicks. Configure it with ${faults.join(' and ')}.`);
}

/** Returns a handler for a command that failed on `redis`. It throws an error that names the cause. */
export const failureOf = (redis: Redis) => (error: unknown) => {
  if (redis.status !== 'ready' && !(error instanceof ReplyError))
    throw redisFailure(redis.options, new Error('the connection is down'));
  // It timed out, and a connection whose far end has vanished would stay open for minutes.
  if (!(error instanceof ReplyError)) redis.disconnect(true);
  throw redisFailure(redis.options, error);
};
