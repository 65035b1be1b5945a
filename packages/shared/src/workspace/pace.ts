/**
 * A busy site has so many stragglers that they keep each other company. They are told from real traffic by their pace:
 * a trickle against the recent peak. Paces are in sessions an hour.
 */
import { DAY, HOUR } from '../domain.ts';

/** How busy the site has been, as of its newest real session. */
export interface Pace {
  /** The busiest recent hour. It fades about as fast as traffic falls at night. */
  readonly peak: number;
  /** Sessions and the time that they took, both fading over days. Their ratio is the usual pace. */
  readonly sessions: number;
  readonly hours: number;
}

export const NO_PACE: Pace = { peak: 0, sessions: 0, hours: 0 };

/** A pace is measured over this many sessions. A site that is too quiet for that has no trickle. */
export const MEASURED = 20;
const SHARE_OF_PEAK = 1 / 3;
/** A peak counts for at most this many times the usual pace, or what follows breaking news would look like a trickle. */
const HIGHEST_PEAK = 2;
const HALF_LIVES = { peak: 4 * HOUR, usual: 3 * DAY };
/** Each session taken for a straggler lowers the peak by this much, so that a lasting fall is believed in the end. */
const DOUBT = 0.1;

/** `span` is the time that the last `MEASURED` sessions took. */
export function isTrickle({ peak }: Pace, span: number): boolean {
  const least = SHARE_OF_PEAK * peak;
  return least >= MEASURED && (MEASURED * HOUR) / span < least;
}

export const afterStragglers = (pace: Pace, count: number): Pace => ({ ...pace, peak: pace.peak - DOUBT * count });

/** After one more real session, which came `gap` after the last and was the latest of `lastHour` within an hour. */
export function afterSession(pace: Pace, gap: number, lastHour: number): Pace {
  const kept = 0.5 ** (gap / HALF_LIVES.usual);
  const sessions = pace.sessions * kept + 1;
  // A silence says nothing of how busy the site is when it is open.
  const hours = pace.hours * kept + Math.min(1, gap / HOUR);
  const peak = Math.max(pace.peak * 0.5 ** (gap / HALF_LIVES.peak), lastHour);
  return { peak: Math.min(peak, (HIGHEST_PEAK * sessions) / hours), sessions, hours };
}
