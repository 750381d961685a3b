import type { Readable } from "node:stream";
import { unplayableIn } from "../scenario/unplayable.js";
import { outcomeOfRun } from "./framework.js";
import { lineSplitter, TOO_LONG } from "./lines.js";
import type { HandoffRequest } from "./link.js";
import { encodeLine, parseMessage } from "./wire.js";

/** Gives the decisions for a request's scenario, or a promise of them. A framework's adapter is given `model` too. */
export type Handler = (scenario: unknown, model?: unknown) => unknown;

export const REQUEST_TOO_LONG = encodeLine({ id: null, error: `The request is ${TOO_LONG}.` });

/** The target's side of the wire protocol: one request in, one answer out, whatever goes wrong. */
export async function answerRequest(text: string, handle: Handler): Promise<string> {
  const request: { id?: unknown; scenario?: unknown; model?: unknown } | undefined = parseMessage(text);
  const id = typeof request?.id === "number" || typeof request?.id === "string" ? request.id : null;
  if (!request) return encodeLine({ id, error: "The request is not a JSON object." });
  if (request.model) return encodeLine({ id, ...(await outcomeOfRun(handle, request as HandoffRequest)) });
  try {
    return encodeLine({ id, decisions: (await handle(request.scenario)) ?? null });
  } catch (error) {
    const hint = handle.length > 1 ? " (the module takes a second argument, and was given none)" : "";
    return encodeLine({
      id,
      ...(unplayableIn(error) ?? { error: `${String(error) || "The router threw an empty error."}${hint}` }),
    });
  }
}

/** Answers each line in turn, until the input ends and the last answer is written. */
export async function answerLines(
  input: Readable,
  write: (text: string, done?: () => void) => void,
  handle: Handler,
): Promise<void> {
  const lines: (string | undefined)[] = [];
  const feed = lineSplitter(
    (line) => line.trim() !== "" && lines.push(line),
    () => lines.push(undefined),
  );
  async function answerAll(text: string): Promise<void> {
    feed(text);
    // One write an answer: if a later request kills the router, the earlier answers are already out.
    for (const line of lines.splice(0)) write(`${line ? await answerRequest(line, handle) : REQUEST_TOO_LONG}\n`);
    await new Promise<void>((done) => write("", done));
  }
  for await (const text of input.setEncoding("utf8")) await answerAll(text);
  await answerAll("\n");
}
