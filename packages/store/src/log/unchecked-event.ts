/** The first release logged events with no checksum, so their shape is all that can show damage. */
import { z } from 'zod';
import type { LogEvent } from './event-log.ts';

const id = z.string().optional();
const click = z.strictObject({
  time: z.number(),
  articleId: z.string(),
  sessionId: id,
  userId: id,
  clickId: id,
  requestId: id,
  context: z.record(z.string(), z.string().nullable()),
});
const change = { at: z.number(), article: z.object({ id: z.string() }) };
const vectors = z.array(z.object({ space: z.string(), values: z.array(z.number()) }));
const schema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('clicks'), clicks: z.array(click) }),
  z.object({ type: z.literal('put'), ...change, vectors }),
  z.object({ type: z.literal('withdraw'), ...change }),
]);

/** Undefined for anything but such an event. */
export function parseUncheckedEvent(text: string): LogEvent | undefined {
  try {
    const event = JSON.parse(text);
    return schema.safeParse(event).success ? event : undefined;
  } catch {
    return undefined;
  }
}
