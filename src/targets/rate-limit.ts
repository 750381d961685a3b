import { counted } from "../wording/numbers.js";
import type { Response } from "./http-client.js";
import type { Settings } from "./link.js";
import { TooBusy } from "./target.js";

/** All the waiting that a run with no `--time` will do. */
const MOST_WAITING_MS = 300_000;
/** A moment's wait just as the time runs out does not spoil a run. */
const GRACE_MS = 1000;
const FIRST_PAUSE_MS = 50;
const LONGEST_GUESS_MS = 8000;
const WORTH_SAYING_MS = 500;
const SAY_EVERY_MS = 20_000;

export const SLOWED =
  "The target limits its rate, so routecheck waited as it was told, and sent one request at a time.";

interface RateLimit {
  /** Notes a refusal, the `attempt`-th of one request, from 0. */
  refused(response: Response, attempt: number): void;
  /** Resolves once the next request may go, or at once with `TooBusy`. */
  wait(): Promise<TooBusy | undefined>;
  /** Drops the wait under way, which then never settles. The next request still waits its time. */
  cancel(): void;
}

/** A 503 with no Retry-After is a server that has failed, not one that asks for time. */
export function isBusy({ status, headers }: Response): boolean {
  return status === 429 || (status === 503 && "retry-after" in headers);
}

/** Holds requests back for as long as a server asks, within the time that the run has. */
export function rateLimit(settings: Settings): RateLimit {
  let notBefore = 0;
  let status = 0;
  let waited = 0;
  let saidAt = Number.NEGATIVE_INFINITY;
  let timer: NodeJS.Timeout | undefined;

  async function wait(): Promise<TooBusy | undefined> {
    const pause = notBefore - Date.now();
    if (pause <= 0) return undefined;
    const { deadline } = settings;
    const asked = `The target answered HTTP ${status}, and the next request must wait ${counted(Math.ceil(pause / 1000), "second")}.`;
    if (deadline !== undefined && notBefore > deadline + GRACE_MS) return new TooBusy(`${asked} That is past --time.`);
    const limit = `With no time limit, routecheck waits ${MOST_WAITING_MS / 60_000} minutes in all for a target.`;
    if (deadline === undefined && waited + pause > MOST_WAITING_MS) {
      return new TooBusy(
        `${asked} ${limit} Raise its rate limit or send it less. A command that has --time can wait longer.`,
      );
    }

    if (pause > WORTH_SAYING_MS && Date.now() - saidAt >= SAY_EVERY_MS) {
      // Said now, as the run would otherwise seem to hang.
      console.error(`routecheck: ${asked} Waiting.${deadline === undefined && saidAt < 0 ? ` ${limit}` : ""}`);
      saidAt = Date.now();
    }
    settings.warnings.add(SLOWED);
    waited += pause;
    await new Promise((resolve) => {
      timer = setTimeout(resolve, pause + 1);
    });
    return undefined;
  }

  return {
    refused(response, attempt) {
      const guess = Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_GUESS_MS);
      status = response.status;
      notBefore = Math.max(notBefore, Date.now() + Math.max(guess, askedPause(response)));
    },
    wait,
    cancel: () => clearTimeout(timer),
  };
}

/** Retry-After holds seconds or a date. A date is read by the server's own clock, which may differ from ours. */
function askedPause({ headers: { "retry-after": after = "0", date = "" } }: Response): number {
  if (!Number.isNaN(Number(after))) return Number(after) * 1000;
  return httpDate(after) - (httpDate(date) || Date.now()) || 0;
}

/** Every HTTP date is in GMT, but the oldest form, `Sun Nov  6 08:49:37 1994`, does not say so. */
function httpDate(text: string): number {
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}
