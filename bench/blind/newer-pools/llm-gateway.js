// An LLM gateway. One pump goes through the backlog after every change, and one alarm wakes it when time matters.
import { lowest, qualifies, slotsOf } from "./runtime.js";

const [WINDOW, COOLDOWN, TIMEOUT, FAILURES, ATTEMPTS] = [60000, 20000, 30000, 2, 3];

export const summary = "An LLM gateway with backup deployments, exact rate limits, breakers, retries and timeouts.";
export const contract = {
  fields: { agent: { tier: [1, 2], rpm: [null, 1, 2] } },
  timeline: {
    events: ["join", "update", "leave", "fail", "cancel", "burst"],
    slots: true,
    queue: "fifo",
    breaker: { failures: FAILURES, cooldown_ms: COOLDOWN },
    tiers: { by: "agent.tier", when: "down" },
    rate: { limit: "agent.rpm", per_ms: WINDOW, window: "sliding" },
    on_fail: "retry",
    attempts: { max: ATTEMPTS, owed: true, final: true },
    queue_timeout_ms: TIMEOUT,
  },
};
export const bugs = {
  "retries-unmetered": "Only a request's first attempt is written to the rate limiter's log.",
  "throttled-means-down": "A primary at its rate limit counts as down, so backups get its work.",
  "no-wake-after-cooldown": "The alarm ignores breakers, so the backlog sleeps through the end of a cooldown.",
  "expiry-reads-head": "Only the head of the backlog is expired, though a retry goes there with a later deadline.",
  "window-resets-whole": "The limiter's log is emptied when its oldest entry expires.",
};

export function build({ clock, decide, bug }) {
  const deployments = new Map();
  const inFlight = new Map(); // request id -> { request, deployment }
  let backlog = [];
  let alarm;

  function underLimit(deployment) {
    const fresh = (time) => clock.now - time < WINDOW;
    if (bug === "window-resets-whole" && !deployment.log.every(fresh)) deployment.log = [];
    deployment.log = deployment.log.filter(fresh);
    return deployment.log.length < (deployment.agent.attributes.rpm ?? Infinity);
  }

  function route({ step }) {
    let up = [...deployments.values()].filter((each) => qualifies(each.agent, step) && clock.now >= each.openUntil);
    if (bug === "throttled-means-down") up = up.filter(underLimit);
    return lowest(up, ({ agent }) => agent.attributes.tier).find(
      (each) => each.active < slotsOf(each.agent) && underLimit(each),
    );
  }

  function expire() {
    const due = ({ deadline }) => deadline <= clock.now;
    if (bug === "expiry-reads-head") {
      while (backlog.length > 0 && due(backlog[0])) decide(backlog.shift().step.id, null);
      return;
    }
    for (const { step } of backlog.filter(due)) decide(step.id, null);
    backlog = backlog.filter((request) => !due(request));
  }

  function pump() {
    expire();
    backlog = backlog.filter((request) => {
      const deployment = route(request);
      if (!deployment) return true;
      deployment.active++;
      if (bug !== "retries-unmetered" || request.failures === 0) deployment.log.push(clock.now);
      inFlight.set(request.step.id, { request, deployment });
      decide(request.step.id, deployment.agent.id);
      return false;
    });
    clock.clear(alarm);
    if (backlog.length === 0) return;
    const times = backlog.map(({ deadline }) => deadline);
    for (const { log, openUntil } of deployments.values()) {
      times.push(...log.map((time) => time + WINDOW));
      if (bug !== "no-wake-after-cooldown") times.push(openUntil);
    }
    alarm = clock.at(Math.min(...times.filter((time) => time > clock.now)), pump);
  }

  function land(id) {
    const flight = inFlight.get(id);
    inFlight.delete(id);
    if (flight) flight.deployment.active--;
    return flight;
  }

  const commands = {
    join: (agent) => deployments.set(agent.id, { agent, active: 0, log: [], streak: 0, openUntil: 0 }),
    update: (agent) => Object.assign(deployments.get(agent.id), { agent }),
    leave(id) {
      deployments.delete(id);
      for (const [key, { deployment }] of inFlight) if (deployment.agent.id === id) inFlight.delete(key);
    },
    submit: (step) => backlog.push({ step, failures: 0, deadline: clock.now + TIMEOUT }),
    finish: (id) => Object.assign(land(id).deployment, { streak: 0 }),
    fail(id, _agent, final) {
      const { request, deployment } = land(id);
      // A final error is the caller's fault, and shows that the deployment answers.
      deployment.streak = final ? 0 : deployment.streak + 1;
      if (deployment.streak >= FAILURES) deployment.openUntil = clock.now + COOLDOWN;
      if (final || ++request.failures >= ATTEMPTS) decide(id, null);
      else backlog.unshift({ ...request, deadline: clock.now + TIMEOUT });
    },
    cancel(id) {
      land(id);
      backlog = backlog.filter(({ step }) => step.id !== id);
    },
  };
  const pumping =
    (command) =>
    (...args) => {
      command(...args);
      pump();
    };
  return Object.fromEntries(Object.entries(commands).map(([name, command]) => [name, pumping(command)]));
}
