import type { JobOptions } from '@nextread/serving/models';
import { NextreadError } from '@nextread/shared';
import { logProblems, openStream } from '@nextread/store/log';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import { Workspace } from '@nextread/store/workspace';

/** Reads every stored file and the event log, and archives nothing. `problems` has a line for each fault. */
export async function verifyWorkspace(
  options: JobOptions & RedisChoice,
): Promise<{ files: number; problems: string[] }> {
  using workspace = await Workspace.open(options.dir, { once: options.settings });
  const problems: string[] = [];
  const files = await workspace.verify().catch((error) => {
    if (!(error instanceof NextreadError)) throw error;
    problems.push(...error.message.split('\n'));
    return 0;
  });
  const address = workspace.manifest.site === undefined ? undefined : redisAddress(options, workspace.settings);
  const stream = address && (await openStream(workspace, address, { checkDurability: false }));
  problems.push(...(await logProblems(workspace, stream).finally(() => stream?.close())));
  return { files, problems };
}
