import { z } from "zod";
import type { LiveOptions } from "../../live/run.js";
import { type Round, withStopwatch } from "../../live/stopwatch.js";
import type { Scenario } from "../../scenario/types.js";
import { type Figures, fewestFor, figureOf, figuresIn, measureFigures, rangeSchema } from "../figures.js";
import { allOf, type Measurement, notJudged, outage } from "../measurement.js";

const range = rangeSchema.optional();
export const selectionSchema = z
  .strictObject({ mean: range, p50: range, p90: range, p95: range, p99: range })
  .refine((expect) => Object.keys(expect).length > 0, "give a figure and its limit, as in { p95: { max: 5 } }");

const MOST_ROUNDS = 8;

/** How long the router takes to choose. A clock is noisy, so two rounds must agree. */
export function measureSelection(expect: Figures, scenario: Scenario, options: LiveOptions): Promise<Measurement> {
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
function measureRound({ times, trips }: Round, expect: Figures): Measurement {
  const sortedTrips = Float64Array.from(trips).sort();
  return allOf(
    figuresIn(expect).map((figure) => {
      const wanted = { [figure]: expect[figure] };
      const measured = measureFigures(times, wanted, "choice");
      if (measured.outcome !== "fails") return measured;
      const allowance = 2 * figureOf(figure === "p50" ? "p90" : "p99", sortedTrips);
      const net = measureFigures(
        times.map((time) => time - allowance),
        wanted,
        "choice",
      );
      return net.outcome === "fails"
        ? measured
        : notJudged(`${measured.observed}, which the cost of asking may explain`);
    }),
  );
}
