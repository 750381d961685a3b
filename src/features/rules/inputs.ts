import type { Contract } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import { stepIds } from "../../generate/plan.js";
import type { Agent, Step, Value } from "../../scenario/types.js";
import type { Subject } from "../fields/attributes.js";
import { near, ownField } from "../fields/choices.js";
import { expressionsOf } from "../fields/trials.js";
import { comparedWith, meetNames, textsComparedWith } from "./names.js";

const [WHOLE, FRACTION] = [
  [0, 1],
  [0, 0.5],
];

/** The built-in numbers that are safe to set under any contract, each with values of its kind. */
const NUMBERS: Record<string, number[]> = {
  "step.max_energy": FRACTION,
  "agent.profile.success_rate": FRACTION,
  "agent.profile.trust_score": FRACTION,
  "agent.profile.avg_cost_per_task": FRACTION,
  "agent.profile.latency_ms": WHOLE,
  "agent.profile.context_growth_bytes": WHOLE,
};
const FLAGS = ["agent.warm", "agent.provisional", "agent.available", "step.checkpoint_after"];
const LONGEST_PLAN = 120;

/** Gives the built-in fields that expressions read the values that they are compared with, which chance would not. */
export function builtInInputs(contract: Contract): (setting: Setting) => Additions {
  const numbersFor = (path: string): number[] => {
    const { constants, fields } = comparedWith([path], contract);
    return [...constants, ...fields.flatMap(({ listed }) => listed)].filter((value) => typeof value === "number");
  };
  const queries = textsComparedWith(["step.query"], contract);
  const namesIn = meetNames(contract);
  const expressions = expressionsOf(contract);

  const values = new Map<string, Value[]>(queries.length > 0 ? [["step.query", queries]] : []);
  for (const [path, kind] of Object.entries(NUMBERS)) {
    const numbers = numbersFor(path)
      .flatMap((constant) => near(constant, kind))
      .filter((value) => !/rate|score/.test(path) || Number(value) <= 1);
    if (numbers.length > 0) values.set(path, numbers);
  }
  for (const path of FLAGS) {
    if (!ownField(path, contract) && expressions.some(({ reads }) => reads.includes(path)))
      values.set(path, [true, false]);
  }
  const loads = expressions.some(({ readsLoad }) => readsLoad)
    ? [1, 2, 5, ...numbersFor("agent.load").filter((load) => load > 0)]
    : [];

  return (setting) => {
    const { draw, given } = setting;
    const set = (subject: Subject, holder: Agent | Step): void => {
      for (const [path, choices] of values) {
        const [of, ...keys] = path.split(".") as [Subject, ...string[]];
        const parent = keys.length > 1 ? (holder as Agent).profile : holder;
        if (of === subject && parent && draw.chance(0.5))
          Reflect.set(parent, keys.at(-1) as string, draw.pick(choices));
      }
    };
    const names = namesIn(setting);
    // Only a long run of like steps builds up a load.
    const repeats = loads.length > 0 && !given.plans && draw.chance(0.15);
    if (repeats) setting.stepIds = stepIds(Math.min(Math.ceil(draw.pick(loads) + 1) * draw.int(1, 3), LONGEST_PLAN));
    let first: Step | undefined;
    return {
      agent: (agent) => set("agent", agent),
      step(step, agents, policy) {
        set("step", step);
        names.step?.(step, agents, policy);
        first ??= step;
        if (!repeats || !draw.chance(0.9)) return;
        step.required_capabilities = [...first.required_capabilities];
        if (first.attributes) step.attributes = { ...first.attributes };
      },
    };
  };
}
