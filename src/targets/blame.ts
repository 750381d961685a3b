import type { Answer, Outage } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { Link, Reply, Settings } from "./link.js";

interface Job {
  scenario: Scenario;
  serial: number;
  /** Only the first call counts. */
  settle(reply: Reply): void;
}

type Suspect = Job & { fault: Outage };

interface Queue {
  add(scenario: Scenario, settle: (reply: Reply) => void): void;
  /** Sends nothing more. */
  stop(): void;
}

/**
 * A target may hang on one request and go on answering others, which would hide the hang. So once this many later
 * requests have been sent, no more go out, the target falls silent, and the link times out.
 */
const MOST_OVERTAKING = 128;

/** Keeps a link full. When several requests fail together, it asks each again alone, to find the one at fault. */
export function blamingQueue(link: Link, settings: Settings): Queue {
  const waiting: Job[] = [];
  const flying = new Set<Job>();
  let suspects: Suspect[] = [];
  let serial = 0;
  let ceiling = link.window;
  let busy = false;
  let stopped = false;

  // Deferred, because a link reports all the requests of one failure in a row, and nothing may be sent in between.
  function advanceSoon(): void {
    if (busy) return;
    busy = true;
    queueMicrotask(advance);
  }

  async function advance(): Promise<void> {
    if (suspects.length > 0 && flying.size === 0) {
      await blame(suspects.sort((a, b) => a.serial - b.serial));
      suspects = [];
    }
    busy = false;
    while (waiting[0] && hasRoomFor(waiting[0])) launch(waiting.shift() as Job);
  }

  function hasRoomFor(job: Job): boolean {
    if (stopped || suspects.length > 0 || flying.size >= Math.min(ceiling, link.capacity())) return false;
    const [oldest = job] = flying;
    return job.serial - oldest.serial < MOST_OVERTAKING;
  }

  function launch(job: Job): void {
    flying.add(job);
    link.send(job.scenario, (reply) => {
      flying.delete(job);
      if ("fault" in reply) suspects.push({ ...job, fault: reply.fault });
      else job.settle(reply);
      advanceSoon();
    });
  }

  function askAlone({ scenario }: Job): Promise<Reply> {
    return new Promise((resolve) => stopped || link.send(scenario, resolve));
  }

  async function blame([oldest, ...others]: Suspect[]): Promise<void> {
    if (!oldest) return;
    const outage: Answer = { outage: oldest.fault };
    if (others.length === 0) return oldest.settle(outage);

    const ownReply = link.inOrder && oldest.fault.kind === "timeout" ? { fault: oldest.fault } : await askAlone(oldest);
    let found = "fault" in ownReply || "tooBusy" in ownReply;
    if (found) oldest.settle(ownReply);
    const began = performance.now();
    for (const suspect of others) {
      const reply = await askAlone(suspect);
      if ("fault" in reply || "tooBusy" in reply) {
        found = true;
        oldest.settle(ownReply);
      }
      suspect.settle(reply);
    }
    if (found) return;

    // Every request passed alone. If they were slow, the target timed out only because it worked on all of them at
    // once. That is no hang, so it gets fewer at a time from now on.
    const crowded = oldest.fault.kind === "timeout" && performance.now() - began >= settings.timeout / 2;
    if (crowded) ceiling = Math.ceil(others.length / 8);
    oldest.settle(crowded ? ownReply : outage);
  }

  return {
    add(scenario, settle) {
      waiting.push({ scenario, serial: serial++, settle });
      advanceSoon();
    },
    stop() {
      stopped = true;
    },
  };
}
