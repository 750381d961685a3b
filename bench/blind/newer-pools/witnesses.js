// For each bug: the invariant that it breaks, the agents, the steps that are not plain, and the events.

const BUILT_IN = ["slots", "capabilities", "required_capabilities", "session", "after"];

/** Builds an agent or a step. An own field that is not given takes its first listed value. */
function entity(base, given = {}, fields = {}) {
  const attributes = Object.fromEntries(Object.entries(fields).map(([name, values]) => [name, values[0]]));
  for (const [name, value] of Object.entries(given)) (BUILT_IN.includes(name) ? base : attributes)[name] = value;
  return { ...base, attributes };
}

/** Turns an entry of `witnesses` into a scenario. */
export function toScenario({ fields = {} }, [, members, special, script]) {
  const agent = (id) => entity({ id, capabilities: [], routable: true }, members[id], fields.agent);
  const events = script.split(", ").map((text) => {
    const [type, what, flag] = text.split(" ");
    if (type === "restart") return { type };
    if (type === "wait") return { type, ms: Number(what) };
    if (type === "update") return { type, agent: agent(what) };
    if (type === "leave" || type === "heartbeat") return { type, agent: what };
    return flag === "final" ? { type, step: what, final: true } : { type, step: what };
  });
  const steps = events
    .filter(({ type }) => type === "submit")
    .map(({ step: id }) => entity({ id, required_capabilities: [] }, special[id], fields.step));
  return { agents: Object.keys(members).map(agent), steps, events };
}

const submit = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => `submit s${from + n}`).join(", ");
const [one, two, four] = [{ slots: 1 }, { slots: 2 }, { slots: 4 }];
const after = (...ids) => ({ after: ids });
const u = { session: "u1" };

