import { refuseHandoffs } from "../../contract/contract.js";
import { invariants as catalogue, suiteOf } from "../../features/index.js";
import type { Decision } from "../../scenario/decision.js";
import type { ScenarioInput } from "../../scenario/types.js";
import { examineRecorded } from "../examine.js";
import { ignoreUnlessTags, readScenario } from "./given.js";
import { type GivenContract, readGivenContract } from "./own-fields.js";

export interface InvariantInfo {
  id: string;
  summary: string;
  /** The feature that the contract must promise, if any. */
  needs?: string;
}

export const invariants: readonly InvariantInfo[] = catalogue.map(({ id, summary, needs }) => ({ id, summary, needs }));

export interface Finding {
  /** The defect's id. */
  id: string;
  invariant: string;
  /** The id of the step, unless the answer as a whole is at fault. */
  step?: string;
  message: string;
}

export interface Report {
  /** By invariant. `not-judged` is not a pass. */
  verdicts: Record<string, "holds" | "fails" | "not-judged">;
  failures: Finding[];
}

/** Judges one answer against every invariant, as a row of a recording is judged: the router is not asked again. */
export function judge(
  scenario: ScenarioInput,
  decisions: readonly Decision[],
  contract: GivenContract = "basic",
): Report {
  const promised = readGivenContract(contract);
  refuseHandoffs(promised, "`judge`");
  const { judgement, counterexamples } = examineRecorded(
    readScenario(scenario, promised, ignoreUnlessTags),
    decisions,
    promised,
  );
  return {
    verdicts: Object.fromEntries(
      [...suiteOf(promised).catalogue, ...catalogue].map(({ id }) => [id, judgement.verdicts.of(id)]),
    ),
    failures: counterexamples.map(({ id, invariant, step, message }) => ({ id, invariant, step, message })),
  };
}
