import type { Contract } from "../contract/contract.js";
import { type Counterexample, counterexampleOf } from "../engine/counterexample.js";
import type { Examination } from "../engine/examine.js";
import { invariantFor, partOf, suiteOf } from "../features/index.js";
import { defectId } from "../judge/failure.js";
import { judge } from "../judge/judge.js";
import type { LiveStep } from "../result/run.js";
import { byBytes } from "../scenario/order.js";
import { listed, named } from "../wording/names.js";
import { counted } from "../wording/numbers.js";

const MISREPORTED = { invariant: invariantFor("boots"), symptom: "misreported-boots", situation: "any" };

/**
 * Adds what the witness saw to an examination of what the router said. Reported boots must be the witnessed ones, and
 * where none are reported, the witnessed ones are judged in their place.
 */
export function addTestimony(
  { judgement, counterexamples }: Examination,
  { steps, stray }: { steps: LiveStep[]; stray: string[] },
  contract: Contract,
): void {
  const { scenario, decisions, verdicts } = judgement;
  if (!decisions) return;
  const witnessed = decisions.map((decision, at) => ({ ...decision, boots: steps[at]?.boots }));
  const seen = judge(scenario, { decisions: witnessed }, suiteOf(contract));
  const unreported = seen.failures
    .filter(({ symptom, view }) => partOf(symptom) === "boot" && view && !decisions[view.index]?.boots)
    .map((failure) => counterexampleOf(failure, seen));
  const found = [
    ...unreported,
    ...[...steps.flatMap(misreport), ...strayStarts(stray)].map((counterexample) => ({
      ...counterexample,
      scenario,
      decisions,
    })),
  ];

  if (seen.verdicts.of(invariantFor("boots")) !== "not-judged") verdicts.record(invariantFor("boots"), false);
  for (const { invariant } of found) verdicts.record(invariant, true);
  counterexamples.push(...found);
}

function strayStarts(stray: string[]): Omit<Counterexample, "scenario">[] {
  if (stray.length === 0) return [];
  const wasted = { ...MISREPORTED, symptom: "wasted-boot" };
  const [seen, expected] = [`started ${listed(stray)} for nothing`, "start only the agents that get a step"];
  const message = `The router ${seen}, and no one step could be shown to cause that. It should ${expected}.`;
  return [{ ...wasted, id: defectId(wasted), seen, expected, message }];
}

function misreport({ step, boots, reported_boots: reported }: LiveStep): Omit<Counterexample, "scenario">[] {
  if (!reported || JSON.stringify(reported.toSorted(byBytes)) === JSON.stringify(boots)) return [];
  const told = (ids: string[]): string => counted(ids.length, "boot") + (ids.length > 0 ? ` (${listed(ids)})` : "");
  const seen = `reported ${told(reported)}, and the witness saw ${told(boots)}`;
  const expected = "report the processes that it starts, and start each by its agent's command";
  const message = `Step ${named(step)} ${seen}. It should ${expected}.`;
  return [{ ...MISREPORTED, id: defectId(MISREPORTED), step, seen, expected, message }];
}
