import { type Progress, SECOND } from '@nextread/shared';
import { eraseLine } from './terminal.ts';

/** Shows a job's rate and time left on standard error: in place on a terminal, and a line now and then in a log. */
export function showProgress(): Progress {
  const stream = process.stderr;
  const interval = stream.isTTY ? 0.2 * SECOND : 10 * SECOND;
  let current = { task: '', started: 0, startedAt: 0, shown: 0 };
  return ({ task, done, total, unit }) => {
    const now = performance.now();
    if (task !== current.task) current = { task, started: now, startedAt: done, shown: now };
    const finished = done >= total;
    if (!finished && now - current.shown < interval) return;
    current.shown = now;

    const seconds = (now - current.started) / SECOND;
    const rate = (done - current.startedAt) / seconds;
    const parts = [`${task}: ${count(done)} of ${count(total)} ${unit}`];
    if (rate > 0)
      parts.push(`${count(rate)}/s`, finished ? `took ${clock(seconds)}` : `${clock((total - done) / rate)} left`);
    if (stream.isTTY) eraseLine();
    stream.write(parts.join(', ') + (finished || !stream.isTTY ? '\n' : ''));
  };
}

const count = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
