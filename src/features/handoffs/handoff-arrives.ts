import { type Conversation, isHandoff, notOffered, type Reply, type Turn } from "../../judge/handoffs/conversation.js";
import { fails, holds, type Invariant, notJudged, type RunFails } from "../../judge/invariant.js";
import { errorIn, isCrash } from "../../scenario/handoffs/outcome.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { listed, named } from "../../wording/names.js";
import { saying } from "./wording.js";

export const handoffArrives: Invariant = {
  id: "handoff-arrives",
  needs: "handoffs",
  summary: "Each allowed agent is offered under a handle of its own, and runs next when the model picks it.",
  details:
    "The speaker may be asked again before the hand-off is carried out. A `loop` may be ended at any point, and a caller that is returned to may be offered nobody. A crash or a hang after a pick is reported as that alone.",
  unlock: "a valid pick",
  judgeRun(conversation) {
    const { turns, scenario, transcript } = conversation;
    if (turns.length === 0 && transcript.outcome.outcome === "done") {
      const start = named(scenario.start);
      return fails("never-started", `returned, and ${start} never called the model`, `run ${start}`);
    }
    for (const [at, turn] of turns.entries()) {
      const failure = wrongOffer(turn, at, conversation) ?? lostPick(turn, at, conversation);
      if (failure) return failure;
    }
    return turns.some(hasArrived) ? holds : notJudged;
  },
};

export function hasArrived(turn: Turn): boolean {
  return isHandoff(turn) && turn.after?.picked === turn.agent;
}

function wrongOffer({ agent, allowed, replies }: Turn, turn: number, conversation: Conversation): RunFails | undefined {
  const [first] = replies as [Reply];
  for (const { call, index } of replies) {
    const offers = call.offers.filter((offer) => allowed.includes(offer.agent));
    for (const { handle } of offers) {
      const sharing = new Set(offers.filter((offer) => offer.handle === handle).map((offer) => offer.agent));
      if (sharing.size === 1) continue;
      const seen = `offered ${[...sharing].map(named).join(" and ")} under one handle, \`${handle}\``;
      const expected = "give each agent a handle of its own, or turn the fleet down";
      return { ...fails("shared-handle", seen, expected), call: index, turn };
    }
  }

  const missing = notOffered(conversation, turn);
  if (missing.length === 0) return undefined;
  const others = first.call.offers.slice(0, 3).map((offer) => `${named(offer.agent)} as \`${offer.handle}\``);
  const instead = others.length > 0 ? `, though it offered ${others.join(", ")}` : "";
  const isApp = isOwnApp(conversation.scenario);
  const unless = isApp ? ", unless a rule of the contract holds it back" : "";
  const when = isApp && first.call.other_tools ? " while its other tools went uncalled" : "";
  const seen = `did not offer ${listed(missing)} to ${named(agent)}${when}${instead}`;
  return {
    ...fails("not-offered", seen, `offer every agent that the speaker may hand off to${unless}`),
    call: first.index,
    turn,
  };
}

function lostPick(
  { replies }: Turn,
  at: number,
  { turns, transcript: { calls, outcome } }: Conversation,
): RunFails | undefined {
  const pick = replies.findLast(({ picked }) => picked !== undefined);
  const next = turns[at + 1];
  if (!pick || next?.how === "named" || replies.at(-1)?.call.said.kind === "cut-off") return undefined;
  // Agents that run side by side do not take turns, so the next to speak says nothing about this pick.
  if (next && ["also-named", "again"].includes(next.how)) return undefined;
  const where = { call: pick.index, turn: at + 0.5 };
  const expected = `run ${named(pick.picked as string)} next`;
  if (next?.how === "stray")
    return { ...fails("wrong-agent", `ran ${named(next.agent)} after ${saying(pick)}`, expected), ...where };
  if (pick.mayEnd || (!next && (outcome.outcome === "hung" || isCrash(outcome)))) return undefined;
  const ended = outcome.outcome === "threw" ? `threw (${errorIn(outcome)})` : "ended the run";
  const instead = next ? `went back to ${named(next.agent)}` : ended;
  const isAskedAgain = calls[pick.index + 1]?.speaker === pick.turn.agent;
  const seen = isAskedAgain
    ? `only asked ${named(pick.turn.agent)} again after ${saying(pick)}, and then ${instead}`
    : `${instead} after ${saying(pick)}`;
  return { ...fails("never-arrived", seen, expected), ...where };
}
