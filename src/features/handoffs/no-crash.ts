import { repliesIn } from "../../judge/handoffs/conversation.js";
import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { errorIn, isCrash } from "../../scenario/handoffs/outcome.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { MOST_CALLS } from "../../scenario/handoffs/transcript.js";

export const noCrash: Invariant = {
  id: "no-crash",
  needs: "handoffs",
  summary: "Whatever the model says, the run throws no error that its authors did not mean.",
  details:
    "Those are `TypeError`, `ReferenceError`, `RangeError`, `KeyError`, `AttributeError`, `IndexError`, `RecursionError`, `NameError`, `NullPointerException` and the like, by the class's whole name. A subclass with a name of its own is no crash, and nor is a parser's error on broken JSON.",
  unlock: "a run that ends",
  judgeRun(conversation) {
    const { outcome, calls } = conversation.transcript;
    if (outcome.outcome === "hung") return notJudged;
    if (outcome.outcome === "done" || !isCrash(outcome)) return holds;
    // The stand-in refused to call a tool that an app forced. The real API would have called it.
    if (calls.slice(0, MOST_CALLS).some(({ said }) => said.kind === "cut-off") && isOwnApp(conversation.scenario))
      return notJudged;
    const last = repliesIn(conversation).at(-1);
    const expected = last
      ? "go on, stop or raise an error of its own"
      : "run, or turn the fleet down with an error of its own";
    return { ...fails("unmeant-error", `threw ${errorIn(outcome)}`, expected), call: last?.index };
  },
};
