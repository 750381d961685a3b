import { seededRandom } from "../../../../src/scenario/random.js";
import { drive, hasRoom, lowest, roster, served, suits } from "./drive.js";

const EVENTS = ["join", "leave", "update", "fail", "cancel", "burst", "restart"];
const MINUTE = 60_000;
const AGENT_FIELDS = { tier: [1, 2, 3], rpm: [null, 1, 2, 3, 0] };
const rate = (window) => ({ limit: "agent.rpm", per_ms: MINUTE, window });
const tiers = (when) => ({ by: "agent.tier", when });

const tierOf = ({ agent }) => agent.attributes.tier;
const rpmOf = ({ agent }) => agent.attributes.rpm ?? Number.POSITIVE_INFINITY;
const firstTier = (members) => members.filter((one) => tierOf(one) === Math.min(...members.map(tierOf)));

/** A queue that is served after every event, and at whatever other times `settle` is called. */
function queueing(fleet, pick, give = fleet.give) {
  const queue = {
    steps: [],
    submit: (step) => queue.steps.push(step),
    cancel(step) {
      queue.steps = queue.steps.filter((one) => one !== step);
    },
    settle() {
      queue.steps = served(queue.steps, give, pick);
    },
  };
  return queue;
}

/**
 * A proxy with a sliding log for each id, which outlives a leave and a restart. It keeps to the first tier with a live
 * member, even one that has no slots. A new process waits to hear from each agent.
 */
export const slidingLog = {
  contract: {
    fields: { agent: AGENT_FIELDS },
    timeline: { events: EVENTS, slots: true, heartbeat: {}, rate: rate("sliding"), tiers: tiers("down") },
  },
  route: drive((world) => {
    const fleet = roster(world, () => ({ seen: world.now }));
    const log = [];
    const used = ({ id }) => log.filter((entry) => entry.id === id && world.now - entry.at <= MINUTE).length;
    return {
      ...fleet,
      heartbeat: (id) => Object.assign(fleet.members.get(id), { seen: world.now }),
      restart: () => fleet.all().map((one) => Object.assign(one, { seen: Number.NEGATIVE_INFINITY })),
      submit(step) {
        const live = fleet.all().filter((one) => suits(one, step) && world.now - one.seen < 30_000);
        const member = firstTier(live).find((one) => hasRoom(one) && used(one) < rpmOf(one));
        if (member) log.push({ id: member.id, at: world.now });
        fleet.give(step, member);
      },
    };
  }),
};

/** Counts that a timer clears every minute, and so does a restart or an update. The overflow goes to the next tier. */
export const fixedWindows = {
  contract: {
    fields: { agent: AGENT_FIELDS },
    prefer: ["-agent.load"],
    timeline: { events: EVENTS, slots: true, queue: "fifo", rate: rate("any"), tiers: tiers("busy") },
  },
  route: drive((world) => {
    const fleet = roster(world, () => ({ count: 0 }));
    const isFree = (one) => hasRoom(one) && one.count < rpmOf(one);
    const queue = queueing(
      fleet,
      (step) =>
        lowest(firstTier(fleet.all().filter((one) => suits(one, step) && isFree(one))), ({ jobs }) => jobs.size),
      (step, member) => fleet.give(step, Object.assign(member, { count: member.count + 1 })),
    );
    const clear = () => fleet.all().map((one) => Object.assign(one, { count: 0 }));
    world.after(17_000, () => {
      clear();
      queue.settle();
      world.every(MINUTE, () => clear() && queue.settle());
    });
    return { ...fleet, ...queue, update: (agent) => Object.assign(fleet.update(agent), { count: 0 }), restart: clear };
  }),
};

/** Token buckets behind a queue that is polled. A bucket keeps its tokens when the limit changes, and a restart empties it. */
export const tokenBuckets = {
  contract: {
    fields: { agent: { rpm: [2, 1, 5, null] } },
    timeline: { events: EVENTS, queue: "fifo", patience_ms: 5000, on_leave: "requeue", rate: rate("any") },
  },
  route: drive((world) => {
    // A token is a minute's worth of these units, so that no rounding creeps in.
    const fleet = roster(world, (agent) => ({ units: rpmOf({ agent }) * MINUTE, at: world.now }));
    function refilled(one) {
      const rpm = rpmOf(one);
      const units = Number.isFinite(rpm) ? Math.min(rpm * MINUTE, one.units + (world.now - one.at) * rpm) : rpm;
      return Object.assign(one, { units, at: world.now });
    }
    const queue = queueing(
      fleet,
      (step) => fleet.all().find((one) => suits(one, step) && refilled(one).units >= MINUTE),
      (step, member) => fleet.give(step, Object.assign(member, { units: member.units - MINUTE })),
    );
    world.every(5000, queue.settle);
    return {
      ...fleet,
      ...queue,
      settle: undefined,
      update: (agent) => refilled(fleet.members.get(agent.id)) && fleet.update(agent),
      leave: (id, lost) => fleet.leave(id) && queue.steps.push(...lost),
      restart: () => fleet.all().map((one) => Object.assign(one, { units: 0, at: world.now })),
    };
  }),
};

