import { type JobOptions, openWorkspace } from '@nextread/serving/models';
import { archive, openStream } from '@nextread/store/log';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import { type Backup, backUp, Workspace } from '@nextread/store/workspace';

/** Copies a workspace to the new folder `out`, with all that was acknowledged before it began. */
export async function backup(options: JobOptions & RedisChoice & { readonly out: string }): Promise<Backup> {
  using workspace = await openWorkspace(options);
  const address = workspace.manifest.site === undefined ? undefined : redisAddress(options, workspace.settings);
  if (address) {
    // A commit through `workspace` would keep the settings that this command was given.
    using own = await Workspace.open(options.dir, { once: options.settings });
    const stream = await openStream(own, address, { checkDurability: false });
    await archive(own, stream).finally(() => stream.close());
  }
  return await backUp(workspace, options.out);
}
