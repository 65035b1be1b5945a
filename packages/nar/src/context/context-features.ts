import { type ClickContext, CONTEXT_FIELDS, HOUR, keyOf, MINUTE } from '@nextread/shared';

/** `channel` is the device, platform and referrer together. `absence` is how long the reader had been away. */
export const CONTEXT_FEATURES = ['weekday', 'hour', ...CONTEXT_FIELDS, 'channel', 'absence'] as const;

/** A click's circumstances: a key for each of `CONTEXT_FEATURES`, or 0 where it is not known. */
export type ContextFeatures = readonly number[];

/** Every time zone's hours begin at a multiple of this. */
const QUARTER = 15 * MINUTE;
/** The upper bounds of the bands of absence. A reader who has never been here is past the last. */
const ABSENCES = [HOUR, 3 * HOUR, 8 * HOUR, 24 * HOUR, Infinity];

/** Returns a function that gives a click's features. Clicks with the same context, at about the same time, share one array. */
export function contextFeatureReader(
  timeZone: string,
): (time: number, context: ClickContext, absence: number) => ContextFeatures {
  const calendar = new Intl.DateTimeFormat('en', { timeZone, weekday: 'short', hour: 'numeric', hourCycle: 'h23' });
  let quarter = Number.NaN;
  let local: Partial<Record<string, string>> = {};
  let known = new WeakMap<ClickContext, ContextFeatures[]>();

  return (time, context, absence) => {
    if (Math.floor(time / QUARTER) !== quarter) {
      quarter = Math.floor(time / QUARTER);
      local = Object.fromEntries(calendar.formatToParts(time).map(({ type, value }) => [type, value]));
      known = new WeakMap();
    }
    const band = ABSENCES.findIndex((bound) => absence < bound) + 1;
    const bands = known.getOrInsertComputed(context, () => []);
    bands[band] ??= keysOf(context, { weekday: local.weekday, hour: local.hour, absence: String(band) });
    return bands[band];
  };
}

type FeatureValues = Partial<Record<(typeof CONTEXT_FEATURES)[number], string | undefined>>;

function keysOf(context: FeatureValues, derived: FeatureValues): ContextFeatures {
  const channel = [context.device, context.platform, context.referrer].filter(Boolean).join('/');
  return CONTEXT_FEATURES.map((name) => {
    const value = name === 'channel' ? channel : (derived[name] ?? context[name]);
    return value ? keyOf(`${name}=${value.toLowerCase()}`) : 0;
  });
}

const REFERRED = CONTEXT_FEATURES.map((name) => name === 'referrer' || name === 'channel');

export const withoutReferrer = (features: ContextFeatures): ContextFeatures =>
  features.map((key, index) => (REFERRED[index] ? 0 : key));