/** A gateway's chain of fallbacks. A step tries each member of a tier once, then the next tier, and two failures cool one down. */
export const fallbackChain = {
  contract: {
    fields: { agent: { tier: AGENT_FIELDS.tier } },
    timeline: {
      events: EVENTS,
      slots: true,
      queue: "any",
      on_fail: "retry",
      breaker: { failures: 2, cooldown_ms: 5000 },
      tiers: tiers("failed"),
    },
  },
  route: drive((world) => {
    const fleet = roster(world, () => ({ failures: 0, coolUntil: 0, tried: new Set() }));
    const isLeft = (one, step) => suits(one, step) && world.now >= one.coolUntil && !one.tried.has(step);
    const queue = queueing(fleet, (step) => firstTier(fleet.all().filter((one) => isLeft(one, step))).find(hasRoom));
    const coolDown = (one) => {
      Object.assign(one, { failures: 0, coolUntil: world.now + 5000 });
      world.after(5000, queue.settle);
    };
    return {
      ...fleet,
      ...queue,
      end(step, outcome) {
        const member = fleet.end(step);
        if (outcome === "finish") member.failures = 0;
        if (outcome !== "fail") return;
        member.tried.add(step);
        queue.steps.unshift(step);
        if (++member.failures >= 2) coolDown(member);
      },
      restart: () => fleet.all().map((one) => world.now < one.coolUntil && coolDown(one)),
    };
  }),
};

const CORES = { step: { cores: [1, 2, 3] } };
const coresOf = (step) => step.attributes.cores;
const slotsOf = ({ agent }) => agent.slots ?? Number.POSITIVE_INFINITY;
const freeCores = (one) => slotsOf(one) - [...one.jobs].reduce((sum, step) => sum + coresOf(step), 0);

/** A batch scheduler that stops at the first step for which no node of the first tier has room yet. */
export const holdsTheQueue = {
  contract: {
    fields: { ...CORES, agent: { tier: [1, 2] } },
    timeline: {
      events: EVENTS,
      slots: true,
      queue: "fifo",
      on_leave: "requeue",
      size: "step.cores",
      tiers: tiers("down"),
    },
  },
  route: drive((world) => {
    const fleet = roster(world);
    let isHeld = false;
    const queue = queueing(fleet, (step) => {
      if (isHeld) return undefined;
      const nodes = firstTier(fleet.all().filter((one) => suits(one, step) && slotsOf(one) >= coresOf(step)));
      const member = nodes.find((one) => freeCores(one) >= coresOf(step));
      isHeld = !member && nodes.length > 0;
      return member;
    });
    return {
      ...fleet,
      ...queue,
      leave: (id, lost) => fleet.leave(id) && queue.steps.push(...lost),
      settle() {
        isHeld = false;
        queue.settle();
      },
    };
  }),
};

/** Reserves one node for each step that does not fit, and lets later steps fill the others, even those of the next tier. */
export const reserving = {
  contract: {
    fields: { ...CORES, agent: { tier: [1, 2] } },
    timeline: { events: EVENTS, slots: [2, 3, 4], queue: "fifo", size: "step.cores", tiers: tiers("busy") },
  },
  route: drive((world) => {
    const fleet = roster(world);
    const reserved = new Set();
    const queue = queueing(fleet, (step) => {
      const nodes = fleet
        .all()
        .filter((one) => suits(one, step) && slotsOf(one) >= coresOf(step) && !reserved.has(one));
      const member = lowest(firstTier(nodes.filter((one) => freeCores(one) >= coresOf(step))), freeCores);
      if (!member) reserved.add(nodes[0]);
      return member;
    });
    return {
      ...fleet,
      ...queue,
      settle() {
        reserved.clear();
        queue.settle();
      },
    };
  }),
};

/** Lets any step that fits go ahead, the largest first. */
export const backfilling = {
  contract: { fields: CORES, timeline: { events: EVENTS, slots: true, queue: "any", size: "step.cores" } },
  route: drive((world) => {
    const fleet = roster(world);
    const queue = queueing(fleet, (step) =>
      fleet.all().find((one) => suits(one, step) && freeCores(one) >= coresOf(step)),
    );
    return {
      ...fleet,
      ...queue,
      settle() {
        queue.steps.sort((a, b) => coresOf(b) - coresOf(a));
        queue.settle();
      },
    };
  }),
};

/**
 * Draws two of the agents with the tags, full or not, and takes the less busy that has room. A session stays with its last
 * agent until a restart forgets it.
 */
export const twoChoices = {
  contract: { prefer: ["-agent.load"], prefer_among: 2, timeline: { events: EVENTS, slots: true, sessions: "latest" } },
  route: drive((world) => {
    const chance = seededRandom(9);
    const [fleet, last] = [roster(world), new Map()];
    return {
      ...fleet,
      restart: () => last.clear(),
      submit(step) {
        const left = fleet.all().filter((one) => suits(one, step));
        let member = left.find((one) => one === last.get(step.session) && hasRoom(one));
        while (!member && left.length > 0) {
          const drawn = [0, 1].flatMap(() => left.splice(Math.floor(chance() * left.length), 1));
          member = lowest(drawn.filter(hasRoom), ({ jobs }) => jobs.size);
        }
        if (member && step.session !== undefined) last.set(step.session, member);
        fleet.give(step, member);
      },
    };
  }),
};
