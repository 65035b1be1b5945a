import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { PAGE_ID_PREFIX } from '@nextread/store/workspace';

/** A random id for a reader or a session of the page. */
export const newPageId = (): string => PAGE_ID_PREFIX + randomBytes(16).toString('hex');

/** A token is `ID.SIGNATURE`. It lets a browser act as the reader that the server named it, and as no other. */
export class ReaderTokens {
  constructor(private readonly secret: string) {}

  tokenOf(userId: string): string {
    return `${userId}.${createHmac('sha256', this.secret).update(userId).digest('base64url')}`;
  }

  /** Undefined for a token that this site did not sign. */
  readerOf(token = ''): string | undefined {
    const userId = token.split('.')[0]!;
    const [offered, expected] = [Buffer.from(token), Buffer.from(this.tokenOf(userId))];
    return offered.length === expected.length && timingSafeEqual(offered, expected) ? userId : undefined;
  }
}
