import type { Outage } from "../scenario/decision.js";
import { UsageError } from "../scenario/usage-error.js";
import { type Child, type Command, startChild } from "./child.js";
import type { Link, Reply, Settings } from "./link.js";
import { type Quirks, type Session, startSession } from "./session.js";
import { firstAllowance } from "./watchdog.js";
import { NO_FLUSH, type Protocol } from "./wire.js";

const WINDOW = 64;
const LOGS_TO_STDOUT =
  "The target writes lines that are not answers to standard output. They count as its log, which belongs on standard error.";

/** One start of the target, until it fails or is restarted. */
interface Running<Heard> {
  child: Child;
  session: Session<Heard>;
  began: number;
  hasAnswered: boolean;
  /** For a module: how long it took to load. */
  loadedAfter?: number;
  /** It failed with nothing in flight. The next request is told, so that the failure is not lost. */
  unreported?: Outage;
}

/** A router behind standard input and output. It starts with the first request, and again after each failure. */
export function processLink<Sent, Heard extends object>(
  command: Command,
  protocol: Protocol<Sent, Heard>,
  settings: Settings,
  hashSeed?: number,
): Link<Sent, Heard> {
  const quirks: Quirks = {};
  const children = new Set<Child>();
  let running: Running<Heard> | undefined;
  let id = 0;
  /** How long the latest process to answer took over its first answer. */
  let startUp: number | undefined;
  /** What was found out when the target failed before it had ever answered. */
  let diagnosis: "starts" | "silent" | "does not flush" | undefined;
  /** It is a module that has loaded before. */
  let loads = false;
  /** The first process, while it is given the rest of its start-up allowance. See `Target.onLateStart`. */
  let slowStarter: Child | undefined;

  /** How long the target may be silent just now. A first answer gets longer, by how much is known of its start-up. */
  function allowed(): number {
    const { timeout } = settings;
    if (running?.hasAnswered) return timeout;
    if (startUp !== undefined) return timeout + 3 * startUp + 250;
    if (diagnosis === "does not flush") return 250;
    if (loads && (diagnosis === "silent" || (settings.onLateStart && !diagnosis))) {
      return running?.loadedAfter === undefined ? firstAllowance(timeout) : running.loadedAfter + timeout + 250;
    }
    return diagnosis === "silent" ? timeout + 500 : firstAllowance(timeout);
  }

  function spawn(): Child {
    const child = startChild(command, hashSeed, settings.confine?.());
    children.add(child);
    child.ended.then(() => children.delete(child));
    return child;
  }

  function start(): Running<Heard> {
    const child = spawn();
    const session = startSession(child, {
      protocol,
      quirks,
      allowed,
      onHeard() {
        if (!started.hasAnswered) startUp = performance.now() - started.began;
        started.hasAnswered = true;
      },
      onLoaded() {
        loads = true;
        started.loadedAfter = performance.now() - started.began;
      },
      onLogLine: () => settings.warnings.add(LOGS_TO_STDOUT),
      async onFailure(outage, replies) {
        if (replies.length === 0) {
          started.unreported = outage;
          return child.kill();
        }
        const verdict = startUp === undefined ? await diagnose(started, outage) : { fault: outage };
        if (running === started) reset();
        for (const reply of replies) reply(verdict);
      },
    });
    const started: Running<Heard> = { child, session, began: performance.now(), hasAnswered: false };
    return started;
  }

  /** For a target that fails before it has ever answered: tells one that cannot start, or does not flush, from a bug. */
  async function diagnose(failed: Running<Heard>, outage: Outage): Promise<Reply> {
    if (outage.kind === "crash" && !diagnosis) {
      if (await diesUnasked(performance.now() - failed.began)) return { neverStarts: neverStarts(outage) };
      if (running === failed) diagnosis = "starts";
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

  /** Leaves a timed-out first process running, to learn whether it answers within the start-up allowance after all. */
  function staysSilent({ child, began }: Running<Heard>): Promise<boolean> {
    slowStarter = child;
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
    const waitingOn = running;
    const child = spawn();
    child.stdout.resume();
    child.stderr.resume();
    const died = await child.endsWithin(2 * lifetime + 1000);
    child.kill();
    return died && running === waitingOn;
  }

  function reset(): void {
    running?.session.abandon();
    running = undefined;
    for (const child of children) child.kill();
  }

  return {
    window: WINDOW,
    restartable: true,
    get inOrder() {
      return loads;
    },
    // The first request goes alone, so that a target which fails on everything needs no search for the request at fault.
    capacity: () => (running?.hasAnswered && !running.unreported ? WINDOW : 1),
    send(request, reply) {
      running ??= start();
      const { unreported, session } = running;
      if (!unreported) return session.send(++id, protocol.encode(id, request), reply);
      reset();
      reply({ fault: unreported });
    },
    reset,
    async close() {
      running?.session.abandon();
      running = undefined;
      slowStarter?.kill();
      await Promise.all([...children].map((child) => child.stop()));
    },
  };
}

async function answersAtEndOfInput(child: Child): Promise<boolean> {
  let answered = false;
  child.stdout.on("data", (text: string) => {
    answered ||= /"(decisions|outcome|error|unplayable)"/.test(text);
  });
  child.stdin.end();
  await child.endsWithin(1000);
  return answered;
}

function neverStarts({ message, log = [] }: Outage): UsageError {
  const lines = [`${message} It never started: it ends even when it is sent nothing.`, ...log];
  return new UsageError(lines.join("\n  "));
}
