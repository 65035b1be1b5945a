/** A Redis URL may hold a password, so it is taken apart here and never shown or stored. */
import { InputError, type Settings } from '@nextread/shared';

export interface RedisChoice {
  /** `redis://[USER:PASSWORD@]HOST[:PORT][/DB]`, or `rediss://` for TLS. It overrides the setting `redis.url`. */
  readonly redis?: string | undefined;
}

export interface RedisAddress {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly isTls: boolean;
}

const USUAL_PORT = 6379;

/** Undefined where no Redis is asked for. */
export function redisAddress({ redis }: RedisChoice, settings: Settings): RedisAddress | undefined {
  const text = redis ?? settings.redis.url;
  if (text === undefined) return undefined;
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname + search + hash))
      return {
        host: hostname.replace(/^\[|\]$/g, ''),
        port: Number(port || USUAL_PORT),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password) || (process.env.NEXTREAD_REDIS_PASSWORD ?? ''),
        isTls: protocol === 'rediss:',
      };
  } catch {
    // The parser's own error quotes the URL.
  }
  throw new InputError(
    'Write the Redis URL as redis://[USER:PASSWORD@]HOST[:PORT][/DB], with any punctuation in the password percent-encoded.',
  );
}

/** `text` without the user and password of a Redis URL in it. */
export const withoutPassword = (text: string): string => text.replace(/(rediss?:\/\/).*@/gi, '$1');
