import { examine, examineRecorded } from "../../src/engine/examine.js";
import { parseContract, suiteOf } from "../../src/features/index.js";
import { withDefaults } from "../../src/scenario/defaults.js";
import { inProcessTarget } from "../../src/targets/in-process.js";

/** An agent from `"id: tag tag"`, with any other fields. */
export function agent(text, fields = {}) {
  const [id, tags = ""] = text.split(": ");
  return { id, capabilities: tags.split(" ").filter(Boolean), ...fields };
}

/** A scenario of one step that asks for `tags`. An agent may be given as its text alone. */
export function oneStep(agents, tags, step = {}, policy = {}) {
  return withDefaults({
    agents: agents.map((given) => (typeof given === "string" ? agent(given) : given)),
    steps: [{ required_capabilities: tags.split(" ").filter(Boolean), ...step }],
    policy,
  });
}

export const rated = (rate, more = {}) => ({ profile: { success_rate: rate, trust_score: rate, ...more } });

function summary(id, { judgement, counterexamples }) {
  const own = counterexamples.find((counterexample) => counterexample.invariant === id);
  return own ? own.symptom : judgement.verdicts.of(id);
}

/** What one invariant says of recorded decisions: `holds`, `not-judged`, the symptom that it reports, or `fails` if another reports it. */
export const verdictOf =
  (id, usual) =>
  (scenario, decisions, contract = usual) =>
    summary(id, examineRecorded(scenario, [decisions].flat(), parseContract(contract)));

/** The same for a router that can be asked again. `route` gives the decision for one step. */
export const liveVerdictOf =
  (id, usual) =>
  async (scenario, route, contract = usual) => {
    const { ask } = inProcessTarget(() => (asked) => asked.steps.map((step) => route(step, asked)));
    const parsed = parseContract(contract);
    const variants = suiteOf(parsed).variants.filter(({ invariant }) => invariant === id);
    return summary(id, await examine(scenario, ask, parsed, variants));
  };

/** The agents that declare every tag of the step, by `matches`. */
export const matching = (step, { agents }, matches = (own, tag) => own === tag) =>
  agents.filter(({ capabilities }) =>
    step.required_capabilities.every((tag) => capabilities.some((own) => matches(own, tag))),
  );

export const first = ([winner]) => ({ agent: winner?.id ?? null });
