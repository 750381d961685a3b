import { defaults, withDefaults } from "../../scenario/defaults.js";
import type { Agent, Scenario, Step } from "../../scenario/types.js";
import { isPermitted } from "../../shrink/hooks.js";
import type { GeneratingSuite } from "../hooks.js";
import { PLAIN_IDS } from "../values.js";
import { type Choices, type Chosen, extended } from "./orbits.js";
import { type Axis, TAGS, type Trait, tagsFor } from "./traits.js";

export interface Shape {
  agents: number;
  steps: number;
}

/**
 * Every scenario with this many agents and steps, and at most `details` of the rarer traits. Of those that differ only
 * in names, one is kept.
 */
export interface Family extends Shape {
  details: number;
  count: number;
  at(index: number): Scenario;
}

/** A trait, with the agent, step and tag that it applies to. A trait of an agent alone has 0 for the other two. */
interface Placed extends Record<Axis, number> {
  trait: Trait;
}

/** Builds the family, allowing as many details in a scenario as keeps it within `most` scenarios. */
export function familyOf(shape: Shape, suite: GeneratingSuite, most: number): Family {
  const free = placed(suite.freeTraits, shape);
  const all = [...free, ...placed(suite.details, shape)];
  const choices = choicesOf(all, shape);

  let sets: Chosen[] = [];
  for (let size: Chosen[] = [[]]; size.length > 0; size = extended(size, [0, free.length], choices) ?? []) {
    sets = sets.concat(size);
  }
  let [level, depth] = [sets, 0];
  for (;;) {
    const next = extended(level, [free.length, all.length], choices, most - sets.length);
    if (!next?.length) break;
    [level, depth, sets] = [next, depth + 1, sets.concat(next)];
  }
  const scenarioOf = (set: Chosen): Scenario =>
    built(
      set.map((choice) => all[choice] as Placed),
      shape,
      suite,
    );
  if (suite.permits.length > 0) {
    const plain = withDefaults({});
    sets = sets.filter((set) => isPermitted(suite, scenarioOf(set), plain));
  }
  sets.sort((a, b) => a.length - b.length);

  return { ...shape, details: depth, count: sets.length, at: (index) => scenarioOf(sets[index] as Chosen) };
}

export function placed(traits: Trait[], { agents, steps }: Shape): Placed[] {
  return traits.flatMap((trait) => {
    const along = (axis: Axis, length: number): number[] => upTo(trait.over.includes(axis) ? length : 1);
    return along("agent", agents).flatMap((agent) =>
      along("step", steps).flatMap((step) => along("tag", TAGS.length).map((tag) => ({ trait, agent, step, tag }))),
    );
  });
}

export function built(traits: Placed[], shape: Shape, suite: GeneratingSuite): Scenario {
  const agents = PLAIN_IDS.slice(0, shape.agents).map((id) => ({ id, ...defaults.agent() }));
  const steps = upTo(shape.steps).map(defaults.step);
  const policy = defaults.policy();
  for (const blank of suite.blank) blank({ agents, steps, policy });
  const tags = tagsFor(suite.contract);
  for (const { trait, agent, step, tag } of traits) {
    trait.apply({
      agent: agents[agent] as Agent,
      step: steps[step] as Step,
      tag: tags[tag] as string,
      otherTag: tags[1 - tag] as string,
      policy,
    });
  }
  return { agents, steps, policy };
}

function choicesOf(all: Placed[], { agents }: Shape): Choices {
  const slots = all.map((one) => {
    const [name, ...per] = one.trait.slot;
    return [name, ...per.map((axis) => one[axis])].join();
  });
  const renaming = (agentTo: number[], tagTo: number[]): number[] =>
    all.map(({ trait, agent, step, tag }) =>
      all.findIndex(
        (other) =>
          other.trait === trait &&
          other.step === step &&
          other.agent === (trait.over.includes("agent") ? agentTo[agent] : agent) &&
          other.tag === (trait.over.includes("tag") ? tagTo[tag] : tag),
      ),
    );
  const renamings = permutations(agents).flatMap((ids) => permutations(TAGS.length).map((tags) => renaming(ids, tags)));
  return { slots: slots.map((slot) => slots.indexOf(slot)), renamings };
}

function permutations(length: number): number[][] {
  if (length === 0) return [[]];
  return permutations(length - 1).flatMap((shorter) => upTo(length).map((at) => shorter.toSpliced(at, 0, length - 1)));
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
