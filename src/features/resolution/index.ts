import { covering } from "../../judge/fleet.js";
import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import { GENERALIST_TAG } from "../../scenario/tags.js";
import type { Feature } from "../feature.js";
import { aliasesCollide, hasAliases, inlineAliases, throughAliases } from "./aliases.js";
import { A_GENERALIST, generalistIn, toGeneralists } from "./generalists.js";
import { ALIAS, addAliases, askedThroughAliases } from "./generate.js";
import { resolutionCause, resolutionOrder } from "./resolution-order.js";

const THROUGH_AN_ALIAS: MustSee = {
  id: "aliases",
  cause: "aliases are promised, and no step needed one",
  mend: "Run more scenarios. A policy of your own needs `capability_aliases`, and a plan of your own must use one.",
  seenIn: onSomeStep(({ expected }) => expected.tier === "alias"),
};

const TO_A_GENERALIST: MustSee = {
  id: "generalists",
  cause: "generalists are promised, and no step needed one",
  mend: `Run more scenarios. A fleet of your own needs an agent that declares ${GENERALIST_TAG}.`,
  seenIn: onSomeStep(({ expected }) => expected.tier === "generalist"),
};

/** Tags that nobody declares are looked up in the aliases, and then left to a generalist. */
export const resolution: Feature = ({ aliases, generalists, fallback }) => ({
  invariants: [resolutionOrder],
  causes: [resolutionCause],
  mustSee: [...(aliases ? [THROUGH_AN_ALIAS] : []), ...(generalists ? [TO_A_GENERALIST] : [])],
  resolve(demand, _, { scenario, fleet }) {
    const aliased =
      aliases && demand.situation === "unknown-tag" ? throughAliases(demand, scenario.policy, fleet) : demand;
    return generalists && aliased.tier === "unsatisfiable" ? toGeneralists(aliased, fleet) : aliased;
  },
  // If agents have the tags but rules shut them all out, a router may go on to a generalist or may refuse.
  fallback: ({ eligible, situation, fleet }) =>
    generalists && eligible.size === 0 && situation === "covered"
      ? [...covering(fleet, [generalistIn(fleet)]).values()]
      : undefined,
  obstacle(expected, step, { scenario: { policy } }) {
    const { situation, fleet } = expected;
    if (situation === "fleet-only" || situation === "unknown-tag") {
      if (!aliases && hasAliases(policy)) return { lacks: "aliases" };
      // A `fallback` says what becomes of such a step, so the generalist tag is then a tag like any other.
      if (!generalists && !fallback && fleet.vocabulary.has(generalistIn(fleet))) return { lacks: "generalists" };
    }
    return aliasesCollide(expected, step, policy) ? { ambiguous: "two aliases collide" } : undefined;
  },
  generate(setting) {
    const withGeneralists = generalists === true && setting.draw.chance(0.35);
    return {
      ...(aliases && setting.draw.chance(0.35) && { policy: (policy) => addAliases(policy, setting, withGeneralists) }),
      ...(withGeneralists && { manifest: (tags) => setting.draw.chance(0.35) && tags.push(GENERALIST_TAG) }),
      asks: (planner, policy) => askedThroughAliases(planner, policy, setting.draw),
    };
  },
  details: [...(aliases ? [ALIAS] : []), ...(generalists ? [A_GENERALIST] : [])],
  simplify: { trade: [inlineAliases] },
});
