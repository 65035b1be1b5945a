import { resolveSettings, settingsSchema } from '@nextread/shared';
import type { Command } from 'commander';
import { z } from 'zod';
import { addCommand, givenSettings, type SettingOptions } from '../options.ts';

export function addSettingsCommand(program: Command): void {
  addCommand(program, 'settings', 'list every setting with its value and meaning').action((options: SettingOptions) => {
    const schema = z.toJSONSchema(settingsSchema, { io: 'input', unrepresentable: 'any' });
    process.stdout.write(describe(schema, resolveSettings(givenSettings(options)), []).join(''));
  });
}

function describe(schema: z.core.JSONSchema.JSONSchema, value: unknown, path: string[]): string[] {
  if (!schema.properties)
    return [`${path.join('.')} = ${JSON.stringify(value) ?? '(not set)'}\n    ${schema.description}\n`];
  return Object.entries(schema.properties).flatMap(([name, inner]) =>
    describe(inner as z.core.JSONSchema.JSONSchema, (value as Record<string, unknown>)[name], [...path, name]),
  );
}
