import { comparisonsIn } from "../../contract/comparisons.js";
import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import { type Trait, trait } from "../../generate/exhaustive/traits.js";
import type { Admission } from "../../judge/hooks.js";
import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import { admitsBy } from "../../judge/tidy-tags.js";
import type { Feature, Suggestion } from "../feature.js";
import { fallsBack } from "./falls-back.js";

const USED: MustSee = {
  id: "fallback",
  invariant: fallsBack.id,
  cause: "the contract has a `fallback`, and no step was seen to need it and get it",
  mend: "Check its expression. If it needs a tag that it does not spell out, list the tag in `tags.known`, or give --fleet. A plan of your own needs a step that nobody is eligible for.",
  // A wrongful refusal is a defect, and so was tested, even where a waiver lets the run pass.
  seenIn: onSomeStep(
    ({ given, expected: { fallback, matching, owedTo }, decision }) =>
      given.some((id) => fallback?.has(id) && !matching.has(id)) || (decision.agent === null && owedTo.length > 0),
  ),
};

const OWN_TAG: Suggestion = {
  add: { fallback: '"general" in agent.capabilities' },
  meaning: "fall back on the agents that have a tag of your own, such as `general`",
  replaces: "generalists",
};

/** `fallback`: a step that nobody is eligible for goes to an agent of which this is true. */
export const fallback: Feature = (contract) => ({
  invariants: [fallsBack],
  symptoms: { gate: { "no-fallback": "A step was refused, though an agent that the `fallback` names could take it." } },
  ...(contract.fallback === undefined
    ? { suggestions: [OWN_TAG] }
    : { fallbackTest: testOf(contract.fallback, contract), mustSee: [USED], details: fallbackTags(contract.fallback) }),
});

/** `--exhaustive` has only two tags of its own, so an agent is also given each tag that the expression looks for. */
function fallbackTags(source: string): Trait[] {
  return comparisonsIn(source)
    .flatMap(({ paths, constants }) => (paths.includes("agent.capabilities") ? constants : []))
    .filter((tag) => typeof tag === "string")
    .map((tag) => trait("a tag that the fallback names", ["agent"], ({ agent }) => agent.capabilities.push(tag)));
}

function testOf(source: string, contract: Contract): Admission {
  const expression = compileExpression(source, contract, "rule");
  const { valuesRead, reads } = expression;
  return {
    id: fallsBack.id,
    reads,
    admits: admitsBy(expression, contract),
    reason(agent, step, state) {
      const values = valuesRead(agent, step, state.load(agent.id));
      return `is not a fallback${values && `: ${values}`}`;
    },
  };
}
