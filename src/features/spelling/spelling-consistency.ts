import { comparisonsIn } from "../../contract/comparisons.js";
import type { Contract } from "../../contract/types.js";
import type { Cause, Variant } from "../../judge/experiments.js";
import { declares } from "../../judge/fleet.js";
import type { Invariant } from "../../judge/invariant.js";
import { gateCouldFail } from "../../judge/outcome.js";
import type { StepView } from "../../judge/view.js";
import { renameTags, type TagPlace, tagsOf } from "../../scenario/rename.js";
import { GENERALIST_TAG } from "../../scenario/tags.js";
import type { Scenario } from "../../scenario/types.js";
import { sameOutcome } from "../order/same-outcome.js";
import { spellingMatters } from "./matters.js";
import type { Spelling } from "./spellings.js";

export const spellingConsistency: Invariant = {
  id: "spelling-consistency",
  summary:
    "How a tag is spelt (under `tags.spelling: case`, its letter case), in a step, a manifest, an alias or a stats key, changes nothing. No layer rejects what the one before accepted.",
  details:
    "Any failure that goes away once every tag is spelt alike is reported here. In a recording, it is reported here when each agent missing from `eligible` declares the `resolved` tags, but not letter for letter.",
  needs: "spelling",
  when: ({ tags }) => tags.spelling !== "exact",
  unlock: "a step whose tags are spelt in two ways",
};

export function spellingCause(spelt: Spelling, { fallback }: Contract): Cause {
  // Turning `General` into `general` may make an agent a fallback. It would then get the step, whatever the bug was.
  const named = fallback === undefined ? [] : comparisonsIn(fallback).flatMap(({ constants }) => constants);
  const leftAlone = named.filter((constant) => typeof constant === "string").map(spelt.key);
  return {
    invariant: spellingConsistency.id,
    order: 10,
    behindAnything: true,
    standsAlone: true,
    parts: ["gate", "choice"],
    finding: "With every tag spelt alike, it is routed correctly.",
    noticedBy: ["single-agent-coverage", "no-false-refusal"],
    atStake: (view, recorded) =>
      spellingMatters(view.scenario, view.step, view.contract, view.expected) &&
      (recorded ? couldHideAnAgent(view) : gateCouldFail(view)),
    remove: ({ scenario }) => speltAlike(scenario, spelt, leftAlone),
    evident: hiddenBySpelling,
  };
}

const FIRST_STYLE: Record<TagPlace["layer"], number> = { asked: 3, declared: 1, stats: 2, alias: 1 };

/** A variant in which steps, each agent's tags, stats and aliases all spell the same tags differently. */
export function respelling({ styles }: Spelling): Variant {
  const respell = (tag: string, { layer, agent }: TagPlace): string =>
    styles(tag).at((FIRST_STYLE[layer] + agent) % 4) ?? tag;
  return {
    invariant: spellingConsistency.id,
    change: "the tags respelt",
    of: (scenario) => renameTags(scenario, respell),
    compare: sameOutcome,
  };
}

/**
 * Gives each tag one plain spelling. Tags that already have one are left alone, so that a cure can only be due to
 * spelling.
 */
function speltAlike(scenario: Scenario, { key, styles }: Spelling, leftAlone: string[]): Scenario | undefined {
  const seen = new Set<string>();
  const uneven = new Set<string>();
  // The generalist tag comes first, as the router has its own spelling of it built in, which the scenario must match.
  for (const written of new Set([GENERALIST_TAG, ...tagsOf(scenario)])) {
    const tag = key(written);
    if (seen.has(tag) || /[\s\p{Lu}]/u.test(written)) uneven.add(tag);
    seen.add(tag);
  }
  for (const tag of leftAlone) uneven.delete(tag);
  if (uneven.size === 0) return undefined;
  const plain = (tag: string): string | undefined =>
    key(tag) === key(GENERALIST_TAG) ? GENERALIST_TAG : styles(tag)[0];
  return renameTags(scenario, (tag) => (uneven.has(key(tag)) ? plain(tag) : tag));
}

/**
 * Whether a router that compared spellings exactly would have missed an eligible agent, going by the tags as asked or
 * as resolved.
 */
function couldHideAnAgent({ step, decision: { eligible, resolved }, expected }: StepView): boolean {
  if (!eligible || !resolved) return false;
  const tags = [...resolved, ...step.required_capabilities];
  return [...expected.eligible.values()].some((agent) => !tags.every((tag) => agent.capabilities.includes(tag)));
}

function hiddenBySpelling({ decision: { eligible, resolved }, expected }: StepView): boolean {
  if (!eligible || !resolved) return false;
  const reported = new Set(eligible);
  const hidden = [...expected.eligible.values()].filter((agent) => !reported.has(agent.id));
  return (
    hidden.length > 0 &&
    hidden.every(
      (agent) =>
        resolved.every((tag) => declares(expected.fleet, agent, expected.fleet.key(tag))) &&
        !resolved.every((tag) => agent.capabilities.includes(tag)),
    )
  );
}
