import * as z from "zod";
import { runCoverage } from "../../coverage/run.js";
import { causeInWords } from "../../explain/service/cause.js";
import { has } from "../../inputs/syntax/source.js";
import type { CoverageResult, Unserved } from "../../result/coverage.js";
import { listed, named } from "../../wording/names.js";
import { counted } from "../../wording/numbers.js";
import { countPattern, evidenceFields, expectation, inputFields, plansField, routerFields } from "../fields.js";
import { flagsOf, withFiles } from "../given.js";
import { compared, judgedOn, type Measurement, notJudged } from "../measurement.js";
import { Spellings } from "../spelling.js";
import { keepInputs } from "../state.js";
import { plansOf } from "./plans.js";
import type { Prepare } from "./prepared.js";

export const coverageSchema = z.strictObject({
  coverage: plansField,
  contract: routerFields.contract,
  ...inputFields,
  shows: evidenceFields.shows,
  expect: expectation(["plans", "served", "fallbacks", "dead", "critical"], () => countPattern),
});

const MOST_NAMED = 3;

type Evidence = z.infer<typeof coverageSchema>;

/** Which plans a fleet can serve. The contract says who is eligible, so no router is run. */
export const prepareCoverage: Prepare<Evidence> = (evidence, subject, state) => {
  const { contract, fleet, policy, map, inherits } = subject;
  const { file, name, flags, log } = plansOf(evidence.coverage, state);
  return {
    kind: "coverage",
    what: `the coverage of ${name}${withFiles(subject)}`,
    closerLook: ["coverage", ...flags, ...flagsOf({ ...subject, spec: undefined })],
    async run() {
      if (!fleet) return notJudged("these plans need agents. Give the evidence a `fleet`");
      const plans = log ?? { plan: [file] };
      const result = await runCoverage({ contract, fleet, ...plans, policy, map, mapIsShared: inherits.map });
      keepInputs({ value: undefined, inputs: result.inputs, warnings: result.warnings }, state);
      const spellings = new Spellings(evidence.expect.critical);
      spellings.see(result.critical.map(({ agent }) => agent));
      spellings.refuseSlips(file);
      return judgedOn(result.plans, "plan", measure(result, evidence.expect));
    },
  };
};

function measure(result: CoverageResult, expect: Evidence["expect"]): Measurement {
  const {
    plans,
    counts,
    critical,
    gaps: [gap],
  } = result;
  if (gap) return notJudged(`${gap.cause}. ${gap.mend}`);
  const agents = critical.map(({ agent }) => agent);
  const isCounted = typeof expect.critical === "number" || has(expect.critical, "min", "max");
  const { served, fallback: fallbacks, dead } = counts;
  const measured = compared({ plans, served, fallbacks, dead, critical: isCounted ? agents.length : agents }, expect);
  // No agent is critical to plans that are not served in the first place.
  if (measured.outcome === "holds" && expect.critical !== undefined && served === 0)
    return notJudged(`none of ${counted(plans, "plan")} is served, so no agent could be critical`);
  const details = [
    `of ${counted(plans, "plan")}`,
    ...((expect.dead ?? expect.served) === undefined ? [] : firstPlans(result.dead, "is dead")),
    ...((expect.fallbacks ?? expect.served) === undefined ? [] : firstPlans(result.fallbacks, "falls back")),
    isCounted && agents.length > 0 && `critical: ${listed(agents)}`,
  ];
  return { ...measured, observed: `${measured.observed} (${details.filter(Boolean).join("; ")})` };
}

/** The first few plans that these steps belong to, each with its first such step and the reason. */
function firstPlans(steps: Unserved[], fate: string): string[] {
  const byPlan = new Map<string, Unserved>();
  for (const step of steps) if (!byPlan.has(step.plan)) byPlan.set(step.plan, step);
  const shown = [...byPlan.values()]
    .slice(0, MOST_NAMED)
    .map(
      (one) =>
        `${named(one.plan)} ${fate}${one.step === null ? "" : ` at step ${named(one.step)}`}, as ${causeInWords(one)}`,
    );
  return byPlan.size > MOST_NAMED ? [...shown, `and ${counted(byPlan.size - MOST_NAMED, "more such plan")}`] : shown;
}
