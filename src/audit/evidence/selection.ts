import * as z from "zod";
import type { LiveOptions } from "../../live/run.js";
import { type Round, withStopwatch } from "../../live/stopwatch.js";
import type { Scenario } from "../../scenario/types.js";
import { fewestFor, figureOf, figuresIn, measureFigures, type Range, rangeSchema } from "../figures.js";
import { allOf, type Measurement, notJudged, outage } from "../measurement.js";
import { inWords, matches } from "../pattern.js";

const range = rangeSchema.optional();
export const selectionSchema = z
  .strictObject({ mean: range, p50: range, p90: range, p95: range, p99: range })
  .refine((expect) => Object.keys(expect).length > 0, "give a figure and its limit, as in { p95: { max: 5 } }");

type Limits = z.infer<typeof selectionSchema>;

const MOST_ROUNDS = 8;
/** A time above this share of its limit passes only narrowly, since one machine is often twice as slow as another. */
const NARROW = 0.5;

/** How long the router takes to choose. A clock is noisy, so two rounds must agree. */
export function measureSelection(expect: Limits, scenario: Scenario, options: LiveOptions): Promise<Measurement> {
  const fewest = Math.max(...figuresIn(expect).map(fewestFor));
  return withStopwatch(scenario, options, async (timeRound) => {
    const rounds: Measurement[] = [];
    while (rounds.length < MOST_ROUNDS) {
      const round = await timeRound(fewest);
      if ("failure" in round) return outage(round.failure);
      const measured = measureRound(round, expect);
      const isSettled = measured.outcome !== "not-judged" && rounds.some(({ outcome }) => outcome === measured.outcome);
      if (isSettled || round.times.length < fewest)
        return { ...measured, observed: `in milliseconds, ${measured.observed}` };
      rounds.push(measured);
    }
    const last = rounds.at(-1)?.observed;
    return notJudged(
      `no two of ${MOST_ROUNDS} rounds of timing gave a verdict. In the last, in milliseconds, ${last}. Run it on a quieter machine, or use a log of real latencies`,
    );
  });
}

/** A time includes the trip to the router and back, so it refutes a limit only if it is over by more than that may cost. */
export function measureRound({ times, trips }: Round, expect: Limits): Measurement {
  const [sortedTimes, sortedTrips] = [Float64Array.from(times).sort(), Float64Array.from(trips).sort()];
  return allOf(
    figuresIn(expect).map((figure) => {
      const range = expect[figure] as Range;
      const measure = (some: number[]): Measurement =>
        measureFigures(some, { [figure]: range }, "choice", (time) => rounded(time, range));
      const plain = measure(times);
      if (plain.outcome === "not-judged") return plain;
      const { max = Infinity } = range;
      const limit = plain.outcome === "holds" ? `, within ${inWords(range)}` : "";
      const baseline = `a bare round trip, which each time includes, has a ${figure} of ${rounded(figureOf(figure, sortedTrips))}`;
      const measured = { ...plain, observed: `${plain.observed}${limit} (${baseline})` };
      if (plain.outcome === "holds")
        return figureOf(figure, sortedTimes) > NARROW * max ? { ...measured, narrow: true } : measured;
      const allowance = 2 * figureOf(figure === "p50" ? "p90" : "p99", sortedTrips);
      return measure(times.map((time) => time - allowance)).outcome === "fails"
        ? measured
        : notJudged(`${measured.observed}, which the cost of asking may explain`);
    }),
  );
}

/** To two digits, as a clock's noise allows, or to more where two would hide which side of a limit it is on. */
function rounded(time: number, range: Range = {}): string {
  const tries = [2, 3, 4, 5].map((digits) => Number(time.toPrecision(digits)));
  return inWords(tries.find((near) => matches(near, range) === matches(time, range)) ?? time);
}
