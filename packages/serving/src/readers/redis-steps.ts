import { NextreadError } from '@nextread/shared';
import { archive, isRedisRetired, lastUsedPath, lastUsedRedis, openStream } from '@nextread/store/log';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import type { Workspace } from '@nextread/store/workspace';

/** The work in Redis, if the site has used one. A failure there is added to `unreached`, and the rest goes on. */
export async function redisSteps(workspace: Workspace, choice: RedisChoice, unreached: string[]) {
  const { dir, manifest } = workspace;
  if (manifest.site === undefined) return undefined;
  const address = redisAddress(choice, workspace.settings) ?? lastUsedRedis(dir);
  const remedy = `Run the command again when Redis can be reached, with --redis if need be. If that Redis is gone for good, make ${lastUsedPath(dir)} an empty file.`;
  if (!address) {
    if (!isRedisRetired(dir)) unreached.push(`This site has used Redis, which may still hold the reader. ${remedy}`);
    return undefined;
  }
  const report = (error: unknown): undefined => {
    if (!(error instanceof NextreadError)) throw error;
    unreached.push(`Redis may still hold the reader (${error.message}). ${remedy}`);
  };
  const log = await openStream(workspace, address, { checkDurability: false }).catch(report);
  if (!log) return undefined;
  return {
    archive: () => archive(workspace, log),
    report,
    erase: () =>
      archive(workspace, log)
        .then(() => log.eraseTrimmed())
        .catch(report)
        .finally(() => log.close()),
    close: () => log.close(),
  };
}
