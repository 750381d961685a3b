import type { Draw } from "../../generate/draw.js";
import { trait } from "../../generate/exhaustive/traits.js";
import type { Attributes, Value } from "../../scenario/types.js";
import type { Feature } from "../feature.js";
import type { Choices } from "./attributes.js";
import { plainAttributes, SUBJECTS } from "./attributes.js";
import { choicesFor } from "./choices.js";
import { shrinkingFields } from "./shrink.js";

/** A contract's own fields, which agents and steps hold in `attributes`. */
export const fields: Feature = (contract) => {
  const declared = SUBJECTS.flatMap((subject) =>
    Object.entries(contract.fields[subject]).map(([name, values]) => ({ subject, name, values })),
  );
  const shrinking = shrinkingFields(contract);
  if (declared.length === 0) return shrinking;
  const choices = choicesFor(contract);
  return {
    ...shrinking,
    generate: ({ draw }) => ({
      agent(agent, neighbour) {
        if (Object.keys(choices.agent).length > 0)
          agent.attributes = drawAttributes(draw, choices.agent, neighbour?.attributes);
      },
      step(step) {
        if (Object.keys(choices.step).length > 0) step.attributes = drawAttributes(draw, choices.step);
      },
    }),
    blank({ agents, steps }) {
      for (const agent of agents) Object.assign(agent, plainAttributes(contract.fields.agent));
      for (const step of steps) Object.assign(step, plainAttributes(contract.fields.step));
    },
    details: declared.flatMap(({ subject, name }) =>
      (choices[subject][name] ?? [])
        .slice(1)
        .map((value) =>
          trait(`another value of ${subject}.${name} than the first`, [subject], (place) =>
            Object.assign(place[subject].attributes ?? {}, { [name]: value }),
          ),
        ),
    ),
  };
};

/** Sharing a neighbour's values makes ties, and lets the other fields decide. */
function drawAttributes(draw: Draw, choices: Choices, neighbour?: Attributes): Attributes {
  const twin = neighbour && draw.chance(0.2) ? neighbour : undefined;
  const attributes: Attributes = {};
  for (const name in choices) {
    attributes[name] = twin && draw.chance(0.7) ? (twin[name] as Value) : draw.pick(choices[name] as Value[]);
  }
  return attributes;
}
