import type { TimelineKeys } from "../../contract/types.js";
import type { TimelineWriter } from "../../generate/timeline/script.js";
import { type Phase, type Script, twice } from "../../generate/timeline/script.js";
import { inState } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import { number } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { healthyOnly, whenUnwell } from "../health/healthy-only.js";

/** When each agent last joined or sent a heartbeat. Every router takes those as signs of life. */
const HEARD = new Table<number>();
/** The same, but also counting an update or a step's result, which only some routers take as signs of life. */
const NOTICED = new Table<number>();

const SILENT = "a silent agent";
const REVIVED = "a heartbeat after silence";

const silence = (state: Pick<State, "recall" | "now">, id: string): number =>
  state.now - (state.recall(HEARD, id) ?? 0);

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
          if (state.now < ttl_ms || silence(state, id) < ttl_ms) return "yes";
          return hasExpired(state, id, state.since) ? unwell : "doubt";
        },
        reason: ({ id }, _, state) =>
          `has sent no heartbeat for ${number(silence(state, id))} ms, and one lasts ${number(ttl_ms)} ms`,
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
      update: ({ agent }, tracker) => tracker.note(NOTICED, agent.id, tracker.now),
      move({ from, to }, tracker) {
        const isResult = to.status === "finished" || to.status === "failed";
        if (isResult && from.status === "running") tracker.note(NOTICED, from.agent, tracker.now);
      },
    },
    generate: () => additions,
    shortTimelines: { waits: [Math.max(1, ttl_ms - 1), ttl_ms + grace_ms + 1] },
  };
};

function noteHeard(id: string, tracker: Tracker): void {
  tracker.note(HEARD, id, tracker.now);
  tracker.note(NOTICED, id, tracker.now);
}

const MOST_KEPT_ALIVE = 4;

function script({ ttl_ms, grace_ms }: NonNullable<TimelineKeys["heartbeat"]>): Script {
  const expiry = ttl_ms + grace_ms + 1;
  const until = (writer: TimelineWriter, age: number): void =>
    writer.wait(age - silence(writer.tracker, writer.mainAgent.id));
  const beat: Phase = (writer) => writer.add({ type: "heartbeat", agent: writer.mainAgent.id });
  const nearTheEdge: Phase = (writer) =>
    until(
      writer,
      writer.draw.pick([ttl_ms / 2, ttl_ms - 1, ttl_ms - 1, ttl_ms, expiry - 1, expiry, expiry, 3 * expiry]),
    );

  const stayAlive: Phase = (writer) => {
    for (let left = writer.draw.int(1, 3); left > 0; left--) {
      beat(writer);
      writer.wait(writer.draw.pick([ttl_ms - 1, ttl_ms - 1, Math.ceil(ttl_ms * 0.6)]));
    }
    writer.serve();
  };
  const fallSilent =
    (comeBack: Phase): Phase =>
    (writer) => {
      if (writer.draw.chance(0.3)) writer.fill();
      else if (writer.draw.chance(0.5)) beat(writer);
      // A random event halfway through the silence catches a router that wrongly takes it for a heartbeat.
      if (writer.draw.chance(0.4)) {
        until(writer, Math.floor(ttl_ms / 2));
        writer.randomMove();
      }
      until(writer, writer.draw.pick([expiry, expiry, 2 * expiry, 10 * expiry]));
      if (writer.draw.chance(0.7)) writer.submit();
      comeBack(writer);
      writer.submit();
    };
  return {
    moves: [
      [5, beat],
      [5, nearTheEdge],
    ],
    phases: [
      [3, stayAlive],
      [3, fallSilent(beat)],
      [1.5, twice(fallSilent(beat))],
      [1.5, fallSilent((writer) => writer.rejoin()), "leave", "join"],
    ],
    waitAlive(writer, ms) {
      const ids = [...new Set([writer.mainAgent.id, ...writer.tracker.members.keys()])].slice(0, MOST_KEPT_ALIVE);
      const fading = ids.filter((id) => silence(writer.tracker, id) + ms >= ttl_ms);
      // The heartbeats come shortly before the end of the wait, so that these agents are still alive when it ends.
      const last = fading.length > 0 ? Math.min(ms, ttl_ms - 1) : ms;
      writer.wait(ms - last);
      for (const id of fading) writer.add({ type: "heartbeat", agent: id });
      writer.wait(last);
    },
  };
}
