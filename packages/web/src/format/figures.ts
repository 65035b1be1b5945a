/** How numbers and times are written. */
import type { Interval } from '@nextread/nar';

export const NO_FIGURE = '–';

const numbers = (options: Intl.NumberFormatOptions) => {
  const format = new Intl.NumberFormat('en', options);
  return (value: number | null | undefined): string => (value == null ? NO_FIGURE : format.format(value));
};
const decimals = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const count = numbers(decimals(0));
export const compact = numbers({ notation: 'compact' });
export const tenths = numbers(decimals(1));
export const hundredths = numbers(decimals(2));
export const score = numbers(decimals(3));
export const percent = numbers({ ...decimals(1), style: 'percent' });
export const signedScore = numbers({ ...decimals(3), signDisplay: 'exceptZero' });
export const signedPercent = numbers({ ...decimals(1), style: 'percent', signDisplay: 'exceptZero' });

export const range = ([low, high]: Interval, format = signedScore): string => `${format(low)} to ${format(high)}`;

export const counted = (amount: number, noun: string): string => `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export function duration(seconds: number | null | undefined): string {
  if (seconds == null) return NO_FIGURE;
  if (seconds < 100) return `${tenths(seconds)} s`;
  return seconds < 6000 ? `${tenths(seconds / 60)} min` : `${tenths(seconds / 3600)} h`;
}

const DAYS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const TIMES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

export const time = (milliseconds: number): string => TIMES.format(milliseconds);

export const times = (from: number, to: number): string => TIMES.formatRange(from, to);

/** Formats the range of days that a period covers. `to` is exclusive. */
export const days = ({ from, to }: { from: string | number; to: string | number }): string =>
  DAYS.formatRange(new Date(from), new Date(to).getTime() - 1);
