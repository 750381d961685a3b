import { examineRecorded } from "../../src/engine/examine.js";
import { parseContract } from "../../src/features/index.js";
import { withDefaults } from "../../src/scenario/defaults.js";
import { isAbout } from "../../src/scenario/event-table.js";
import { agent } from "./judging.js";

/**
 * A timeline and its decisions from lines such as `submit s1 > a`, `finish s1 > s2:a` or `burst s1 s2 > s1:a s2:-`, where
 * `-` is a refusal. A `join` or an `update` names an entry of `others`, or a blank agent.
 */
export function played(lines, { agents = ["a"], others = {}, steps = {} } = {}) {
  const filled = (given) => (typeof given === "string" ? agent(given) : given);
  const decisions = [];
  const events = lines.map((line, event) => {
    const [happened, made = ""] = line.split(" > ");
    const [type, ...names] = happened.split(" ");
    for (const text of made.split(" ").filter(Boolean)) {
      const [step, id] = text.includes(":") ? text.split(":") : [names[0], text];
      decisions.push({ step, event, agent: id === "-" ? null : id });
    }
    if (names[1] === "final") return { type, step: names[0], final: true };
    if (type === "wait") return { type, ms: Number(names[0]) };
    if (type === "restart") return { type };
    if (type === "burst") return { type, steps: names };
    if (type === "join" || type === "update") return { type, agent: filled(others[names[0]] ?? names[0]) };
    return isAbout({ type }, "member") ? { type, agent: names[0] } : { type, step: names[0] };
  });
  const ids = new Set(lines.join(" ").match(/\bs\d+/g));
  const defined = [...ids].map((id) => ({ id, ...steps.all, ...steps[id] }));
  return { scenario: withDefaults({ agents: agents.map(filled), steps: defined, events }), decisions };
}

const EVERY_EVENT = ["join", "leave", "update", "fail", "cancel", "burst", "wait", "restart"];

/** What one invariant says of such lines: `holds`, `not-judged`, or a symptom and its event. Another's defect gives its id. */
export const timelineVerdictOf =
  (id, usual, usualCast = {}) =>
  (lines, { timeline, contract, ...cast } = {}) => {
    const { scenario, decisions } = played(lines, { ...usualCast, ...cast });
    const parsed = parseContract({ ...contract, timeline: { events: EVERY_EVENT, ...usual, ...timeline } });
    const { judgement, counterexamples } = examineRecorded(scenario, decisions, parsed);
    const [found] = counterexamples;
    if (!found) return judgement.verdicts.of(id);
    return `${found.invariant === id ? found.symptom : found.id} at ${found.event}`;
  };

export const slotted = (text, slots) => agent(text, { slots });
