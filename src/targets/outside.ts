import type { Answer } from "../scenario/decision.js";
import { blamingQueue } from "./blame.js";
import type { Link, Reply, Settings } from "./link.js";
import type { Target } from "./target.js";

const ABANDONED: Answer = { outage: { kind: "error", message: "routecheck stopped the target before it answered." } };

/** A router outside this process, as a `Target`. Every request settles, whatever happens to the link. */
export function outsideTarget(connect: (settings: Settings) => Link, timeout: number): Target {
  const settings: Settings = { timeout, warnings: new Set() };
  const link = connect(settings);
  const unsettled = new Set<(reply: Reply) => void>();
  let queue = blamingQueue(link, settings);
  /** The reply to every request from now on, once the target is closed or known never to start. */
  let final: Reply | undefined;

  function settleAll(reply: Reply): void {
    queue.stop();
    for (const settle of unsettled) settle(reply);
  }

  function end(reply: Reply): void {
    final = reply;
    settleAll(reply);
  }

  const target: Omit<Target, keyof Settings> = {
    window: link.window,
    restartable: link.restartable,
    ask(scenario) {
      const answer = new Promise<Answer>((resolve, reject) => {
        function settle(reply: Reply): void {
          if (!unsettled.delete(settle)) return;
          if ("neverStarts" in reply) {
            reject(reply.neverStarts);
            if (!final) end(reply);
          } else if ("tooBusy" in reply) {
            settings.tooBusy ??= reply.tooBusy.message;
            reject(reply.tooBusy);
          } else resolve("fault" in reply ? { outage: reply.fault } : reply);
        }
        unsettled.add(settle);
        if (final) settle(final);
        else queue.add(scenario, settle);
      });
      // A caller with many requests in flight stops at the first rejection, and never awaits the rest.
      answer.catch(() => {});
      return answer;
    },
    async restart() {
      settleAll(ABANDONED);
      link.reset();
      queue = blamingQueue(link, settings);
    },
    close() {
      end(ABANDONED);
      return link.close();
    },
  };
  return Object.assign(settings, target);
}
