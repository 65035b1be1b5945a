/** The options that commands have in common. */
import { readFileSync } from 'node:fs';
import { checkTimeZone, InputError, mergeSettings } from '@nextread/shared';
import { type Command, InvalidArgumentError } from 'commander';

export interface SettingOptions {
  readonly config?: string;
  readonly set?: readonly Assignment[];
}

export type Assignment = readonly [key: string, value: string];

/** Adds a command that takes `--config` and `--set`, as every command does. */
export function addCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--config <file>', 'a JSON file of settings')
    .option('--set <key=value>', 'one setting, such as acr.dimension=100 (repeatable)', collectAssignments);
}

export function collectAssignments(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

export function parseWholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export const parseList = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

/** The settings that the user gave: the config file, then `--set`, then the command's own `flags`. */
export function givenSettings({ config, set = [] }: SettingOptions, flags: object = {}): Record<string, unknown> {
  const assigned = set.map(([key, value]) =>
    key.split('.').reduceRight((inner, name) => ({ [name]: inner }), parseValue(value)),
  );
  const settings = mergeSettings(config ? readConfig(config) : {}, ...(assigned as object[]), flags);
  checkTimeZone(settings);
  return settings;
}

/** A value is JSON where it can be, so that `5`, `true` and `[3,4]` need no quoting. Anything else is text. */
function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readConfig(path: string): object {
  try {
    const config: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (typeof config === 'object' && config !== null && !Array.isArray(config)) return config;
    throw new Error('it must hold one JSON object');
  } catch (error) {
    throw new InputError(`${path}: cannot read these settings: ${(error as Error).message}`, { cause: error });
  }
}
