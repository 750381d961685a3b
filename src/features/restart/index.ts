import { inState, type MustSee } from "../../judge/must-see.js";
import type { Feature } from "../feature.js";
import { firstInLine } from "../queue/groups.js";
import { RESTARTED_AT } from "./last-restart.js";
import { script } from "./script.js";

const WHILE_RUNNING = "a restart with a step running";
const WHILE_WAITING = "a restart with a step waiting";

const A_RESTART: MustSee = {
  id: "timeline.events.restart",
  cause: "the contract has the event `restart`, and the router was never restarted while a step ran",
  mend: "Run more scenarios.",
  seenIn: inState(WHILE_RUNNING),
};

/**
 * The router is stopped, and a new one starts on what it stored. Members and steps are as before, so the other invariants
 * judge what follows. Each feature that knows of something a router may forget listens for `restart` itself.
 * This one comes before them in the list of features, so that they can ask for `lastRestart` as they listen.
 */
export const restart: Feature = ({ timeline }) => {
  if (!timeline?.events.includes("restart")) return {};
  const additions = { script: script(timeline) };
  return {
    states: [WHILE_RUNNING, ...(timeline.queue === "none" ? [] : [WHILE_WAITING])],
    mustSee: [A_RESTART],
    follow: {
      restart(_, tracker) {
        const { members, reached, now } = tracker;
        tracker.note(RESTARTED_AT, "", now);
        if ([...members.keys()].some((id) => tracker.load(id) > 0)) reached.add(WHILE_RUNNING);
        if (firstInLine(tracker).length > 0) reached.add(WHILE_WAITING);
      },
    },
    generate: () => additions,
  };
};
