import { mix, seededRandom } from "../../../../src/scenario/random.js";
import { drive, hasRoom, lowest, roster, suits } from "./drive.js";

const CHANGES = ["join", "leave", "update", "cancel", "burst"];
const WEIGHTED = { fields: { agent: { weight: [1, 2, 5, 0] } } };
const weightOf = ({ agent }) => agent.attributes.weight;

/** A random choice behind three-state breakers that move on timers. Registering again gives a new breaker. */
export const halfOpen = {
  contract: { timeline: { events: CHANGES, slots: true, breaker: { failures: 2, cooldown_ms: 10_000 } } },
  route: drive((world) => {
    const chance = seededRandom(3);
    const closed = () => ({ circuit: { state: "closed", failures: 0 } });
    const fleet = roster(world, closed);
    const lets = ({ circuit }) => circuit.state === "closed" || (circuit.state === "half-open" && !circuit.probe);
    return {
      ...fleet,
      update: (agent) => Object.assign(fleet.update(agent), closed()),
      submit(step) {
        const able = fleet.all().filter((one) => lets(one) && hasRoom(one) && suits(one, step));
        const member = able[Math.floor(chance() * able.length)];
        if (member?.circuit.state === "half-open") member.circuit.probe = step;
        fleet.give(step, member);
      },
      end(step, outcome) {
        const { circuit } = fleet.end(step);
        if (circuit.probe === step) circuit.probe = undefined;
        if (outcome === "cancel" || circuit.state === "open") return;
        if (outcome === "finish") return Object.assign(circuit, closed().circuit);
        if (circuit.state === "closed" && ++circuit.failures < 2) return;
        circuit.state = "open";
        world.after(10_000, () => Object.assign(circuit, { state: "half-open", probe: undefined }));
      },
    };
  }),
};

/** A weighted random choice. An agent is ejected when half of its recent results failed, and a sweep lets it back. */
export const ejecting = {
  contract: {
    ...WEIGHTED,
    timeline: {
      events: CHANGES,
      breaker: { failures: 3, cooldown_ms: 30_000, grace_ms: 10_000, counts: "window" },
      spread: "agent.weight",
    },
  },
  route: drive((world) => {
    const chance = seededRandom(4);
    const fleet = roster(world, () => ({ results: [] }));
    world.every(10_000, () => {
      for (const one of fleet.all()) {
        if (world.now - one.ejectedAt >= 30_000) Object.assign(one, { ejectedAt: undefined, results: [] });
      }
    });
    return {
      ...fleet,
      submit(step) {
        const able = fleet.all().filter((one) => one.ejectedAt === undefined && suits(one, step));
        const tickets = able.flatMap((one) => Array(weightOf(one)).fill(one));
        fleet.give(step, tickets[Math.floor(chance() * tickets.length)]);
      },
      end(step, outcome) {
        const member = fleet.end(step);
        if (outcome === "cancel") return;
        member.results = [...member.results.filter(({ at }) => world.now - at < 20_000), { at: world.now, outcome }];
        const failures = member.results.filter((result) => result.outcome === "fail").length;
        const trips = outcome === "fail" && member.results.length >= 3 && 2 * failures >= member.results.length;
        if (trips) member.ejectedAt ??= world.now;
      },
    };
  }),
};

/** A breaker on the last hundred results, which opens only if every one of them failed. Nothing ever clears them. */
export const lenient = {
  contract: { timeline: { breaker: { failures: 2, cooldown_ms: 1000, counts: "window" } } },
  route: drive((world) => {
    const fleet = roster(world, () => ({ results: [], openUntil: 0 }));
    return {
      ...fleet,
      submit: (step) =>
        fleet.give(
          step,
          fleet.all().find((one) => world.now >= one.openUntil && suits(one, step)),
        ),
      end(step, outcome) {
        const member = fleet.end(step);
        member.results = [...member.results.slice(-99), outcome];
        if (member.results.length >= 2 && !member.results.includes("finish")) member.openUntil = world.now + 1000;
      },
    };
  }),
};

/** Smooth weighted round robin. Two failures within five seconds take an agent out for five, whatever came between. */
export const smooth = {
  contract: {
    ...WEIGHTED,
    timeline: {
      events: CHANGES,
      slots: true,
      breaker: { failures: 2, cooldown_ms: 5000, counts: "window" },
      spread: "agent.weight",
    },
  },
  route: drive((world) => {
    const fleet = roster(world, () => ({ credit: 0, fails: 0, failedAt: 0 }));
    const isRecent = ({ failedAt }) => world.now - failedAt <= 5000;
    return {
      ...fleet,
      submit(step) {
        const able = fleet
          .all()
          .filter((one) => weightOf(one) > 0 && hasRoom(one) && suits(one, step) && !(one.fails >= 2 && isRecent(one)));
        for (const one of able) one.credit += weightOf(one);
        const member = lowest(able, ({ credit }) => -credit);
        for (const one of able) member.credit -= weightOf(one);
        fleet.give(step, member);
      },
      end(step, outcome) {
        const member = fleet.end(step);
        if (outcome === "fail")
          Object.assign(member, { fails: isRecent(member) ? member.fails + 1 : 1, failedAt: world.now });
      },
    };
  }),
};

const hash = (text) => [...text].reduce((sum, letter) => mix(sum + letter.codePointAt(0)), 7);

/** A hash ring that is walked past full and silent agents. Expiry is checked on use, and any result counts as a sign of life. */
export const ring = {
  contract: {
    timeline: { events: [...CHANGES, "fail"], slots: true, heartbeat: { ttl_ms: 15_000 }, sessions: "hashed" },
  },
  route: drive((world) => {
    const fleet = roster(world, () => ({ seen: world.now }));
    return {
      ...fleet,
      heartbeat: (id) => Object.assign(fleet.members.get(id), { seen: world.now }),
      end: (step, outcome) => Object.assign(fleet.end(step), outcome !== "cancel" && { seen: world.now }),
      submit(step) {
        const start = hash(step.session ?? step.id);
        const able = fleet.all().filter((one) => world.now - one.seen < 15_000 && hasRoom(one) && suits(one, step));
        fleet.give(
          step,
          lowest(able, ({ id }) => (hash(id) - start) >>> 0),
        );
      },
    };
  }),
};

/** Round robin with a cursor for each set of candidates. Any one tag will do, in any letter case, and a step needs one. */
export const cursors = {
  contract: { tags: { match: "any", spelling: "case" }, untagged: "free", timeline: { events: CHANGES, spread: "1" } },
  route: drive((world) => {
    const fleet = roster(world);
    const turns = new Map();
    return {
      ...fleet,
      submit(step) {
        const asked = new Set(step.required_capabilities.map((tag) => tag.toLowerCase()));
        const able = fleet
          .all()
          .filter(({ agent }) => agent.routable && agent.capabilities.some((tag) => asked.has(tag.toLowerCase())));
        const key = JSON.stringify(able.map(({ id }) => id));
        turns.set(key, (turns.get(key) ?? -1) + 1);
        fleet.give(step, able[turns.get(key) % able.length]);
      },
    };
  }),
};
