import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import type { Counterexample } from "../../engine/counterexample.js";
import { SYMPTOMS, suiteOf } from "../../features/index.js";
import { invariantIds } from "../../inputs/contract.js";
import type { Invariant } from "../../judge/invariant.js";
import { SITUATIONS } from "../../judge/symptoms.js";
import { wellFormed } from "../../judge/well-formed.js";
import { eventsOf } from "../../scenario/events.js";
import { counted, number } from "../../wording/numbers.js";
import { type Measurement, notJudged, outage } from "../measurement.js";
import type { Judged } from "./recorded.js";

/** A misspelt part would match no defect, and so make a claim that cannot fail. */
export function defectPatternSchema(contracts: Contract[]): z.ZodType<string> {
  const symptoms = [SYMPTOMS, ...contracts.map((contract) => suiteOf(contract).symptoms.all)];
  const known = [
    invariantIds(contracts),
    symptoms.flatMap((byPart) => Object.values(byPart).flatMap((names) => Object.keys(names))),
    Object.keys(SITUATIONS),
  ];
  return z.string().refine((pattern) => {
    const parts = pattern.split(".");
    return parts.length === 3 && parts.every((part, at) => part === "*" || known[at]?.includes(part));
  }, "this is no defect's id. Write invariant.symptom.situation, with * for any");
}

interface InvariantCounter {
  count(examination: Judged): void;
  /** The first failure that counts against the invariant. */
  first(): Counterexample | undefined;
  /** `gaveUp` is why the router was not asked every scenario. */
  measurement(gaveUp?: string): Measurement;
}

/** Counts how scenarios stand to one invariant. With `defects`, only those count against it. */
export function invariantCounter(
  invariant: Invariant,
  { defects, expect = "holds" }: { defects?: string[]; expect?: string },
  isRecord: boolean,
): InvariantCounter {
  const counts = { held: 0, failed: 0, aside: 0, unanswered: 0 };
  const steps = { judged: 0, outside: 0 };
  let example: Counterexample | undefined;
  let [firstOutage, firstCut]: (string | undefined)[] = [];
  const isSought = ({ id }: Counterexample): boolean =>
    defects?.some((pattern) => pattern.split(".").every((part, at) => part === "*" || part === id.split(".")[at])) ??
    true;

  return {
    count({ judgement, counterexamples }) {
      const verdict = judgement.verdicts.of(invariant.id);
      const sought = counterexamples.filter(isSought);
      const broken = counterexamples.find((counterexample) => counterexample.invariant === wellFormed.id);
      steps.judged += judgement.views?.filter(Boolean).length ?? 0;
      steps.outside += judgement.outside?.length ?? 0;
      firstCut ??= whyCutShort({ judgement, counterexamples }, isRecord);
      if (defects ? sought.length > 0 : verdict === "fails") {
        counts.failed++;
        example ??= sought.find((counterexample) => counterexample.invariant === invariant.id) ?? sought[0];
      } else if (broken) {
        counts.unanswered++;
        firstOutage ??= broken.message;
      } else if (verdict !== "not-judged") counts[verdict === "holds" ? "held" : "aside"]++;
    },

    first: () => example,

    measurement(gaveUp) {
      const { held, failed, aside, unanswered } = counts;
      const trouble =
        unanswered > 0 ? `${counted(unanswered, "scenario")} got no usable answer. ${firstOutage}` : gaveUp;
      const others = aside > 0 ? `, leaving out ${number(aside)} with another defect` : "";
      const amount = { count: held + failed, unit: "scenario" };
      if (failed > 0) {
        const observed = `it fails on ${number(failed)} of ${counted(held + failed, "judged scenario")}${others}. The first: ${example?.message}`;
        return {
          outcome: expect === "fails" ? "holds" : "fails",
          observed,
          amount,
          ...(unanswered > 0 && { outage: true }),
        };
      }
      if (trouble) return outage(trouble);
      if (firstCut) return notJudged(`nothing was found, but a timeline was not judged to its end, as ${firstCut}`);
      if (steps.outside > steps.judged && !invariant.unconditional) {
        const all = counted(steps.outside + steps.judged, "step");
        return notJudged(`nothing was found, but ${number(steps.outside)} of ${all} go outside the contract`);
      }
      if (held === 0)
        return notJudged(`${invariant.id} was judged on no scenario${others}. It needs ${invariant.unlock}`);
      return {
        outcome: expect === "holds" ? "holds" : "fails",
        observed: `it holds on ${counted(held, "judged scenario")}${others}`,
        amount,
      };
    },
  };
}

/** A router's other defects only make the sample of its timelines shorter, but in a record they hide what came next. */
function whyCutShort({ judgement, counterexamples: [defect] }: Judged, isRecord: boolean): string | undefined {
  const { scenario, story, outside } = judgement;
  const lacking = outside?.find((feature) => /^timeline(\.events|$)/.test(feature));
  if (lacking) return `the contract lacks ${lacking}`;
  const stopsEarly = isRecord && scenario && story && story.states.length < eventsOf(scenario).length;
  return stopsEarly && defect ? `judging stops at its first defect, ${defect.id}` : undefined;
}
