import { isTurn, type ModelCall, type RunOutcome, type Transcript } from "../../scenario/handoffs/transcript.js";
import { limit, listed } from "../../wording/names.js";
import { counted, number, shown } from "../text.js";
import type { Fact } from "./table.js";

/** One call to the model, in words. */
export interface Exchange {
  /** The call's number, from 1. */
  number: number;
  /** The agent whose turn it was, or what kind of call it was if it was nobody's. */
  speaker: string;
  /** The agents that the model could pick. */
  offered: string;
  /** Completes "the model ...", and is followed by `quote` if there is one. */
  verb: string;
  quote?: string;
  /** What came of it: who ran next, or how the run ended. */
  result: string;
  /** What the error said, if the run ended with one here. */
  error?: string;
  /** Why the real API would have turned the request down. */
  flaws: string[];
  isWrong: boolean;
}

/** Says how many calls are left out of a long conversation. */
type Omitted = string;

export const WENT_WRONG = "it went wrong here";

/** How many calls are kept at each end of a long conversation, and how many on each side of the wrong one. */
const AT_EACH_END = 3;
const AROUND_WRONG = 1;

/** A run as a reader follows it. `wrong` is the index of the call that went wrong. */
export function exchangesOf({ calls, outcome }: Transcript, wrong?: number): (Exchange | Omitted)[] {
  // Side calls are left out, but for the wrong one, and one that asks its speaker again in place of carrying out the pick.
  const isShown = (call: ModelCall, at: number): boolean =>
    isTurn(call) ||
    at === wrong ||
    (at - 1 === wrong && call.offers.length > 0 && call.speaker === calls[wrong]?.speaker);
  const exchanges = calls.flatMap((call, at): Exchange[] => {
    if (!isShown(call, at)) return [];
    const later = calls.find((other, index) => index > at && other.speaker !== null && isShown(other, index));
    return [
      {
        number: at + 1,
        speaker: call.speaker === null ? "(no agent)" : `${shown(call.speaker)}${call.side ? " (side call)" : ""}`,
        offered: listed(call.offers.map(({ agent }) => agent)),
        ...speechOf(call),
        result: later ? nextText(later, call, calls.slice(0, at)) : endText(outcome),
        error: !later && outcome.outcome === "threw" ? outcome.message : undefined,
        flaws: (call.flaws ?? []).map(({ message }) => `the request ${message}`),
        isWrong: at === wrong,
      },
    ];
  });
  return abridge(exchanges);
}

function speechOf({ said: { kind, text } }: ModelCall): Pick<Exchange, "verb" | "quote"> {
  if (kind === "final") return { verb: "gives a final answer" };
  if (kind === "cut-off") return { verb: "answers 400, to end the run" };
  if (text === "") return { verb: "says nothing" };
  // Spaces at its edges may be the very point of an answer.
  return { verb: "says", quote: text === text.trim() ? text : JSON.stringify(text) };
}

export function speechText({ verb, quote }: Exchange): string {
  return quote === undefined ? verb : `${verb} ${quote}`;
}

function nextText({ speaker, side }: ModelCall, call: ModelCall, earlier: ModelCall[]): string {
  const next = shown(speaker ?? "");
  if (speaker === call.speaker && isTurn(call)) return `${next} is asked again`;
  if (side) return "a side call follows";
  return `${next} runs${earlier.some((one) => isTurn(one) && one.speaker === speaker) ? " again" : ""}`;
}

export function endText(outcome: RunOutcome): string {
  if (outcome.outcome === "threw") return `the run throws ${outcome.kind}`;
  return outcome.outcome === "done" ? "the run returns" : "the run never returns";
}

/** A loop may last for 60 calls, of which the first few, the wrong one and the last few tell the story. */
function abridge(exchanges: Exchange[]): (Exchange | Omitted)[] {
  const wrong = exchanges.findIndex(({ isWrong }) => isWrong);
  const ends = limit(AT_EACH_END);
  const isNeeded = (at: number): boolean =>
    at < ends || at >= exchanges.length - ends || Math.abs(at - wrong) <= AROUND_WRONG;
  // A note in place of a single call would save nothing.
  const isKept = (at: number): boolean => isNeeded(at) || (isNeeded(at - 1) && isNeeded(at + 1));
  return exchanges.flatMap((exchange, at): (Exchange | Omitted)[] => {
    if (isKept(at)) return [exchange];
    if (!isKept(at - 1)) return [];
    const next = exchanges.findIndex((_, other) => other > at && isKept(other));
    return [`and ${counted(next - at, "more call")}`];
  });
}

/** The same, with a line for each call: `triage: the model says transfer_to_billing({}) -> billing runs`. */
export function conversationFacts(transcript: Transcript, wrong?: number): Fact[] {
  const facts = exchangesOf(transcript, wrong).flatMap((row): Fact[] => {
    if (typeof row === "string") return [["", row]];
    const label = `call ${number(row.number)}`;
    const mark = row.isWrong ? `   ✗ ${WENT_WRONG}` : "";
    return [[label, `${row.speaker}: the model ${speechText(row)} -> ${row.result}${mark}`]];
  });
  return facts.length > 0 ? facts : [["calls", `none from an agent: ${endText(transcript.outcome)}`]];
}
