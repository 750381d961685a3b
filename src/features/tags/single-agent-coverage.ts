import { declares, spelt } from "../../judge/fleet.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import {
  contenders,
  couldTakeStranger,
  refusalIsLawful,
  refusalWouldFail,
  rightOutcome,
  tagsAllow,
} from "../../judge/outcome.js";
import type { StepView } from "../../judge/view.js";
import { listed, named, oneOf } from "../../wording/names.js";

export const singleAgentCoverage: Invariant = {
  id: "single-agent-coverage",
  summary:
    "A step goes only to an agent that alone declares every enforced tag. The fleet's tags taken together count for nothing.",
  details:
    "The tiers `exact` and `alias` claim that one agent covers the step, and must be true. A step that only the whole fleet covers goes to a generalist if the contract has one, and is otherwise refused. `eligible`, if given, holds every eligible agent, and none whose tags do not match.",
  unlock: "a step with tags that some agent lacks, or the `eligible` field",
  shownByLogs: true,
  judge(view) {
    const { decision, expected } = view;
    const { situation } = expected;
    if (situation === "pinned") return notJudged;
    const stranger = view.given.find((id) => lacksTags(id, view));
    if (stranger !== undefined) {
      const should = rightOutcome(
        view,
        expected.matching.size > 0 ? "no agent that covers it may take it" : "no one agent covers it",
      );
      return fails("ineligible-winner", `went to ${named(stranger)}, which ${shortfall(stranger, view)}`, should);
    }
    const uncovered = (situation === "fleet-only" || situation === "unknown-tag") && !expected.fallback;
    if (uncovered && (decision.tier === "exact" || decision.tier === "alias")) {
      return fails(
        "false-coverage",
        `resolved as ${decision.tier}, though no one agent covers it`,
        `resolve as ${expected.tier}`,
      );
    }
    if (situation === "fleet-only" && decision.agent === null && refusalIsLawful(view) === false) {
      return fails(
        "step-refused",
        "was refused, as no one agent covers it",
        `go to a generalist: ${oneOf(contenders(view))}`,
      );
    }
    if (decision.eligible) return judgeList(decision.eligible, view);
    if (situation === "untagged") return notJudged;
    const couldFail =
      couldTakeStranger(view) ||
      (uncovered && decision.tier !== undefined) ||
      (situation === "fleet-only" && refusalWouldFail(view));
    return couldFail ? holds : notJudged;
  },
};

/** An unroutable agent never matches, but if it has the tags, to use it breaks `routable-only` and not this invariant. */
function lacksTags(id: string, { expected, contract }: StepView): boolean {
  if (tagsAllow(expected, id)) return false;
  const { fleet, wanted } = expected;
  const agent = fleet.byId.get(id);
  if (agent?.routable !== false || contract.skip.includes("routable-only")) return true;
  const held = wanted.filter((tag) => declares(fleet, agent, tag)).length;
  return held < (contract.tags.match === "any" ? Math.min(1, wanted.length) : wanted.length);
}

/** Whether there is an agent that the step must not go to. */
function hasStranger(view: StepView): boolean {
  const { fleet, matching, fallback } = view.expected;
  if (!fallback && fleet.members.length > matching.size) return true;
  if (!fallback && fleet.members.length === fleet.byId.size) return false;
  return [...fleet.byId.keys()].some((id) => lacksTags(id, view));
}

function judgeList(reported: string[], view: StepView): Verdict {
  const { eligible } = view.expected;
  const ids = new Set(reported);
  // An agent that has the tags but is shut out by a rule or by its load may be listed or not, so only the tags are held
  // against the list.
  const extra = reported.find((id) => lacksTags(id, view));
  const absent = [...eligible.keys()].filter((id) => !ids.has(id));
  if (extra === undefined && absent.length === 0) return eligible.size > 0 || hasStranger(view) ? holds : notJudged;

  const should = `list ${listed(eligible.keys())} as eligible`;
  return extra === undefined || absent.length > 0
    ? fails("eligible-left-out", `left ${listed(absent)} out of its eligible agents`, should)
    : fails("ineligible-listed", `listed ${named(extra)} as eligible, which ${shortfall(extra, view)}`, should);
}

function shortfall(id: string, { step, state, suite, expected }: StepView): string {
  const { fleet, wanted, enforced } = expected;
  const agent = fleet.byId.get(id);
  if (!agent?.routable) return "is not routable";
  if (wanted.includes("")) return "cannot cover a blank tag, as that matches nothing";
  const asWritten = (tag: string): string =>
    step.required_capabilities.find((asked) => fleet.key(asked) === tag) ?? spelt(fleet, tag);
  const lacks = `lacks ${listed([...wanted, ...enforced].filter((tag) => !declares(fleet, agent, tag)).map(asWritten))}`;
  const test = expected.fallback && suite.fallbackTest[0];
  return test ? `${lacks} and ${test.reason(agent, step, state)}` : lacks;
}
