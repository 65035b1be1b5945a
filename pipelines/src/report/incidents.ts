import type { HourRecord, RankerRecord } from '@nextread/nar';
import { HOUR } from '@nextread/shared';
import type { Incident } from '@nextread/web/report-data';

/** The most that a page shows. Older ones are only counted. */
const MAX_INCIDENTS = 200;

function causesOf({ verdict, pinned }: RankerRecord): Incident['cause'][] {
  return [...(verdict && verdict !== 'accepted' ? [verdict] : []), ...(pinned ? ['rolled-back' as const] : [])];
}

export function incidentsOf(hours: readonly HourRecord[]): { latest: Incident[]; total: number } {
  const incidents: Incident[] = [];
  let open: Incident[] = [];
  for (const { start, rankers } of hours) {
    open = rankers.flatMap((record) =>
      causesOf(record).map((cause) => {
        const running = open.find((incident) => incident.ranker === record.ranker && incident.cause === cause);
        const incident = running ?? { ranker: record.ranker, cause, from: start, to: start };
        if (!running) incidents.push(incident);
        incident.to = start + HOUR;
        return incident;
      }),
    );
  }
  return { latest: incidents.slice(-MAX_INCIDENTS), total: incidents.length };
}
