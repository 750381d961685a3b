// Where an app and its fleet file do not fit, a judgement would accuse the app of the file's mistake. So these are exit 2.
import { quote } from "../../inputs/wording.js";
import type { Protection } from "../../result/exploration.js";
import { errorIn } from "../../scenario/handoffs/outcome.js";
import type { HandoffFleet } from "../../scenario/handoffs/scenario.js";
import { isTurn, type ModelCall, type RunOutcome } from "../../scenario/handoffs/transcript.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { ModelRequest } from "../../stand-ins/model/apis/api.js";
import { instructionsIn, speakersIn } from "../../stand-ins/model/player/own-app.js";
import { listed, named } from "../../wording/names.js";
import { excerpt } from "../log.js";

export function neverCalled(outcome: RunOutcome, log: string[], protection?: Protection): UsageError {
  const how = { done: "ended", hung: "kept running", threw: "failed" }[outcome.outcome];
  const error = outcome.outcome === "threw" ? ` (${errorIn(outcome)})` : "";
  const advice = [
    "It must handle one request and exit, with a client that reads OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL.",
    outcome.outcome === "hung" && "If it is only slow to start, raise --timeout.",
    protection && howToReach(protection),
  ];
  const cause = `The app ${how}${error}, and never called the stand-in model. It was not run again.`;
  return new UsageError([cause, ...advice.filter(Boolean), ...log.map((line) => `| ${line}`)].join("\n  "));
}

function howToReach({ level, refused_hosts }: Protection): string | undefined {
  if (refused_hosts.length > 0)
    return `It was kept from ${listed(refused_hosts)}. List a host that it needs with --allow-host HOST:PORT.`;
  if (level !== "namespace") return undefined;
  return "It has no network. List a service that it needs, as in --allow-host localhost:5432.";
}

/** Why a run says nothing of the app: the sandbox or a made-up answer ended it. Node's `fetch` even fails with a `TypeError`. */
export function whyCutOff(outcome: RunOutcome, protection?: Protection): string | undefined {
  if (outcome.outcome === "threw" && /guardrail|tripwire/i.test(outcome.kind))
    return `a guardrail tripped on the stand-in's answer (${errorIn(outcome)}). Switch it off for this check.`;
  const NO_NETWORK =
    /fetch failed|ECONNREFUSED|ENOTFOUND|ENETUNREACH|Connect(ion)?(Refused)? ?Error|ProxyError|URLError/i;
  if (outcome.outcome !== "threw" || !NO_NETWORK.test(errorIn(outcome))) return undefined;
  const advice = protection && howToReach(protection);
  return advice && `the app threw ${errorIn(outcome)}. ${advice}`;
}

/** Throws if a `prompt_has` is in the instructions of two agents, or of none. `requests` are those of the `calls`. */
export function refuseWrongPieces(fleet: HandoffFleet, calls: ModelCall[], requests: ModelRequest[]): void {
  const shown = (at: number): string =>
    JSON.stringify(excerpt(instructionsIn(requests[at] as ModelRequest).slice(-300)));
  const pieceOf = (id: string): string =>
    `${named(id)} (${quote(fleet.agents.find((agent) => agent.id === id)?.prompt_has ?? "")})`;
  const spoke = new Set(calls.map(({ speaker }) => speaker));
  /** The agent that should speak next, and those that have been named at any time. */
  let due: string | undefined = fleet.start;
  const expected = new Set([due]);
  /** The instructions of guardrails and the like, which may come again at any time. */
  const asides = new Set<string>();
  for (const [at, request] of requests.entries()) {
    const call = calls[at] as ModelCall;
    const [first, ...others] = speakersIn(request, fleet.agents);
    // Some frameworks quote, after an agent's instructions, those of the agents that it may hand off to.
    const second = others.find(({ id }) => !(first && expected.has(first.id) && first.handoffs.includes(id)));
    if (first && second) {
      const cause = `The prompt_has of both ${pieceOf(first.id)} and ${pieceOf(second.id)} is in one agent's instructions.`;
      throw new UsageError(`${cause} Give each a piece that no other agent has. The instructions end:\n  ${shown(at)}`);
    }
    if (!first && due !== undefined && !spoke.has(due) && !asides.has(instructionsIn(request))) {
      const cause = `The prompt_has of ${pieceOf(due)} is not in the instructions that came when it should have run.`;
      const mend =
        "Copy a piece of them into the fleet file or, if they are a guardrail's, switch it off for this check.";
      throw new UsageError(`${cause} ${mend} They end:\n  ${shown(at)}`);
    }
    if (!first) asides.add(instructionsIn(request));
    if (!isTurn(call)) continue;
    const { kind, picks } = call.said;
    for (const id of picks.flatMap(({ names }) => names)) expected.add(id);
    due = call.offers.find(
      ({ handle }) => kind === "picks" && picks.length === 1 && handle === picks[0]?.handle,
    )?.agent;
  }
}
