// A GPU cluster that backfills. Each node has a watchdog, and a snapshot holds all but the counts of GPUs in use.
import { lowest, qualifies, slotsOf } from "./runtime.js";

const [TTL, ATTEMPTS] = [30000, 4];

export const summary = "A backfilling GPU cluster with watchdogs, retries on other nodes, and snapshots.";
export const contract = {
  fields: { step: { gpus: [1, 2, 3] } },
  timeline: {
    events: ["join", "update", "leave", "fail", "cancel", "burst", "restart"],
    slots: [1, 2, 4],
    queue: "fifo",
    size: "step.gpus",
    on_leave: "requeue",
    heartbeat: { ttl_ms: TTL },
    on_silence: "requeue",
    on_fail: "retry",
    attempts: { max: ATTEMPTS, owed: true, elsewhere: true },
  },
};
export const bugs = {
  "late-result-frees-twice": "A result for an evicted job frees GPUs that the eviction has already freed.",
  "update-clears-usage": "A node that registers again is taken to be empty.",
  "restore-counts-jobs": "After a restart each running job is counted as one GPU.",
  "avoids-last-node-only": "A retry avoids only the node of the latest failure.",
  "watchdogs-not-restored": "After a restart a node has no watchdog until its next heartbeat.",
};

const gpus = (job) => job.step.attributes.gpus;

class Cluster {
  nodes = new Map();
  jobs = new Map(); // in order of arrival. `node` is null while a job waits

  constructor(host, snapshot = { nodes: [], jobs: [] }) {
    Object.assign(this, host);
    for (const { agent, seen, lost } of snapshot.nodes) {
      const node = { agent, seen, lost, used: 0 };
      this.nodes.set(agent.id, node);
      if (!lost && this.bug !== "watchdogs-not-restored") this.watch(node);
    }
    for (const job of snapshot.jobs) {
      this.jobs.set(job.step.id, job);
      if (job.node !== null) this.nodes.get(job.node).used += this.bug === "restore-counts-jobs" ? 1 : gpus(job);
    }
  }

  save() {
    const nodes = [...this.nodes.values()].map(({ agent, seen, lost }) => ({ agent, seen, lost }));
    return { nodes, jobs: [...this.jobs.values()] };
  }

  watch(node) {
    this.clock.clear(node.watchdog);
    node.watchdog = this.clock.at(node.seen + TTL + 1, () => {
      node.lost = true;
      this.evict(node);
      this.place();
    });
  }

  evict({ agent }) {
    for (const job of this.jobs.values()) if (job.node === agent.id) this.release(job);
  }

  release(job) {
    if (job.node !== null) this.nodes.get(job.node).used -= gpus(job);
    job.node = null;
  }

  join(agent) {
    this.nodes.set(agent.id, { agent, used: 0 });
    this.heartbeat(agent.id);
  }

  heartbeat(id) {
    this.watch(Object.assign(this.nodes.get(id), { seen: this.clock.now, lost: false }));
    this.place();
  }

  update(agent) {
    const node = Object.assign(this.nodes.get(agent.id), { agent });
    if (this.bug === "update-clears-usage") node.used = 0;
    this.place();
  }

  leave(id) {
    const node = this.nodes.get(id);
    this.clock.clear(node.watchdog);
    this.evict(node);
    this.nodes.delete(id);
    this.place();
  }

  submit(step) {
    this.jobs.set(step.id, { step, node: null, failedOn: [] });
    this.place();
  }

  /** The job that a result is for, or nothing if the job has been evicted since. */
  accept(id, node) {
    const job = this.jobs.get(id);
    if (job?.node === node) return job;
    if (job && this.bug === "late-result-frees-twice") this.nodes.get(node).used -= gpus(job);
    return undefined;
  }

  finish(id, node) {
    if (this.accept(id, node)) this.cancel(id);
  }

  fail(id, node) {
    const job = this.accept(id, node);
    if (!job) return;
    this.release(job);
    if (job.failedOn.push(node) >= ATTEMPTS) {
      this.jobs.delete(id);
      this.decide(id, null);
    }
    this.place();
  }

  cancel(id) {
    if (this.jobs.has(id)) this.release(this.jobs.get(id));
    this.jobs.delete(id);
    this.place();
  }

  place() {
    const free = ({ agent, used }) => slotsOf(agent) - used;
    // The clock is read too, as several watchdogs may be due at one moment.
    const live = [...this.nodes.values()].filter(({ seen }) => this.clock.now - seen <= TTL);
    for (const job of this.jobs.values()) {
      if (job.node !== null) continue;
      const fitting = live.filter((node) => qualifies(node.agent, job.step) && free(node) >= gpus(job));
      const avoid = this.bug === "avoids-last-node-only" ? job.failedOn.slice(-1) : job.failedOn;
      const untried = fitting.filter(({ agent }) => !avoid.includes(agent.id));
      const [node] = lowest(untried.length > 0 ? untried : fitting, free); // best fit
      if (!node) continue;
      node.used += gpus(job);
      job.node = node.agent.id;
      this.decide(job.step.id, job.node);
    }
  }
}

export const build = (host, snapshot) => new Cluster(host, snapshot);
