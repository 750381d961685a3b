// A CI scheduler. Jobs are state machines, runners count their cores, and a large job holds the line until it fits.
import { qualifies, slotsOf } from "./runtime.js";

export const summary = "A CI scheduler with job sizes, priorities and `needs`, which holds the queue for large jobs.";
export const contract = {
  fields: { step: { cores: [1, 2, 4], priority: [0, 1, 2] } },
  timeline: {
    events: ["join", "update", "leave", "fail", "cancel", "burst"],
    slots: [1, 2, 4],
    queue: "fifo",
    on_leave: "requeue",
    size: "step.cores",
    priority: "step.priority",
    dependencies: true,
  },
};
export const bugs = {
  "cancel-frees-one-core": "Cancelling a running job gives back one core, whatever its size.",
  "any-need-suffices": "A job is released by the first of its needs to pass.",
  "cancelled-need-passes": "A need counts as met when it is over and has not failed, which includes cancelled.",
  "oversize-holds-line": "The line is held for a job that no runner could ever fit.",
  "requeue-loses-priority": "A job from a lost runner is queued again at the default priority.",
};

class Scheduler {
  runners = new Map();
  jobs = new Map(); // in order of arrival. A job is pending, running, passed, failed, cancelled or skipped

  constructor({ decide, bug }) {
    Object.assign(this, { decide, bug });
  }

  join(agent) {
    this.runners.set(agent.id, { agent, used: 0 });
    this.schedule();
  }

  update(agent) {
    this.runners.get(agent.id).agent = agent;
    this.schedule();
  }

  leave(id) {
    const runner = this.runners.get(id);
    this.runners.delete(id);
    for (const job of this.jobs.values()) {
      if (job.state !== "running" || job.runner !== runner) continue;
      job.state = "pending";
      if (this.bug === "requeue-loses-priority") job.priority = 0;
    }
    this.schedule();
  }

  submit(step) {
    const { cores, priority } = step.attributes;
    this.jobs.set(step.id, { step, cores, priority, state: "pending" });
    this.schedule();
  }

  finish(id) {
    this.close(id, "passed");
  }

  fail(id) {
    this.close(id, "failed");
  }

  cancel(id) {
    this.close(id, "cancelled");
  }

  close(id, state) {
    const job = this.jobs.get(id);
    if (job?.state !== "running" && job?.state !== "pending") return;
    const cores = this.bug === "cancel-frees-one-core" && state === "cancelled" ? 1 : job.cores;
    if (job.state === "running") job.runner.used -= cores;
    job.state = state;
    this.schedule();
  }

  /** The pending jobs whose needs are met. Needs arrive first, so one pass skips whole chains. */
  ready() {
    const met = (state) => state === "passed" || (this.bug === "cancelled-need-passes" && state === "cancelled");
    const ready = [];
    for (const job of this.jobs.values()) {
      if (job.state !== "pending") continue;
      const needs = (job.step.after ?? []).map((id) => this.jobs.get(id).state);
      if (needs.every(met) || (this.bug === "any-need-suffices" && needs.some(met))) {
        ready.push(job);
      } else if (needs.some((state) => !met(state) && state !== "pending" && state !== "running")) {
        job.state = "skipped";
        this.decide(job.step.id, null);
      }
    }
    return ready.sort((a, b) => b.priority - a.priority);
  }

  schedule() {
    const free = ({ agent, used }) => slotsOf(agent) - used;
    for (const job of this.ready()) {
      const matching = [...this.runners.values()].filter(({ agent }) => qualifies(agent, job.step));
      const runner = matching.find((each) => free(each) >= job.cores);
      if (runner) {
        runner.used += job.cores;
        Object.assign(job, { state: "running", runner });
        this.decide(job.step.id, runner.agent.id);
      } else if (matching.some(({ agent }) => slotsOf(agent) >= job.cores || this.bug === "oversize-holds-line")) {
        return; // Smaller jobs would starve this one.
      }
    }
  }
}

export const build = (host) => new Scheduler(host);
