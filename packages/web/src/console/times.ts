/** Times as the editor's own clock shows them. */
import { counted, DAY, HOUR, MINUTE } from '../format/index.ts';

const TIMES = new Intl.DateTimeFormat('en-GB', {
  ...{ day: 'numeric', month: 'short', year: 'numeric' },
  ...{ hour: '2-digit', minute: '2-digit', timeZoneName: 'short' },
});

export const localTime = (time: number | string): string => TIMES.format(new Date(time));

export const localTimes = (from: number, to: number): string => TIMES.formatRange(from, to);

/** A sentence of the server's, with its ISO 8601 times made local. */
export const withLocalTimes = (sentence: string): string =>
  sentence.replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g, (iso) => (Date.parse(iso) ? localTime(iso) : iso));

export function age(milliseconds: number): string {
  if (milliseconds < 2 * HOUR) return `${Math.max(0, Math.round(milliseconds / MINUTE))} min`;
  return milliseconds < 2 * DAY
    ? counted(Math.round(milliseconds / HOUR), 'hour')
    : counted(Math.round(milliseconds / DAY), 'day');
}

/** The value of a `datetime-local` input. */
export function inputTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
