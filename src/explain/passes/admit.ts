import { normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { firstFew, named } from "../../wording/names.js";
import { counted, figure } from "../../wording/numbers.js";
import { enforced, type Pass, type View } from "./pass.js";

export function enrol({ agents, inside }: View): Pass {
  const kept = (inside?.turn.fleet ?? agents.filter((agent) => agent.routable)).map((agent) => agent.id);
  const out = agents.length - kept.length;
  return {
    stage: "fleet",
    summary: counted(agents.length, "agent") + (out > 0 ? `, of which ${figure(out)} took no part` : ""),
    sieve: { kept, reason: (agent) => (agent.routable ? "left out of the router's fleet" : "not routable") },
  };
}

export function pin({ step, decision }: View): Pass | undefined {
  const { preferred_agent: pinned = "", agent_pin } = step;
  const stopped = (summary: string, kept: string[]): Pass => ({
    stage: "pin",
    summary,
    sieve: { kept, reason: () => `the step is pinned to ${named(pinned)}` },
  });
  if (decision.refusal?.kind === "pin-unavailable")
    return stopped(`pinned to ${named(pinned)}, which cannot be had`, []);
  const honoured =
    agent_pin.toLowerCase() === "hard" && pinned === firstChoice(decision) && !decision.eligible && !decision.offers;
  return honoured ? stopped(`hard pin to ${named(pinned)}, which skips the gate`, [pinned]) : undefined;
}

export function firstChoice({ attempts, agent }: View["decision"]): string | null {
  return attempts?.[0]?.agent ?? agent;
}

export function resolve(view: View): Pass | undefined {
  const { tier, refusal } = view.decision;
  if (tier === "unsatisfiable" || refusal?.kind === "unmatched-capability") {
    return {
      stage: "resolve",
      summary: `unsatisfiable${unresolved(view)}`,
      sieve: {
        kept: [],
        reason: (agent) => lacks(agent, view.step.required_capabilities) ?? "the resolver gave up first",
      },
    };
  }
  if (tier === undefined) return undefined;
  const summary =
    tier === "generalist"
      ? `generalist${unresolved(view)}${view.decision.resolved ? `, so ${firstFew(enforced(view))} is enforced` : ""}`
      : `${tier}: ${translated(view)}`;
  return { stage: "resolve", summary };
}

function unresolved({ step, decision, inside }: View): string {
  const asked = step.required_capabilities;
  if (!inside) return decision.refusal?.missing ? `: it names ${firstFew(decision.refusal.missing)} as missing` : "";
  const { turn } = inside;
  const unknown = asked.filter((tag) => (turn.stages.lookUp(tag, turn) ?? turn.stages.alias(tag, turn)) === undefined);
  return unknown.length > 0 ? `: no match for ${firstFew(unknown)}` : `: it found no one agent for ${firstFew(asked)}`;
}

function translated(view: View): string {
  const [asked, tags] = [view.step.required_capabilities, enforced(view)];
  // Only a built-in router is known to answer tag for tag, in order.
  if (!view.inside || asked.length !== tags.length) return firstFew(tags);
  const pairs = asked.map((tag, at) => (tag === tags[at] ? named(tag) : `${named(tag)} → ${named(tags[at] ?? "")}`));
  return [...new Set(pairs)].join(", ");
}

export function gate(view: View): Pass | undefined {
  const { eligible } = view.decision;
  if (!eligible) return undefined;
  const tags = [...new Set(enforced(view))];
  const who = eligible.length > 0 ? firstFew(eligible, 3) : "nobody";
  return {
    stage: "gate",
    summary: tags.length > 0 ? `${who} passed for ${firstFew(tags)}` : `no tags to enforce: ${who} passed`,
    sieve: {
      kept: eligible,
      reason: (agent) => lacks(agent, tags) ?? respells(agent, tags) ?? "declares every tag, yet the gate left it out",
    },
  };
}

export function missingTags({ capabilities }: Agent, tags: string[]): string[] {
  const declared = new Set(capabilities.map(normaliseTag));
  return [...new Set(tags)].filter((tag) => !declared.has(normaliseTag(tag)));
}

export function lacks(agent: Agent, tags: string[]): string | undefined {
  const missing = missingTags(agent, tags);
  return missing.length > 0 ? `does not declare ${firstFew(missing)}` : undefined;
}

function respells({ capabilities }: Agent, tags: string[]): string | undefined {
  const tag = tags.find((wanted) => !capabilities.includes(wanted));
  if (tag === undefined) return undefined;
  const spelt = capabilities.filter((declared) => normaliseTag(declared) === normaliseTag(tag));
  return `spells ${named(tag)} as ${firstFew(spelt)}`;
}
