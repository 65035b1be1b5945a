/** Zstandard, by the reference decoder, which checks each frame's checksum. */
import { closeSync, openSync, readSync } from 'node:fs';

const READ_BYTES = 2 ** 17;
/** The library does not report a decoding error. It retries the same bytes for ever, and gives no output. */
const MAX_EMPTY_STEPS = 100;

export async function* unzstd(path: string): AsyncGenerator<Uint8Array> {
  const { ZSTDDecoder } = await import('zstddec/stream');
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const file = openSync(path, 'r');
  let emptySteps = 0;
  function* compressed() {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      emptySteps = 0;
      yield buffer.subarray(0, length);
    }
  }
  try {
    for (const chunk of decoder.decodeStreaming(compressed())) {
      emptySteps = chunk.length > 0 ? 0 : emptySteps + 1;
      if (emptySteps > MAX_EMPTY_STEPS) throw new Error('a block or a checksum is wrong');
      yield chunk;
    }
  } finally {
    closeSync(file);
  }
}
