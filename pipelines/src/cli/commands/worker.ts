import { InputError, resolveSettings } from '@nextread/shared';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import type { Command } from 'commander';
import { addCommand, givenSettings, parseWholeNumber, type SettingOptions } from '../options.ts';
import { stopSignal } from '../terminal.ts';

export function addWorkerCommand(program: Command): void {
  addCommand(program, 'worker', 'do the tasks of "acr embed --redis" and "evaluate --redis"')
    .option('--redis <url>', 'the Redis that holds the tasks')
    .option('--concurrency <n>', 'how many tasks to run at once (default: 1)', parseWholeNumber)
    .action(async (options: SettingOptions & RedisChoice & { concurrency?: number }) => {
      const settings = resolveSettings(givenSettings(options, { redis: { concurrency: options.concurrency } }));
      const address = redisAddress(options, settings);
      if (!address) throw new InputError('A worker needs --redis URL, or the setting redis.url.');
      const { startWorker } = await import('../../tasks/worker.ts');
      const say = (line: string) => process.stdout.write(`${line}\n`);
      const worker = await startWorker(address, settings, say);
      const stopped = stopSignal();
      say('Waiting for tasks');
      await stopped;
      await worker.close();
    });
}
