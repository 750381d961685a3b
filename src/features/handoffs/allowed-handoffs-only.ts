import { listedAfter } from "../../judge/handoffs/allowed.js";
import { isHandoff, repliesIn } from "../../judge/handoffs/conversation.js";
import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { named } from "../../wording/names.js";

export const allowedHandoffsOnly: Invariant = {
  id: "allowed-handoffs-only",
  needs: "handoffs",
  summary: "A hand-off goes only to an agent that the speaker lists, and that is switched on.",
  details:
    "To offer another agent is no defect until it runs. Asking the same agent again is no hand-off, and nor is going back to a caller under `control: return`. A rule that the hand-off breaks is reported too, under its own id.",
  unlock: "a speaker that may not hand off to every other agent",
  judgeRun(conversation) {
    const { scenario, turns } = conversation;
    for (const [at, turn] of turns.entries()) {
      if (!turn.after || !isHandoff(turn)) continue;
      const { agent: speaker, path } = turn.after.turn;
      if (listedAfter(scenario, path).some(({ id }) => id === turn.agent)) continue;
      const isListed = scenario.agents.find(({ id }) => id === speaker)?.handoffs?.includes(turn.agent);
      const handoff = `let ${named(speaker)} hand off to ${named(turn.agent)}`;
      const failure = isListed
        ? fails("switched-off-agent", `${handoff}, which is switched off`, "never run an agent that is switched off")
        : fails(
            "unlisted-agent",
            `${handoff}, which it does not list`,
            "hand off only to an agent that the speaker lists",
          );
      return { ...failure, call: turn.after.index, turn: at - 0.5 };
    }
    const couldHaveFailed = repliesIn(conversation).some(
      ({ names, turn }) => names.length > 0 && listedAfter(scenario, turn.path).length < scenario.agents.length - 1,
    );
    return couldHaveFailed ? holds : notJudged;
  },
};
