import type { Outage } from "../scenario/decision.js";
import { UsageError } from "../scenario/usage-error.js";
import { type Child, type Command, startChild } from "./child.js";
import type { Link, Reply, Settings } from "./link.js";
import { type Quirks, type Session, startSession } from "./session.js";
import { firstAllowance } from "./watchdog.js";
import { encodeRequest } from "./wire.js";

const WINDOW = 64;
const LOGS_TO_STDOUT =
  "The target writes lines that are not answers to standard output. They count as its log, which belongs on standard error.";
const NO_FLUSH =
  "The target answers only once its input is closed. It must read a line at a time, and flush each answer.";

interface Life {
  child: Child;
  session: Session;
  began: number;
  heard: boolean;
  /** For a module: how long it took to load. */
  loadedAfter?: number;
  /** It failed with nothing in flight. The next request is told, so that the failure is not lost. */
  untold?: Outage;
}

/** A router behind standard input and output. It starts with the first request, and again after each failure. */
export function processLink(command: Command, settings: Settings): Link {
  const quirks: Quirks = {};
  const children = new Set<Child>();
  let life: Life | undefined;
  let id = 0;
  /** How long the latest process to answer took over its first answer. */
  let startUp: number | undefined;
  /** What was found out when the target failed before it had ever answered. */
  let diagnosis: "starts" | "silent" | "does not flush" | undefined;
  /** It is a module that has loaded before. */
  let loads = false;
  /** The first process, while it is given the rest of its start-up allowance. See `Target.onLateStart`. */
  let latecomer: Child | undefined;

  function allowed(): number {
    const { timeout } = settings;
    if (life?.heard) return timeout;
    if (startUp !== undefined) return timeout + 3 * startUp + 250;
    if (diagnosis === "does not flush") return 250;
    if (loads && (diagnosis === "silent" || (settings.onLateStart && !diagnosis))) {
      return life?.loadedAfter === undefined ? firstAllowance(timeout) : life.loadedAfter + timeout + 250;
    }
    return diagnosis === "silent" ? timeout + 500 : firstAllowance(timeout);
  }

  function spawn(): Child {
    const child = startChild(command);
    children.add(child);
    child.ended.then(() => children.delete(child));
    return child;
  }

  function start(): Life {
    const child = spawn();
    const session = startSession(child, {
      quirks,
      allowed,
      onHeard() {
        if (!started.heard) startUp = performance.now() - started.began;
        started.heard = true;
      },
      onLoaded() {
        loads = true;
        started.loadedAfter = performance.now() - started.began;
      },
      onLogLine: () => settings.warnings.add(LOGS_TO_STDOUT),
      async onFailure(outage, replies) {
        if (replies.length === 0) {
          started.untold = outage;
          return child.kill();
        }
        const verdict = startUp === undefined ? await diagnose(started, outage) : { fault: outage };
        if (life === started) reset();
        for (const reply of replies) reply(verdict);
      },
    });
    const started: Life = { child, session, began: performance.now(), heard: false };
    return started;
  }

  async function diagnose(failed: Life, outage: Outage): Promise<Reply> {
    if (outage.kind === "crash" && !diagnosis) {
      if (await diesUnasked(performance.now() - failed.began)) return { neverStarts: neverStarts(outage) };
      if (life === failed) diagnosis = "starts";
    } else if (outage.kind !== "crash") {
      if (outage.kind === "timeout" && loads) {
        if (settings.onLateStart && !diagnosis) settings.onLateStart(staysSilent(failed));
        diagnosis = "silent";
      } else if (outage.kind === "timeout" && (!diagnosis || diagnosis === "starts")) {
        diagnosis = (await answersAtEndOfInput(failed.child)) ? "does not flush" : "silent";
      }
      diagnosis ??= "silent";
      if (diagnosis === "does not flush") return { fault: { ...outage, message: NO_FLUSH } };
    }
    return { fault: outage };
  }

  function staysSilent({ child, began }: Life): Promise<boolean> {
    latecomer = child;
    children.delete(child);
    const left = firstAllowance(settings.timeout) - (performance.now() - began);
    child.stdout.on("data", () => child.kill());
    return child
      .endsWithin(Math.max(0, left))
      .then((ended) => !ended)
      .finally(child.kill);
  }

  /** Tells a target that cannot start from one that its first request killed, by starting it with no request. */
  async function diesUnasked(lifetime: number): Promise<boolean> {
    const waitingOn = life;
    const child = spawn();
    child.stdout.resume();
    child.stderr.resume();
    const died = await child.endsWithin(2 * lifetime + 1000);
    child.kill();
    return died && life === waitingOn;
  }

  function reset(): void {
    life?.session.abandon();
    life = undefined;
    for (const child of children) child.kill();
  }

  return {
    window: WINDOW,
    restartable: true,
    get inOrder() {
      return loads;
    },
    // One request until it has answered: a target that fails on everything then needs no search for the culprit.
    capacity: () => (life?.heard && !life.untold ? WINDOW : 1),
    send(scenario, reply) {
      life ??= start();
      const { untold, session } = life;
      if (!untold) return session.send(++id, encodeRequest(id, scenario), reply);
      reset();
      reply({ fault: untold });
    },
    reset,
    async close() {
      life?.session.abandon();
      life = undefined;
      latecomer?.kill();
      await Promise.all([...children].map((child) => child.stop()));
    },
  };
}

async function answersAtEndOfInput(child: Child): Promise<boolean> {
  let answered = false;
  child.stdout.on("data", (text: string) => {
    answered ||= /"(decisions|error|unplayable)"/.test(text);
  });
  child.stdin.end();
  await child.endsWithin(1000);
  return answered;
}

function neverStarts({ message, log = [] }: Outage): UsageError {
  const lines = [`${message} It never started: it ends even when it is sent nothing.`, ...log];
  return new UsageError(lines.join("\n  "));
}