export const witnesses = {
  "llm-gateway": {
    "retries-unmetered": ["within-rate", { a: { rpm: 2 } }, {}, "submit s1, fail s1, submit s2"],
    "throttled-means-down": ["tier-order", { a: { rpm: 1 }, b: { tier: 2 } }, {}, submit(1, 2)],
    "no-wake-after-cooldown": ["no-idle-wait", { a: {} }, {}, "submit s1, fail s1, fail s1, submit s2, wait 25000"],
    "expiry-reads-head": ["queue-timeout", { a: { rpm: 1 } }, {}, `${submit(1, 2)}, wait 20000, fail s1, wait 10001`],
    "window-resets-whole": [
      "within-rate",
      { a: { rpm: 2 } },
      {},
      `submit s1, wait 59000, submit s2, wait 1001, ${submit(3, 4)}`,
    ],
  },
  "ci-scheduler": {
    "cancel-frees-one-core": [
      "no-idle-wait",
      { a: two },
      { s1: { cores: 2 }, s2: { cores: 2 } },
      `${submit(1, 2)}, cancel s1`,
    ],
    "any-need-suffices": ["dependencies-first", { a: four }, { s3: after("s1", "s2") }, `${submit(1, 3)}, finish s1`],
    "cancelled-need-passes": ["dependencies-first", { a: one }, { s2: after("s1") }, `${submit(1, 2)}, cancel s1`],
    "oversize-holds-line": ["no-idle-wait", { a: two }, { s1: { cores: 4 } }, submit(1, 2)],
    "requeue-loses-priority": [
      "priority-first",
      { a: one, b: one },
      { s2: { priority: 2 }, s3: { priority: 1 } },
      `${submit(1, 3)}, leave b, finish s1`,
    ],
  },
  "job-queue": {
    "failures-not-stored": [
      "attempts-capped",
      { a: {} },
      {},
      "submit s1, wait 500, fail s1, wait 500, restart, fail s1, wait 500",
    ],
    "sequence-restarts": [
      "first-come",
      { a: one },
      {},
      `${submit(1, 2)}, wait 500, restart, heartbeat a, submit s3, finish s1, wait 500`,
    ],
    // Under `heartbeat`, members are in doubt after a restart until they next report, and that command wakes the
    // poller. So what shows is a lease that was never reaped: the silent worker's job is not given again.
    "poller-not-resumed": [
      "no-idle-wait",
      { a: {} },
      {},
      "submit s1, wait 500, restart, wait 20000, heartbeat a, wait 2000",
    ],
    "lease-never-renewed": ["given-once", { a: {} }, {}, "submit s1, wait 6000, heartbeat a, wait 6000"],
    "one-attempt-too-many": [
      "attempts-capped",
      { a: {} },
      {},
      "submit s1, wait 500, fail s1, wait 500, fail s1, wait 500",
    ],
  },
  "workflow-engine": {
    "compaction-forgets-done": [
      "no-idle-wait",
      { a: {} },
      { s2: after("s1") },
      "submit s1, finish s1, restart, submit s2",
    ],
    "final-flag-not-journalled": ["attempts-capped", { a: {} }, {}, "submit s1, fail s1 final, restart, wait 1000"],
    "cancel-misses-backoff": ["given-once", { a: {} }, {}, "submit s1, fail s1, cancel s1, wait 1000"],
    // A dependant may be refused while its dependency's retry could be, so here the retry finishes first.
    "retry-aborts-dependants": [
      "no-false-refusal",
      { a: {} },
      { s2: after("s1") },
      "submit s1, fail s1, wait 1000, finish s1, submit s2",
    ],
    "replay-skips-departures": ["current-fleet", { a: {}, b: {} }, {}, "leave a, restart, submit s1"],
  },
  "support-desk": {
    "remembers-first-operator": [
      "sticky-session",
      { a: one, b: one },
      { s1: u, s2: u, s3: u },
      `${submit(1, 2)}, finish s1, finish s2, submit s3`,
    ],
    "timer-survives-pickup": ["given-once", { a: one }, {}, "submit s1, wait 120001"],
    "regulars-skip-language": [
      "speaks-the-language",
      { a: two },
      { s1: u, s2: { ...u, language: "de" } },
      submit(1, 2),
    ],
    "requeue-without-timer": ["queue-timeout", { a: one, b: one }, {}, `${submit(1, 2)}, leave a, wait 120001`],
    "lane-head-blocks": ["no-idle-wait", { a: one }, { s1: { language: "de" } }, submit(1, 2)],
  },
  "edge-balancer": {
    "draws-with-replacement": ["preferred-winner", { a: {}, b: {} }, {}, submit(1, 12)],
    "bucket-has-no-cap": ["within-rate", { a: { rps: 2 } }, {}, `wait 5000, ${submit(1, 3)}`],
    "failure-leaks-connection": ["no-false-refusal", { a: one }, {}, "submit s1, fail s1, submit s2"],
    "zone-compared-after-draw": ["tier-order", { a: {}, b: { zone: 2 }, c: { zone: 2 } }, {}, submit(1, 12)],
    "heartbeat-refills-bucket": ["within-rate", { a: { rps: 2 } }, {}, `${submit(1, 2)}, heartbeat a, submit s3`],
  },
  "gpu-cluster": {
    "late-result-frees-twice": [
      "within-slots",
      { a: one },
      {},
      "submit s1, wait 30002, finish s1, heartbeat a, submit s2",
    ],
    "update-clears-usage": ["within-slots", { a: one }, {}, `${submit(1, 2)}, update a`],
    "restore-counts-jobs": ["within-slots", { a: two }, { s1: { gpus: 2 } }, "submit s1, restart, submit s2"],
    "avoids-last-node-only": ["retry-elsewhere", { a: one, b: one, c: one }, {}, "submit s1, fail s1, fail s1"],
    "watchdogs-not-restored": ["no-idle-wait", { a: one, b: one }, {}, "submit s1, restart, wait 31000, heartbeat b"],
  },
  "sms-sender": {
    "failover-skips-peers": ["tier-order", { a: {}, b: {}, c: { rank: 2 } }, {}, "submit s1, fail s1"],
    "final-error-fails-over": ["attempts-capped", { a: {}, b: {} }, {}, "submit s1, fail s1 final"],
    "cancel-refunds-quota": ["within-rate", { a: { quota: 1 } }, {}, "submit s1, cancel s1, submit s2"],
    "zero-quota-unlimited": ["within-rate", { a: { quota: 0 } }, {}, "submit s1"],
    "attempts-count-carriers": ["attempts-capped", { a: {} }, {}, "submit s1, fail s1, fail s1, fail s1"],
  },
};
