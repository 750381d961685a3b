import { type Conversation, isHandoff, repliesIn } from "../../judge/handoffs/conversation.js";
import { fails, holds, type Invariant } from "../../judge/invariant.js";
import { AMPLE_TURNS } from "../../scenario/handoffs/scenario.js";
import { counted } from "../../wording/numbers.js";
import { saying } from "./wording.js";

export const runEnds: Invariant = {
  id: "run-ends",
  needs: "handoffs",
  summary: "The run returns or throws, and under `max_turns` it carries out no more hand-offs than that.",
  details:
    "A run has hung once it has neither called the model nor answered for `--timeout`. The model answers 400 after 60 calls, and later calls do not count as progress. Only hand-offs are counted against `max_turns`, so a framework may count its turns in any stricter way.",
  unlock: "any run",
  judgeRun(conversation) {
    const { scenario, contract, transcript, turns } = conversation;
    const { max_turns = AMPLE_TURNS } = scenario;
    const handoffs = turns.filter((turn) => isHandoff(turn) && turn.how !== "also-named");
    // A caller that is named and then runs may only have been returned to, after the pick was refused. There cannot
    // have been more returns than hand-offs.
    const sure = handoffs.filter(({ agent, after }) => !after?.turn.callers.includes(agent));
    const least = Math.max(sure.length, Math.ceil(handoffs.length / 2));
    if (contract.handoffs?.max_turns && least > max_turns) {
      const seen = `carried out ${counted(least, "hand-off")}, though max_turns is ${max_turns}`;
      const failure = fails("too-many-handoffs", seen, `stop after ${counted(max_turns, "hand-off")} at most`);
      return { ...failure, call: handoffs[max_turns]?.after?.index };
    }
    if (transcript.outcome.outcome !== "hung") return holds;
    const last = repliesIn(conversation).at(-1);
    const seen = `never ended the run${last ? ` after ${saying(last)}` : ", and no agent called the model"}`;
    return { ...fails("timeout", `${seen}: ${transcript.outcome.message}`, "return or throw"), call: last?.index };
  },
};

/** Whether the model kept picking, under a limit that it would have passed. */
export function metTheLimit(conversation: Conversation): boolean {
  const { max_turns = AMPLE_TURNS } = conversation.scenario;
  return max_turns < AMPLE_TURNS && repliesIn(conversation).some(({ mayEnd, picked }) => mayEnd && picked);
}
