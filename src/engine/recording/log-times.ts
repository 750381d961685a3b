import type { LogSummary } from "../../result/log.js";

const MOST_INTERVALS = 60;
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const ROUND_LENGTHS = [
  ...[SECOND, MINUTE].flatMap((unit) => [1, 5, 15, 30].map((count) => count * unit)),
  ...[1, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 30, 365].map((count) => count * DAY),
];

/** Some rows, and the times of the earliest and the latest. */
type Stretch = { rows: number; first: number; last: number };

/** The times of a log's rows, kept as one stretch for each day, from which a chart's intervals are chosen. */
export class LogTimes {
  private readonly days = new Map<number, Stretch>();

  add(time: number): void {
    // As a small integer, a key is found much faster.
    const key = Math.floor(time / DAY) | 0;
    const day = this.days.get(key);
    if (!day) return void this.days.set(key, { rows: 1, first: time, last: time });
    day.rows++;
    if (time < day.first) day.first = time;
    if (time > day.last) day.last = time;
  }

  /** The whole period, and `count` intervals of a round length across the bulk of it. */
  chart(): Pick<LogSummary, "period" | "intervals"> & { count?: number; intervalOf(time: number): number } {
    const days = [...this.days.values()].sort((a, b) => a.first - b.first);
    if (days.length === 0) return { intervalOf: () => -1 };
    const [whole, { first, last }] = [joined(days), joined(withoutStrays(days))];
    const ms = ROUND_LENGTHS.find((length) => last - first < length * (MOST_INTERVALS - 1)) ?? last - first;
    const start = Math.floor(first / ms) * ms;
    const intervalOf = (time: number): number => Math.floor((time - start) / ms);
    const iso = (time: number): string => new Date(time).toISOString();
    const period = { first: iso(whole.first), last: iso(whole.last) };
    return { period, intervals: { start: iso(start), ms }, count: intervalOf(last) + 1, intervalOf };
  }
}

function joined(days: Stretch[]): Stretch {
  return {
    rows: days.reduce((sum, { rows }) => sum + rows, 0),
    first: days[0]?.first ?? 0,
    last: days.at(-1)?.last ?? 0,
  };
}

/**
 * One row from 1970 would make each bar of a chart a year. So the log is split at its longest gap, and the smaller side
 * goes if the gap is over five years, or if that side has under 1% of the rows and the gap is far longer than the other
 * side.
 */
function withoutStrays(days: Stretch[], tries = 10): Stretch[] {
  const gaps = days.slice(1).map(({ first }, at) => first - (days[at] as Stretch).last);
  const gap = gaps.reduce((most, one) => Math.max(most, one), 0);
  const sides = [days.slice(0, gaps.indexOf(gap) + 1), days.slice(gaps.indexOf(gap) + 1)];
  const [few, many] = sides.sort((a, b) => joined(a).rows - joined(b).rows) as [Stretch[], Stretch[]];
  const { rows, first, last } = joined(many);
  const isStray = gap > 5 * 365 * DAY || (joined(few).rows < rows / 100 && gap > 5 * (last - first));
  return isStray && tries > 0 ? withoutStrays(many, tries - 1) : days;
}
