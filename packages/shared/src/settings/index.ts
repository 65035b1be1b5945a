/** The one schema of settings. Each section's file gives every setting's meaning, default and bounds. */
import { z } from 'zod';
import { InputError } from '../errors.ts';
import { acrSettings } from './acr.ts';
import { baselineSettings } from './baselines.ts';
import { contextSettings, retrievalSettings } from './context.ts';
import { feedSettings } from './feeds.ts';
import { inputSettings } from './input.ts';
import { jobSettings } from './jobs.ts';
import { customRankerSettings, rankerSettings, variantSettings } from './rankers.ts';
import { redisSettings } from './redis.ts';
import { gateSettings, replaySettings } from './replay.ts';
import { serverSettings } from './server.ts';
import { workspaceSettings } from './workspace.ts';

export { type NetworkSettings, SIGNAL_FAMILIES } from './rankers.ts';
export { PROTOCOLS } from './replay.ts';

const ZONE_ADVICE = 'Give an IANA name with a city, such as Europe/London or America/New_York, or UTC';

export const settingsSchema = z.strictObject({
  seed: z.int32().min(0).default(1).describe('Seeds every draw, so that a run can be repeated.'),
  timezone: z
    .string()
    .refine(isTimeZone, `not a time zone. ${ZONE_ADVICE}`)
    .default('UTC')
    .describe('Places times that have no offset, and sets the local hour and weekday.'),
  input: inputSettings.prefault({}),
  feeds: feedSettings.prefault({}),
  acr: acrSettings.prefault({}),
  context: contextSettings.prefault({}),
  retrieval: retrievalSettings.prefault({}),
  replay: replaySettings.prefault({}),
  gate: gateSettings.prefault({}),
  workspace: workspaceSettings.prefault({}),
  jobs: jobSettings.prefault({}),
  server: serverSettings.prefault({}),
  redis: redisSettings.prefault({}),
  rankers: rankerSettings.extend(baselineSettings).prefault({}),
  variants: variantSettings,
  customRankers: customRankerSettings,
});

export type Settings = z.output<typeof settingsSchema>;
/** Settings as a user gives them: anything may be left out. */
export type SettingsInput = z.input<typeof settingsSchema>;

/** `Intl` also takes an offset such as +01:00, which has no summer time, and which DuckDB does not know. */
function isTimeZone(timeZone: string): boolean {
  if (!/^[a-z]/i.test(timeZone)) return false;
  try {
    return timeZone === 'UTC' || Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/**
 * Refuses an abbreviation as a time zone. `Intl` accepts many, but takes BST for Bangladesh and gives EST no summer time.
 * Call it on the settings that a user gives. The schema allows abbreviations, since a workspace may have one stored.
 */
export function checkTimeZone({ timezone }: { readonly timezone?: unknown }): void {
  if (typeof timezone === 'string' && /^(?!UTC|GMT)[A-Z]{3}$/i.test(timezone))
    throw new InputError(`Setting timezone: the abbreviation "${timezone}" is ambiguous. ${ZONE_ADVICE}.`);
}

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Lays each of `layers` over those before it, section by section. Undefined values change nothing. */
export function mergeSettings(...layers: readonly object[]): Record<string, unknown> {
  const merged = new Map<string, unknown>();
  for (const [name, value] of layers.flatMap(Object.entries)) {
    const below = merged.get(name);
    if (value === undefined) continue;
    merged.set(name, isSection(value) ? mergeSettings(isSection(below) ? below : {}, value) : value);
  }
  return Object.fromEntries(merged);
}

/** Merges `layers`, checks them and fills in the defaults. */
export function resolveSettings(...layers: readonly (SettingsInput | Record<string, unknown>)[]): Settings {
  const result = settingsSchema.safeParse(mergeSettings(...layers));
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) =>
    issue.code === 'unrecognized_keys'
      ? `There is no setting ${issue.keys.map((key) => [...issue.path, key].join('.')).join(' or ')}.`
      : `Setting ${issue.path.join('.')}: ${issue.message}.`,
  );
  throw new InputError(`${problems.join('\n')}\nRun "nextread settings" to list them all.`);
}
