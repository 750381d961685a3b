import type { Timeline } from "../../contract/types.js";
import { type Phase, type Script, twice } from "../../generate/timeline/script.js";
import type { Stage } from "../../generate/timeline/stage.js";
import { inState } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import { number } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { healthyOnly, whenUnwell } from "../health/healthy-only.js";

/** When an agent was last heard from for certain, and when it last did something that a router may count. */
const HEARD = new Table<number>();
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
        cause: "the contract has a heartbeat, and no agent was ever silent for too long",
        mend: "Run more scenarios.",
        seenIn: inState(SILENT),
      },
    ],
    states: [SILENT, REVIVED],
    follow(change, course) {
      const { now, reached } = course;
      if (change.type === "wait" && !reached.has(SILENT)) {
        if ([...course.members.keys()].some((id) => hasExpired(course, id, now))) reached.add(SILENT);
      } else if (change.type === "join" || change.type === "heartbeat") {
        if (change.type === "heartbeat" && hasExpired(course, change.agent, now)) reached.add(REVIVED);
        course.note(HEARD, change.agent, now);
        course.note(NOTICED, change.agent, now);
      } else if (change.type === "update") course.note(NOTICED, change.agent, now);
      else if (
        change.type === "move" &&
        change.from.status === "running" &&
        (change.by === "finish" || change.by === "fail")
      )
        course.note(NOTICED, change.from.agent, now);
    },
    generate: () => ({ script: script(settings) }),
    shortTimelines: { waits: [Math.max(1, ttl_ms - 1), ttl_ms + grace_ms + 1] },
  };
};

const MOST_KEPT_ALIVE = 4;

function script({ ttl_ms, grace_ms }: NonNullable<Timeline["heartbeat"]>): Script {
  const expiry = ttl_ms + grace_ms + 1;
  const until = (stage: Stage, age: number): void => stage.wait(age - silence(stage.course, stage.hero.id));
  const beat: Phase = (stage) => stage.heartbeat(stage.hero.id);
  const nearTheEdge: Phase = (stage) =>
    until(stage, stage.draw.pick([ttl_ms / 2, ttl_ms - 1, ttl_ms - 1, ttl_ms, expiry - 1, expiry, expiry, 3 * expiry]));

  const stayAlive: Phase = (stage) => {
    for (let left = stage.draw.int(1, 3); left > 0; left--) {
      beat(stage);
      stage.wait(stage.draw.pick([ttl_ms - 1, ttl_ms - 1, Math.ceil(ttl_ms * 0.6)]));
    }
    stage.serve();
  };
  const fallSilent =
    (comeBack: Phase): Phase =>
    (stage) => {
      if (stage.draw.chance(0.3)) stage.fill();
      else if (stage.draw.chance(0.5)) beat(stage);
      // Whatever wrongly counts as a sign of life comes halfway.
      if (stage.draw.chance(0.4)) {
        until(stage, Math.floor(ttl_ms / 2));
        stage.improvise();
      }
      until(stage, stage.draw.pick([expiry, expiry, 2 * expiry, 10 * expiry]));
      if (stage.draw.chance(0.7)) stage.submit();
      comeBack(stage);
      stage.submit();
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
      [1.5, fallSilent((stage) => stage.rejoin()), "leave", "join"],
    ],
    pass(stage, ms) {
      const ids = [...new Set([stage.hero.id, ...stage.course.members.keys()])].slice(0, MOST_KEPT_ALIVE);
      const fading = ids.filter((id) => silence(stage.course, id) + ms >= ttl_ms);
      // Heard from shortly before the end, they are alive when whatever is waited for falls due.
      const last = fading.length > 0 ? Math.min(ms, ttl_ms - 1) : ms;
      stage.wait(ms - last);
      for (const id of fading) stage.heartbeat(id);
      stage.wait(last);
    },
  };
}
