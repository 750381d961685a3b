import * as z from "zod";
import { compare } from "../../compare/compare.js";
import { PLANNER_ERRORS } from "../../compare/degrade.js";
import { countPattern, evidenceFields, expectation, inputFields, routerFields, sharePattern, text } from "../fields.js";
import { flagsOf, withFiles } from "../given.js";
import { compared, judgedOn, notJudged, outage } from "../measurement.js";
import { patternSchema } from "../pattern.js";
import { keepInputs, stopIfInterrupted } from "../state.js";
import type { Prepare } from "./prepared.js";

const FIGURES = [
  "accuracy",
  "misroutes",
  "refusals",
  "ties",
  "candidates",
  "boots",
  "wasted_boots",
  "bid_spread",
] as const;
const TAGS = { none: "no tags", planner: "a planner's tags", gold: "gold tags, which give a ceiling" };

function schemaOf(figure: string): typeof patternSchema {
  if (figure === "accuracy" || figure.startsWith("lost_if_")) return sharePattern;
  return ["misroutes", "refusals", "ties"].includes(figure) ? countPattern : patternSchema;
}

export const benchmarkSchema = z.strictObject({
  benchmark: z.enum(["none", "planner", "gold"]),
  ...routerFields,
  ...evidenceFields,
  tasks: text.optional(),
  ...inputFields,
  expect: expectation([...FIGURES, ...PLANNER_ERRORS.map((error) => `lost_if_${error}`)], schemaOf),
});

/** The figures that `compare` gives a router, with one source of tags. */
export const prepareBenchmark: Prepare<z.infer<typeof benchmarkSchema>> = (evidence, subject, state) => {
  const { spec, contract, fleet, policy, map, inherits, settings } = subject;
  const tasks = evidence.tasks && state.locate(evidence.tasks);
  return {
    kind: "figure",
    what: `routecheck's own comparison (${tasks ?? "the embedded tasks"}, with ${TAGS[evidence.benchmark]})${withFiles(subject)}`,
    closerLook: spec && ["compare", ...flagsOf(subject), ...(tasks ? ["--tasks", tasks] : [])],
    async run() {
      if (!spec || settings) return notJudged("a benchmark needs a router, with no changed settings");
      const { result } = await compare({
        routers: [spec],
        contract,
        tasks,
        fleet,
        policy,
        map,
        mapIsShared: inherits.map,
        timeout: state.timeout,
        onRow: () => stopIfInterrupted(state),
      });
      keepInputs({ value: undefined, inputs: result.inputs, warnings: [] }, state);
      if (result.failures) return outage(`${result.failures} of the benchmark's requests got no usable answer`);
      if (result.gaps?.[0]) return notJudged(result.gaps[0].cause);
      const score = result.scores.find(({ tags }) => tags === evidence.benchmark);
      if (!score) return notJudged(`the comparison has no score for this router with ${TAGS[evidence.benchmark]}`);

      // The curves start from gold tags, and end where every task has the error.
      const losses = (score.tags === "gold" ? result.curves : []).map(({ error, points }) => [
        `lost_if_${error}`,
        score.accuracy - (points.at(-1)?.accuracy ?? 0),
      ]);
      const measurement = compared({ ...score, ...Object.fromEntries(losses) }, evidence.expect);
      return {
        ...judgedOn(result.tasks.count, "task", measurement),
        observed: `${measurement.observed} (${score.label}; roster ${score.roster}; ${result.tasks.count} tasks)`,
      };
    },
  };
};
