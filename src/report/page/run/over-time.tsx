import type { LogSummary } from "../../../result/log.js";
import { problemsOf } from "../../../result/problems.js";
import type { RunResult } from "../../../result/run.js";
import { counted, number } from "../../text.js";
import { Fold } from "../parts/on-demand.js";
import { DataTable } from "../parts/table.js";

type Intervals = NonNullable<LogSummary["intervals"]>;

interface Series {
  name: string;
  counts: number[];
  /** The occurrences whose time is too far from the rest of the log to be drawn. */
  strays: number;
  isWaived: boolean;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [50, 294, 8, 118];
const DAY = 86_400_000;
const UNITS = Object.entries({ day: DAY, hour: 3_600_000, minute: 60_000, second: 1000 });

/** For each problem whose rows have times, how often it struck in each interval. */
export function seriesOf(run: RunResult): Series[] {
  return problemsOf(run).flatMap(({ name, defects, status }) => {
    const all = defects.flatMap(({ occurrences }) => (occurrences?.over_time ? [occurrences.over_time] : []));
    const counts = all[0]?.map((_, at) => all.reduce((sum, some) => sum + (some[at] ?? 0), 0));
    const strays = defects.reduce((sum, { occurrences }) => sum + (occurrences?.off_chart ?? 0), 0);
    return counts?.some(Boolean) ? [{ name, counts, strays, isWaived: status === "waived" }] : [];
  });
}

/** One chart a problem, each across the whole log, so that it shows when the problem began and whether it ended. */
export function OverTime({ run }: { run: RunResult }) {
  const intervals = run.log?.intervals;
  return (
    <div class="cards charts">
      {intervals && seriesOf(run).map((series) => <Chart key={series.name} {...series} intervals={intervals} />)}
    </div>
  );
}

function Chart({ name, counts, strays, isWaived, intervals }: Series & { intervals: Intervals }) {
  const most = Math.max(...counts);
  const top = most + (most % 2);
  const x = (at: number): number => LEFT + (at / counts.length) * (RIGHT - LEFT);
  const y = (count: number): number => BOTTOM - (count / top) * (BOTTOM - TOP);
  const when = (at: number): string => timeAt(at, intervals);
  const length = lengthInWords(intervals.ms);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const caption = `${counted(total, "occurrence")} with a time. The most were ${number(most)}, in the ${length} from ${when(counts.indexOf(most))} UTC.`;
  return (
    <figure class="card over-time">
      <h3>{name}</h3>
      <svg viewBox="0 0 300 156" role="img" aria-label={`Occurrences of ${name} over time. ${caption}`}>
        <g class="axes">
          {[0, top / 2, top].map((tick) => (
            <g key={tick}>
              <line x1={LEFT} x2={RIGHT} y1={y(tick)} y2={y(tick)} />
              <text x={LEFT - 5} y={y(tick) + 3} text-anchor="end">
                {tick.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 })}
              </text>
            </g>
          ))}
          <text x={LEFT} y={BOTTOM + 14}>
            {when(0)}
          </text>
          <text x={RIGHT} y={BOTTOM + 14} text-anchor="end">
            {when(counts.length)}
          </text>
          <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 32} text-anchor="middle">
            time (UTC), {length} to a bar
          </text>
          <text transform={`translate(9 ${(TOP + BOTTOM) / 2}) rotate(-90)`} text-anchor="middle">
            occurrences
          </text>
        </g>
        {counts.map((count, at) => {
          // One occurrence beside thousands must still show.
          const height = Math.max(1.5, BOTTOM - y(count));
          return (
            count > 0 && (
              <rect
                key={at}
                x={x(at)}
                y={BOTTOM - height}
                width={(x(1) - LEFT) * 0.85}
                height={height}
                fill={isWaived ? "var(--warn)" : "var(--bad)"}
              >
                <title>{`${number(count)} from ${when(at)}`}</title>
              </rect>
            )
          );
        })}
      </svg>
      <figcaption>
        <p>{caption}</p>
        {strays > 0 && <p>Not drawn: {number(strays)} more, with a time far from the rest of the log.</p>}
        <Fold summary="Each bar, as a table">
          {() => (
            <DataTable
              head={["from (UTC)", "until", "occurrences"]}
              figures={[2]}
              rows={counts.flatMap((count, at) => (count > 0 ? [[when(at), when(at + 1), number(count)]] : []))}
            />
          )}
        </Fold>
      </figcaption>
    </figure>
  );
}

/** The start of an interval, no finer than the intervals are. */
function timeAt(at: number, { start, ms }: Intervals): string {
  const iso = new Date(Date.parse(start) + at * ms).toISOString().replace("T", " ");
  return iso.slice(0, ms >= DAY ? 10 : ms >= 60_000 ? 16 : 19);
}

function lengthInWords(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ["second", 1000];
  return counted(Math.round(ms / size), unit);
}
