import { STATUS_CODES } from "node:http";
import type { Outage } from "../scenario/decision.js";
import { UsageError } from "../scenario/usage-error.js";
import { withoutCredentials } from "./address.js";
import { httpClient, type Response } from "./http-client.js";
import type { Link, Reply, Settings } from "./link.js";
import { excerpt } from "./log.js";
import { firstAllowance } from "./watchdog.js";
import { answerIn, encodeRequest, NO_CONTENT, parseMessage, protocolFault, WRONG_ID } from "./wire.js";

/** Python's http.server queues five connections, and drops any more. */
const WINDOW = 5;
const RETRIES = 6;
const FIRST_PAUSE_MS = 50;

/** A router behind an HTTP address. */
export function httpLink(address: string, settings: Settings): Link {
  if (!URL.canParse(address)) throw new UsageError("The target's address is not a valid URL.");
  let first = true;
  const client = httpClient(new URL(address), () => (first ? firstAllowance(settings.timeout) : settings.timeout));
  const pauses = new Set<NodeJS.Timeout>();
  let retrying: Promise<unknown> = Promise.resolve();
  let throttled = false;
  let retries = RETRIES;
  let id = 0;

  async function exchange(requestId: number, body: string): Promise<Reply> {
    const response = await client.post(body);
    const result = isBusy(response) ? await retryInTurn(body, response) : response;
    first = false;
    if (!isBusy(result)) retries = RETRIES;
    if (!("kind" in result)) return replyTo(requestId, result);
    if (client.reached()) return { fault: result };
    return { neverStarts: new UsageError(`Cannot reach ${withoutCredentials(address)}. ${result.message}`) };
  }

  function retryInTurn(body: string, refusal: Response | Outage): Promise<Response | Outage> {
    throttled = true;
    const turn = retrying.then(() => retry(body, refusal));
    retrying = turn;
    return turn;
  }

  async function retry(body: string, refusal: Response | Outage): Promise<Response | Outage> {
    let result = refusal;
    let patience = firstAllowance(settings.timeout);
    for (let attempt = 0; attempt < retries && isBusy(result); attempt++) {
      const pause = Math.max(FIRST_PAUSE_MS * 2 ** attempt, askedPause(result as Response));
      patience -= pause;
      if (patience < 0) break;
      await new Promise((resolve) => pauses.add(setTimeout(resolve, pause)));
      pauses.clear();
      result = await client.post(body);
    }
    // While waiting does not help, do little of it.
    if (isBusy(result)) retries = 1;
    return result;
  }

  function reset(): void {
    for (const pause of pauses) clearTimeout(pause);
    retrying = Promise.resolve();
    client.disconnect();
  }

  return {
    window: WINDOW,
    restartable: false,
    capacity: () => (first || throttled ? 1 : WINDOW),
    send: (scenario, reply) => void exchange(++id, encodeRequest(id, scenario)).then(reply),
    reset,
    close: async () => reset(),
  };
}

function isBusy(result: Response | Outage): boolean {
  return "status" in result && (result.status === 429 || (result.status === 503 && "retry-after" in result.headers));
}

/** Retry-After holds seconds or a date. */
function askedPause({ headers: { "retry-after": after = "0" } }: Response): number {
  return (Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000) || 0;
}

function replyTo(id: number, response: Response): Reply {
  const { status, headers, body } = response;
  if (status !== 200) {
    const detail = headers.location
      ? `, a redirect to ${excerpt(withoutCredentials(headers.location))}, which is never followed.`
      : `${isBusy(response) ? ", and stayed too busy" : ""}${body.trim() ? `: ${excerpt(body)}` : "."}`;
    const name = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
    const outage: Outage = { kind: "error", message: `The target answered HTTP ${name}${detail}` };
    return isBusy(response) ? { outage } : { fault: outage };
  }
  const message = parseMessage(body);
  if (!message) return { fault: protocolFault("answered with a body that is not a JSON object", body) };
  if (message.id !== id) return { fault: protocolFault(WRONG_ID, body) };
  return answerIn(message) ?? { fault: protocolFault(NO_CONTENT, body) };
}
