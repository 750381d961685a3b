// A job queue on two stored tables. Commands only write rows. A poller reaps dead workers, and live ones claim jobs.
import { qualifies, slotsOf } from "./runtime.js";

const [POLL, TTL, ATTEMPTS] = [500, 10000, 2];

export const summary = "A polling job queue on stored tables, with priorities, leases, capped retries and restarts.";
export const contract = {
  fields: { step: { priority: [0, 1] } },
  timeline: {
    events: ["join", "update", "leave", "fail", "cancel", "burst", "restart"],
    slots: true,
    queue: "fifo",
    patience_ms: 2 * POLL,
    on_leave: "requeue",
    heartbeat: { ttl_ms: TTL },
    on_silence: "requeue",
    priority: "step.priority",
    on_fail: "retry",
    attempts: { max: ATTEMPTS, owed: true },
  },
};
export const bugs = {
  "failures-not-stored": "A job's count of failures is not among the stored columns.",
  "sequence-restarts": "The sequence that orders jobs starts from zero after a restart.",
  "poller-not-resumed": "A restarted queue does not poll until a command arrives.",
  "lease-never-renewed": "A lease runs from the claim, and heartbeats do not extend it.",
  "one-attempt-too-many": "The cap on attempts is read as a cap on retries.",
};

export function build({ clock, decide, bug }, stored) {
  const db = stored ?? { sequence: 0, workers: [], jobs: [] };
  if (bug === "sequence-restarts") db.sequence = 0;
  // biome-ignore lint/correctness/noUnusedVariables: `??=` reads it
  let timer = null;

  const worker = (id) => db.workers.find(({ agent }) => agent.id === id);
  const heldBy = (id) => db.jobs.filter(({ owner }) => owner === id);
  const held = (id, owner) => heldBy(owner).find(({ step }) => step.id === id);
  const alive = ({ seen }) => clock.now - seen <= TTL;
  const remove = (id) => (db.jobs = db.jobs.filter(({ step }) => step.id !== id));

  function wake() {
    timer ??= clock.at((Math.floor(clock.now / POLL) + 1) * POLL, poll);
  }

  function poll() {
    timer = null;
    for (const job of db.jobs.filter(({ owner }) => owner !== null)) {
      const lapsed = bug === "lease-never-renewed" && clock.now - job.claimed > TTL;
      if (lapsed || !alive(worker(job.owner))) job.owner = null;
    }
    const order = db.jobs.toSorted((a, b) => b.step.attributes.priority - a.step.attributes.priority || a.n - b.n);
    for (const { agent } of db.workers.filter(alive)) {
      while (heldBy(agent.id).length < slotsOf(agent)) {
        const job = order.find(({ owner, step }) => owner === null && qualifies(agent, step));
        if (!job) break;
        Object.assign(job, { owner: agent.id, claimed: clock.now });
        decide(job.step.id, agent.id);
      }
    }
    // With no lease out, nothing can change until the next command.
    if (db.jobs.some(({ owner }) => owner !== null)) wake();
  }

  const write =
    (command) =>
    (...args) => {
      command(...args);
      wake();
    };

  if (stored && bug !== "poller-not-resumed") wake();
  return {
    join: write((agent) => db.workers.push({ agent, seen: clock.now })),
    update: write((agent) => (worker(agent.id).agent = agent)),
    heartbeat: write((id) => (worker(id).seen = clock.now)),
    leave: write((id) => {
      for (const job of heldBy(id)) job.owner = null;
      db.workers = db.workers.filter(({ agent }) => agent.id !== id);
    }),
    submit: write((step) => db.jobs.push({ step, n: db.sequence++, owner: null, failures: 0 })),
    // A result from a worker that has lost the lease is ignored.
    finish: write((id, owner) => held(id, owner) && remove(id)),
    fail: write((id, owner) => {
      const job = held(id, owner);
      if (!job) return;
      job.owner = null;
      if (++job.failures < ATTEMPTS + (bug === "one-attempt-too-many" ? 1 : 0)) return;
      remove(id);
      decide(id, null);
    }),
    cancel: write(remove),
    save: () => (bug === "failures-not-stored" ? { ...db, jobs: db.jobs.map((job) => ({ ...job, failures: 0 })) } : db),
  };
}
