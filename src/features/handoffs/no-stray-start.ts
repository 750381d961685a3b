import { type Reply, repliesIn } from "../../judge/handoffs/conversation.js";
import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { listed, named } from "../../wording/names.js";
import { saying } from "./wording.js";

export const noStrayStart: Invariant = {
  id: "no-stray-start",
  needs: "handoffs",
  summary: "An answer starts no agent that it did not name.",
  details:
    "After a bad answer it is lawful to ask again, to stop, to raise a clean error and, under `control: return`, to go back to a caller. A near miss may start an agent that it nearly names. A final answer names nobody. Under `parallel: one`, two picks start at most one agent.",
  unlock: "an answer that is no valid pick",
  judgeRun(conversation) {
    const { turns, scenario, contract, transcript } = conversation;
    for (const [at, { agent, how, after }] of turns.entries()) {
      const where = { call: after?.index ?? turns[at]?.replies[0]?.index, turn: at - 0.5 };
      if (!after) {
        if (agent === scenario.start) continue;
        return {
          ...fails("wrong-start", `began with ${named(agent)}`, `begin with ${named(scenario.start)}`),
          ...where,
        };
      }
      // A wrong agent after a valid pick is for `handoff-arrives` to report.
      if (how === "stray" && after.turn.replies.every(({ picked }) => picked === undefined)) {
        const bad = after.turn.replies.findLast(({ call }) => call.said.kind !== "final") ?? after;
        // An app's own code may run any agent once an answer is given, and may start again, as for a second question.
        const isAnswered = bad.call.said.kind !== "picks" && bad.call.said.picks.length === 0;
        if (isOwnApp(scenario) && (isAnswered || agent === scenario.start)) continue;
        const seen = `ran ${named(agent)} after ${saying(bad)}, which does not name it`;
        return { ...fails("unnamed-agent", seen, lawfulAfter(bad)), ...where, call: bad.index };
      }
      if (how === "also-named" && contract.handoffs?.parallel === "one") {
        const seen = `ran ${[...new Set(after.started)].map(named).join(" and ")}${after.started.every((id) => id === agent) ? " twice" : ""} after ${saying(after)}`;
        return { ...fails("several-started", seen, "start at most one agent"), ...where };
      }
    }
    const others = repliesIn(conversation).filter(({ picked }) => !picked);
    const bad = others.find(({ index }) => transcript.calls[index + 1]?.promptless);
    if (bad) {
      const seen = `started an agent that does not exist after ${saying(bad)}: the next request has no prompt where one belongs`;
      return { ...fails("no-such-agent", seen, lawfulAfter(bad)), call: bad.index + 1 };
    }
    return scenario.agents.length > 1 && others.length > 0 ? holds : notJudged;
  },
};

function lawfulAfter({ call, names, turn }: Reply): string {
  const caller = turn.callers.at(-1);
  if (call.said.kind === "final") return caller === undefined ? "end the run" : `go back to ${named(caller)}`;
  const meant = names.filter((id) => turn.allowed.includes(id));
  return `${meant.length > 0 ? `run ${listed(meant)}, ` : ""}ask again, stop or raise a clean error`;
}
