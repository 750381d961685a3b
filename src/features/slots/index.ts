import type { Phase, Script } from "../../generate/timeline/script.js";
import type { Admission } from "../../judge/hooks.js";
import { registrations } from "../../scenario/events.js";
import type { Scenario } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { lowerSlots } from "./lower-slots.js";
import { fewestTaken, mostTaken } from "./taken.js";
import { withinSlots } from "./within-slots.js";

const FULL = "a full agent";

/** Mostly few, so that agents fill up. `undefined` is no limit. */
const SLOTS = [1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 0, undefined, undefined];

/** An agent runs only so many steps at once. */
export const slots: Feature = ({ timeline, skip }) => {
  const always = {
    invariants: [withinSlots],
    symptoms: { gate: { "full-agent": "A step went to an agent with too few free slots." } },
  };
  if (!timeline?.slots) return always;
  const whenFull = skip.includes(withinSlots.id) ? "doubt" : "no";
  const shared = { id: withinSlots.id, symptom: "full-agent" };
  const admissions: Admission[] = [
    {
      ...shared,
      condition: "lasting",
      admits: ({ slots }) => (slots === 0 ? whenFull : "yes"),
      reason: () => "has 0 slots",
    },
    {
      ...shared,
      condition: "passing",
      admits({ id, slots }, _, state) {
        if (!slots || mostTaken(state, id) < slots) return "yes";
        return fewestTaken(state, id) < slots ? "doubt" : whenFull;
      },
      reason({ id, slots = 0 }, _, state) {
        const [load, taken] = [state.load(id), fewestTaken(state, id)];
        if (taken < slots) return "may be full, with steps that may or may not have been requeued";
        const size = taken > load ? `, in ${counted(taken, "slot")},` : "";
        return `is full: it runs ${counted(load, "step")}${size} and has ${counted(slots, "slot")}`;
      },
    },
  ];

  const listed = timeline.slots === true ? undefined : timeline.slots;
  const keepsToList = (scenario: Scenario): boolean =>
    registrations(scenario).every(({ slots }) => listed?.includes(slots as number));
  return {
    ...always,
    admissions,
    states: [FULL],
    follow: {
      move({ to }, tracker) {
        const isFull =
          to.status === "running" && fewestTaken(tracker, to.agent) === tracker.members.get(to.agent)?.slots;
        if (isFull) tracker.reached.add(FULL);
      },
    },
    generate: ({ draw }) => ({
      agent(agent) {
        const slots = listed ? draw.pick(listed) : draw.chance(0.03) ? draw.int(5, 20) : draw.pick(SLOTS);
        if (slots !== undefined) agent.slots = slots;
      },
      script: script(listed ?? SLOTS),
    }),
    blank({ agents }) {
      for (const agent of agents) agent.slots = listed?.[0] ?? 1;
    },
    shortTimelines: { agents: (listed ?? [1, 2]).slice(0, 2).map((slots) => ({ slots })) },
    simplify: { spare: [lowerSlots] },
    ...(listed && { permits: (changed, original) => keepsToList(changed) || !keepsToList(original) }),
  };
};

function script(values: (number | undefined)[]): Script {
  const resize: Phase = (writer) => {
    const { slots: _, ...agent } = writer.mainAgent;
    const slots = writer.draw.pick(values);
    writer.update(slots === undefined ? agent : { ...agent, slots });
  };
  const resizeWhenBusy: Phase = (writer) => {
    writer.fill();
    resize(writer);
    writer.submit();
    writer.endOne("finish");
    writer.submit();
  };
  return { moves: [[2, resize, "update"]], phases: [[3, resizeWhenBusy, "update"]] };
}
