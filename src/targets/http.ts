import { STATUS_CODES } from "node:http";
import type { Outage } from "../scenario/decision.js";
import { UsageError } from "../scenario/usage-error.js";
import { httpClient, type Response } from "./http-client.js";
import type { Link, Reply, Settings } from "./link.js";
import { excerpt } from "./log.js";
import { isBusy, rateLimit } from "./rate-limit.js";
import { TooBusy } from "./target.js";
import { firstAllowance } from "./watchdog.js";
import { answerIn, encodeRequest, NO_CONTENT, parseMessage, protocolFault, WRONG_ID } from "./wire.js";

/** Python's http.server queues five connections, and drops any more. */
const WINDOW = 5;

/** A router behind an HTTP address. */
export function httpLink(address: string, settings: Settings): Link {
  if (!URL.canParse(address)) throw new UsageError("The target's address is not a valid URL.");
  let first = true;
  const client = httpClient(new URL(address), () => (first ? firstAllowance(settings.timeout) : settings.timeout));
  const limit = rateLimit(settings);
  /** Set by the first refusal. From then on, requests take turns. */
  let turn: Promise<unknown> | undefined;
  let id = 0;

  async function exchange(requestId: number, body: string): Promise<Reply> {
    const result = (turn ? undefined : await post(body, 0)) ?? (await postInTurn(body));
    first = false;
    if (result instanceof TooBusy) return { tooBusy: result };
    if (!("kind" in result)) return replyTo(requestId, result);
    if (client.reached()) return { fault: result };
    return { neverStarts: new UsageError(`Cannot reach ${address}. ${result.message}`) };
  }

  /** Undefined if the server was too busy. */
  async function post(body: string, attempt: number): Promise<Response | Outage | undefined> {
    const result = await client.post(body);
    if ("kind" in result || !isBusy(result)) return result;
    limit.refused(result, attempt);
    return undefined;
  }

  function postInTurn(body: string): Promise<Response | Outage | TooBusy> {
    const own = Promise.resolve(turn).then(async () => {
      for (let attempt = 1; ; attempt++) {
        const result = (await limit.wait()) ?? (await post(body, attempt));
        if (result) return result;
      }
    });
    turn = own;
    return own;
  }

  function reset(): void {
    limit.cancel();
    turn &&= Promise.resolve();
    client.disconnect();
  }

  return {
    window: WINDOW,
    restartable: false,
    capacity: () => (first || turn ? 1 : WINDOW),
    send: (scenario, reply) => void exchange(++id, encodeRequest(id, scenario)).then(reply),
    reset,
    close: async () => reset(),
  };
}

function replyTo(id: number, { status, headers, body }: Response): Reply {
  if (status !== 200) {
    const detail = headers.location
      ? `, a redirect to ${excerpt(headers.location)}, which is never followed.`
      : body.trim()
        ? `: ${excerpt(body)}`
        : ".";
    const name = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
    return { fault: { kind: "error", message: `The target answered HTTP ${name}${detail}` } };
  }
  const message = parseMessage(body);
  if (!message) return { fault: protocolFault("answered with a body that is not a JSON object", body) };
  if (message.id !== id) return { fault: protocolFault(WRONG_ID, body) };
  return answerIn(message) ?? { fault: protocolFault(NO_CONTENT, body) };
}
