// An event-sourced workflow engine. Every change is a record in a journal, and a restart replays the journal.
import { qualifies, slotsOf } from "./runtime.js";

const [ATTEMPTS, BACKOFF] = [3, 1000];

export const summary = "An event-sourced workflow engine with dependencies, retries that back off, and restarts.";
export const contract = {
  timeline: {
    events: ["join", "update", "leave", "fail", "cancel", "burst", "restart"],
    slots: true,
    queue: "any",
    on_leave: "requeue",
    dependencies: true,
    on_fail: "retry",
    attempts: { max: ATTEMPTS, final: true },
  },
};
export const bugs = {
  "compaction-forgets-done": "Saving drops the records of completed tasks, which later tasks may depend on.",
  "final-flag-not-journalled": "A final failure ends the task only in memory, so a replay retries it.",
  "cancel-misses-backoff": "A task that is backing off cannot be cancelled, and comes back.",
  "retry-aborts-dependants": "A task that has ever failed aborts its dependants, even if a retry succeeds.",
  "replay-skips-departures": "A worker's departure is applied but not journalled, so a restart brings it back.",
};

export function build({ clock, decide, bug }, stored = []) {
  const journal = [];
  const workers = new Map();
  const tasks = new Map(); // a task is open, running, done or dead

  const reducers = {
    registered: ({ agent }) => workers.set(agent.id, agent),
    departed({ worker }) {
      workers.delete(worker);
      for (const task of tasks.values()) if (task.state === "running" && task.worker === worker) task.state = "open";
    },
    created: ({ id, step }) => tasks.set(id, { step, state: "open", failures: 0, notBefore: 0 }),
    started: ({ id, worker }) => Object.assign(tasks.get(id), { state: "running", worker }),
    completed: ({ id }) => (tasks.get(id).state = "done"),
    aborted: ({ id }) => (tasks.get(id).state = "dead"),
    failed({ id, at, final }) {
      const task = tasks.get(id);
      task.notBefore = at + BACKOFF * 2 ** task.failures++;
      task.state = final || task.failures >= ATTEMPTS ? "dead" : "open";
      if (task.state === "open") clock.at(task.notBefore, advance);
    },
  };

  function record(entry) {
    reducers[entry.type](entry);
    if (bug === "replay-skips-departures" && entry.type === "departed") return;
    journal.push(bug === "final-flag-not-journalled" ? { ...entry, final: undefined } : entry);
  }

  const load = (id) => [...tasks.values()].filter(({ state, worker }) => state === "running" && worker === id).length;
  const doomed = (task) => task?.state === "dead" || (bug === "retry-aborts-dependants" && task?.failures > 0);

  function advance() {
    for (const [id, { step, state, notBefore }] of tasks) {
      if (state !== "open" || clock.now < notBefore) continue;
      const parents = (step.after ?? []).map((parent) => tasks.get(parent));
      if (parents.some(doomed)) {
        record({ type: "aborted", id });
        decide(id, null);
      } else if (parents.every((parent) => parent?.state === "done")) {
        const worker = [...workers.values()].find((each) => qualifies(each, step) && load(each.id) < slotsOf(each));
        if (!worker) continue;
        record({ type: "started", id, worker: worker.id });
        decide(id, worker.id);
      }
    }
  }

  function commit(entry) {
    record(entry);
    advance();
  }

  stored.forEach(record);
  advance();
  return {
    join: (agent) => commit({ type: "registered", agent }),
    update: (agent) => commit({ type: "registered", agent }),
    leave: (worker) => commit({ type: "departed", worker }),
    submit: (step) => commit({ type: "created", id: step.id, step }),
    finish: (id) => commit({ type: "completed", id }),
    fail: (id, _worker, final) => commit({ type: "failed", id, at: clock.now, final }),
    cancel(id) {
      const task = tasks.get(id);
      if (task?.state !== "open" && task?.state !== "running") return;
      if (bug === "cancel-misses-backoff" && clock.now < task.notBefore) return;
      commit({ type: "aborted", id });
    },
    save: () => journal.filter(({ id }) => bug !== "compaction-forgets-done" || tasks.get(id)?.state !== "done"),
  };
}
