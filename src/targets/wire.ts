import type { Answer, Outage } from "../scenario/decision.js";
import { NEEDS_HANDOFFS } from "../scenario/handoffs/scenario.js";
import type { RunOutcome } from "../scenario/handoffs/transcript.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Agent, Scenario } from "../scenario/types.js";
import { NO_REASON } from "../scenario/unplayable.js";
import { UsageError } from "../scenario/usage-error.js";
import type { Ended, HandoffRequest, Reply } from "./link.js";
import { excerpt } from "./log.js";

/** A JSON object from a target: an answer, or one line of a structured log. */
export interface Message {
  id?: unknown;
  decisions?: unknown;
  error?: unknown;
  unplayable?: unknown;
  outcome?: unknown;
  kind?: unknown;
  message?: unknown;
}

/** What is written to a process, and how its answers are read. */
export interface Protocol<Sent, Heard> {
  encode(id: number, request: Sent): string;
  /** Undefined if the message is no answer. */
  answerIn(message: Message): Heard | Reply | undefined;
  /** Completes "The target ...", for a message that has a request's id and is no answer. */
  noContent: string;
}

export const NO_CONTENT = 'answered with neither "decisions" nor "error"';
export const NOT_JSON = "answered with a line that is not JSON (look for NaN, or for log text with no line break)";
export const NO_FLUSH =
  "The target answers only once its input is closed. It must read a line at a time, and flush each answer.";
export const WRONG_ID = "answered with an id that is not its request's";

/** A step's `gold` is the right answer in a benchmark, so it is left out. */
export function encodeRequest(id: number, { agents, ...rest }: Scenario): string {
  if (rest.steps.some(({ gold }) => gold)) rest.steps = rest.steps.map((step) => ({ ...step, gold: undefined }));
  return `{"id":${id},"scenario":{"agents":${encodedFleet(agents).line},${encodeLine(rest).slice(1)}}`;
}

/** A given fleet is in every request, and is most of each. Many variants share their scenario's fleet too. */
const encodedFleet = rememberedFor((agents: Agent[]) => ({ line: encodeLine(agents) }));

/** JSON that is one line to every reader. Node 24's readline, for one, also ends a line at U+2028. */
export function encodeLine(message: object): string {
  const escaped = (separator: string): string => `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(message).replace(/[\u0085\u2028\u2029]/g, escaped);
}

export function parseMessage(text: string): Message | undefined {
  const trimmed = text.trim();
  if (!trimmed.startsWith("{") || !trimmed.endsWith("}")) return undefined;
  try {
    return JSON.parse(trimmed);
  } catch {
    return undefined;
  }
}

/** Undefined if the message is no answer. Many serialisers write an absent field as null or "". */
export function answerIn({ decisions, error, unplayable }: Message): Answer | undefined {
  if (error) return { outage: { kind: "error", message: textOf(error) } };
  if (unplayable) return { unplayable: unplayable === true ? NO_REASON : textOf(unplayable) };
  return decisions === undefined ? undefined : { decisions };
}

function textOf(value: unknown): string {
  return excerpt(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
}

export function outcomeIn({ outcome, kind, message }: Message): RunOutcome | undefined {
  if (outcome === "threw") return { outcome, kind: textOf(kind || "Error"), message: textOf(message ?? "") };
  return outcome === "done" ? { outcome } : undefined;
}

export const NEEDS_NO_HANDOFFS =
  "If it is a router that is sent steps and answers with decisions, take `handoffs` out of the contract.";

/** For a router, which tells its decisions. */
export const DECISIONS: Protocol<Scenario, Answer> = {
  encode: encodeRequest,
  noContent: NO_CONTENT,
  answerIn(message) {
    const isOutcome =
      outcomeIn(message) && Object.keys(message).every((key) => /^(id|outcome|kind|message)$/.test(key));
    if (!isOutcome) return answerIn(message);
    return { neverStarts: new UsageError(`The target answers with "outcome", and not "decisions". ${NEEDS_HANDOFFS}`) };
  },
};

/** For a framework's adapter, which tells only how each run ended. */
export const OUTCOMES: Protocol<HandoffRequest, Ended> = {
  encode: (id, request) => encodeLine({ id, ...request }),
  noContent: 'answered with no "outcome" that is "done" or "threw"',
  answerIn(message) {
    const ended = outcomeIn(message);
    if (ended) return { ended };
    const answer = answerIn(message);
    if (!answer || !("decisions" in answer)) return answer;
    return {
      neverStarts: new UsageError(`The target answers with "decisions", and not "outcome". ${NEEDS_NO_HANDOFFS}`),
    };
  },
};

export function protocolFault(what: string, text: string): Outage {
  return { kind: "protocol", message: `The target ${what}: ${excerpt(text)}` };
}

/** What the host of a module writes once the module has loaded. It is no part of the public protocol. */
export const LOADED = "routecheck: module loaded";
