import { inState } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import { number } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { healthyOnly, whenUnwell } from "../health/healthy-only.js";
import { script } from "./script.js";
import { isAwaited, NOTICED, noteHeard, noteNoticed, noteRestart, silence } from "./silence.js";

const SILENT = "a silent agent";
const REVIVED = "a heartbeat after silence";

/** An agent that is not heard from for too long gets no steps, until it is heard from again. */
export const heartbeat: Feature = (contract) => {
  const settings = contract.timeline?.heartbeat;
  if (!settings) return {};
  const { ttl_ms, grace_ms } = settings;
  const additions = { script: script(settings) };
  const unwell = whenUnwell(contract);
  const hasExpired = (state: Pick<State, "recall">, id: string, time: number): boolean =>
    time - (state.recall(NOTICED, id) ?? 0) > ttl_ms + grace_ms;
  return {
    admissions: [
      {
        id: healthyOnly.id,
        symptom: "silent-agent",
        condition: "passing",
        admits({ id }, _, state) {
          if (state.now < ttl_ms || silence(state, id) < ttl_ms) return isAwaited(state, id) ? "doubt" : "yes";
          return hasExpired(state, id, state.since) ? unwell : "doubt";
        },
        reason: ({ id }, _, state) =>
          silence(state, id) < ttl_ms
            ? "has sent no heartbeat since the router restarted"
            : `has sent no heartbeat for ${number(silence(state, id))} ms, and one lasts ${number(ttl_ms)} ms`,
      },
    ],
    mustSee: [
      {
        id: "timeline.heartbeat",
        invariant: healthyOnly.id,
        cause: "the contract has a heartbeat, and no agent was ever silent for too long",
        mend: "Run more scenarios.",
        seenIn: inState(SILENT),
      },
    ],
    states: [SILENT, REVIVED],
    follow: {
      wait(_, tracker) {
        const { members, now, reached } = tracker;
        if (!reached.has(SILENT) && [...members.keys()].some((id) => hasExpired(tracker, id, now))) reached.add(SILENT);
      },
      heartbeat({ agent }, tracker) {
        if (hasExpired(tracker, agent, tracker.now)) tracker.reached.add(REVIVED);
        noteHeard(agent, tracker);
      },
      join: ({ agent }, tracker) => noteHeard(agent.id, tracker),
      update: ({ agent }, tracker) => noteNoticed(agent.id, tracker),
      restart: (_, tracker) => noteRestart(tracker),
      move({ from, to }, tracker) {
        const isResult = to.status === "finished" || to.status === "failed";
        if (isResult && from.status === "running") noteNoticed(from.agent, tracker);
      },
    },
    generate: () => additions,
    shortTimelines: { waits: [Math.max(1, ttl_ms - 1), ttl_ms + grace_ms + 1] },
  };
};
