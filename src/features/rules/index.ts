import { compileExpression } from "../../contract/expression.js";
import { registrations } from "../../scenario/events.js";
import type { Scenario } from "../../scenario/types.js";
import { firstFew } from "../../wording/names.js";
import type { Feature } from "../feature.js";
import { choicesFor, ownField } from "../fields/choices.js";
import { evaluatesFor, expressionsOf } from "../fields/trials.js";
import { aimed } from "./aim.js";
import { builtInInputs } from "./inputs.js";
import { admissionOf, invariantOf, RULE_BROKEN, RULE_BROKEN_MEANS } from "./rule.js";

/** A contract's own rules. Each narrows who may get a step, and is an invariant under its own id. */
export const rules: Feature = (contract) => {
  const compiled = contract.rules.map((rule) => ({ ...rule, ...compileExpression(rule.require, contract, "rule") }));
  const expressions = expressionsOf(contract);
  const readsBuiltIns = expressions.filter(({ reads }) =>
    reads.some((path) => !ownField(path, contract) && !ALWAYS_THERE.includes(path)),
  );
  const unevaluable = (scenario: Scenario): number =>
    registrations(scenario).flatMap((agent) =>
      scenario.steps.filter((step) => !evaluatesFor(readsBuiltIns, agent, step, 1)),
    ).length;
  const inputs = builtInInputs(contract);
  return {
    symptoms: {
      gate: { [RULE_BROKEN]: RULE_BROKEN_MEANS },
    },
    invariants: compiled.map((rule) => invariantOf(rule, contract)),
    admissions: compiled.map((rule) => admissionOf(rule, contract)),
    allows({ expected: { eligible, tolerated } }, stages) {
      if (compiled.length > 0) stages.rules = firstFew([...eligible.keys(), ...tolerated.keys()], 3) || "nobody";
    },
    ...(expressions.length > 0 && {
      generate: (setting) => ({
        ...inputs(setting),
        finish: (scenario) => aimed(scenario, compiled, choicesFor(contract), setting),
      }),
    }),
    // Shrinking must not take away what an expression needs, such as a profile or a step's first tag.
    ...(readsBuiltIns.length > 0 && {
      permits(changed, original) {
        const count = unevaluable(changed);
        return count === 0 || count <= unevaluable(original);
      },
    }),
  };
};

const ALWAYS_THERE = ["agent.id", "agent.load", "step.id"];
