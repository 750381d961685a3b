// An SMS sender. A message climbs a ladder of carriers as they fail it, within fixed windows and a time to live.
import { lowest, qualifies } from "./runtime.js";

const [WINDOW, LIFETIME, ATTEMPTS] = [10000, 45000, 3];

export const summary = "An SMS sender that fails over between carriers, with fixed-window quotas and expiry.";
export const contract = {
  fields: { agent: { rank: [1, 2, 3], quota: [null, 1, 2, 0] } },
  timeline: {
    events: ["join", "leave", "fail", "cancel", "burst"],
    queue: "fifo",
    tiers: { by: "agent.rank", when: "failed" },
    rate: { limit: "agent.quota", per_ms: WINDOW, window: "any" },
    on_fail: "retry",
    attempts: { max: ATTEMPTS, owed: true, elsewhere: true, final: true },
    queue_timeout_ms: LIFETIME,
  },
};
export const bugs = {
  "failover-skips-peers": "One failure rules out the carrier's whole rank, and not only that carrier.",
  "final-error-fails-over": "A permanent error stops retries only if there is no other carrier to try.",
  "cancel-refunds-quota": "A message that is withdrawn after it was sent is taken off its carrier's count.",
  "zero-quota-unlimited": "A quota of 0 is falsy, and is taken for no quota.",
  "attempts-count-carriers": "Attempts are counted as the number of different carriers that have failed.",
};

export function build({ clock, decide, bug }) {
  const carriers = new Map();
  const messages = new Map(); // in order of arrival. `carrier` is null while a message waits
  const counts = new Map(); // "window:carrier" -> messages sent
  let timer;

  const windowNow = () => Math.floor(clock.now / WINDOW);
  const counter = ({ id }) => `${windowNow()}:${id}`;
  const count = (key, change = 0) => counts.set(key, (counts.get(key) ?? 0) + change).get(key);
  const rank = ({ attributes }) => attributes.rank;
  const quota = ({ attributes }) => (bug === "zero-quota-unlimited" ? attributes.quota || null : attributes.quota);
  const covering = ({ step }) => [...carriers.values()].filter((carrier) => qualifies(carrier, step));

  function choose(message) {
    const all = covering(message);
    const same = (a, b) => (bug === "failover-skips-peers" ? rank(a) === rank(b) : a.id === b.id);
    const untried = all.filter((carrier) => !message.failedBy.some((failed) => same(failed, carrier)));
    return lowest(untried.length > 0 ? untried : all, rank).find(
      (carrier) => count(counter(carrier)) < (quota(carrier) ?? Infinity),
    );
  }

  function bounce(id) {
    messages.delete(id);
    decide(id, null);
  }

  function flush() {
    let next = Infinity;
    for (const [id, message] of messages) {
      if (message.carrier) continue;
      if (clock.now >= message.expires) {
        bounce(id);
        continue;
      }
      message.carrier = choose(message) ?? null;
      if (message.carrier) {
        message.counter = counter(message.carrier);
        count(message.counter, 1);
        decide(id, message.carrier.id);
      } else {
        next = Math.min(next, message.expires, (windowNow() + 1) * WINDOW);
      }
    }
    clock.clear(timer);
    if (next < Infinity) timer = clock.at(next, flush);
  }

  return {
    join(carrier) {
      carriers.set(carrier.id, carrier);
      flush();
    },
    leave(id) {
      carriers.delete(id);
      for (const [key, { carrier }] of messages) if (carrier?.id === id) messages.delete(key);
      flush();
    },
    submit(step) {
      messages.set(step.id, { step, carrier: null, failedBy: [], expires: clock.now + LIFETIME });
      flush();
    },
    finish: (id) => messages.delete(id),
    fail(id, _carrier, final) {
      const message = messages.get(id);
      message.failedBy.push(message.carrier);
      message.carrier = null;
      const tried = new Set(message.failedBy.map((carrier) => carrier.id));
      const attempts = bug === "attempts-count-carriers" ? tried.size : message.failedBy.length;
      const hope = bug === "final-error-fails-over" && covering(message).some((carrier) => !tried.has(carrier.id));
      if ((final && !hope) || attempts >= ATTEMPTS) bounce(id);
      flush();
    },
    cancel(id) {
      const message = messages.get(id);
      if (bug === "cancel-refunds-quota" && message?.carrier) count(message.counter, -1);
      messages.delete(id);
      flush();
    },
  };
}
