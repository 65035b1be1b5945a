import { type ClickContext, CONTEXT_FIELDS, keyOf, MINUTE } from '@nextread/shared';

export const TRAITS = ['weekday', 'hour', ...CONTEXT_FIELDS] as const;

/** A click's circumstances: a key for each of `TRAITS`, or 0 where it is not known. */
export type Traits = readonly number[];

/** Every time zone's hours begin on one of these marks. */
const QUARTER = 15 * MINUTE;

/** Returns a function that gives a click's traits. Clicks made alike, at about the same time, share one array. */
export function traitReader(timeZone: string): (time: number, context: ClickContext) => Traits {
  const calendar = new Intl.DateTimeFormat('en', { timeZone, weekday: 'short', hour: 'numeric', hourCycle: 'h23' });
  let quarter = Number.NaN;
  let local: Partial<Record<string, string>> = {};
  let known = new WeakMap<ClickContext, Traits>();

  return (time, context) => {
    if (Math.floor(time / QUARTER) !== quarter) {
      quarter = Math.floor(time / QUARTER);
      local = Object.fromEntries(calendar.formatToParts(time).map(({ type, value }) => [type, value]));
      known = new WeakMap();
    }
    let traits = known.get(context);
    if (!traits) {
      traits = TRAITS.map((name) => {
        const value = name === 'weekday' || name === 'hour' ? local[name] : context[name];
        return value ? keyOf(`${name}=${value.toLowerCase()}`) : 0;
      });
      known.set(context, traits);
    }
    return traits;
  };
}
