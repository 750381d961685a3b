// A support desk. Each priority has a lane, each waiting chat has a timer, and a customer keeps their latest operator.
import { lowest, qualifies, slotsOf } from "./runtime.js";

const TIMEOUT = 120000;

export const summary = "A support desk with priority lanes, overflow staff, returning customers and a longest wait.";
export const contract = {
  fields: {
    agent: { line: [1, 2], languages: [["en"], ["en", "de"]] },
    step: { priority: [0, 1], language: ["en", "de"] },
  },
  rules: [{ id: "speaks-the-language", require: "step.language in agent.languages" }],
  timeline: {
    events: ["join", "update", "leave", "cancel", "burst"],
    slots: [1, 2],
    queue: "fifo",
    on_leave: "requeue",
    sessions: "latest",
    tiers: { by: "agent.line", when: "busy" },
    priority: "step.priority",
    queue_timeout_ms: TIMEOUT,
  },
};
export const bugs = {
  "remembers-first-operator": "A customer's operator is noted once, and not changed when another takes over.",
  "timer-survives-pickup": "The timer of a chat is not stopped when it is picked up, and later turns it away.",
  "regulars-skip-language": "A returning customer goes to their operator without the check of language.",
  "requeue-without-timer": "A chat whose operator signs off goes back to its lane with no timer.",
  "lane-head-blocks": "A lane is served only from its head, so a chat that nobody can take holds up the rest.",
};

class Desk {
  operators = new Map(); // id -> { agent, chats }
  lanes = new Map(); // priority -> waiting chats
  regulars = new Map(); // customer -> operator id

  constructor(host) {
    Object.assign(this, host);
  }

  join(agent) {
    this.operators.set(agent.id, { agent, chats: new Map() });
    this.serve();
  }

  update(agent) {
    this.operators.get(agent.id).agent = agent;
    this.serve();
  }

  leave(id) {
    const { chats } = this.operators.get(id);
    this.operators.delete(id);
    for (const step of chats.values()) this.enqueue(step, this.bug !== "requeue-without-timer");
    this.serve();
  }

  submit(step) {
    this.enqueue(step, true);
    this.serve();
  }

  finish(id) {
    for (const { chats } of this.operators.values()) chats.delete(id);
    this.serve();
  }

  cancel(id) {
    for (const lane of this.lanes.values()) {
      this.clock.clear(lane.get(id)?.timer);
      lane.delete(id);
    }
    this.finish(id);
  }

  enqueue(step, timed) {
    const { priority } = step.attributes;
    if (!this.lanes.has(priority)) this.lanes.set(priority, new Map());
    const lane = this.lanes.get(priority);
    const turnAway = () => {
      lane.delete(step.id);
      this.decide(step.id, null);
      this.serve();
    };
    lane.set(step.id, { step, timer: timed && this.clock.at(this.clock.now + TIMEOUT, turnAway) });
  }

  operatorFor(step) {
    const speaks = ({ agent }) => agent.attributes.languages.includes(step.attributes.language);
    const free = [...this.operators.values()].filter(
      ({ agent, chats }) => qualifies(agent, step) && chats.size < slotsOf(agent),
    );
    const regular = free.find(({ agent }) => agent.id === this.regulars.get(step.session));
    if (regular && (speaks(regular) || this.bug === "regulars-skip-language")) return regular;
    const front = lowest(free.filter(speaks), ({ agent }) => agent.attributes.line);
    return lowest(front, ({ chats }) => chats.size)[0];
  }

  serve() {
    for (const [, lane] of [...this.lanes].sort(([a], [b]) => b - a)) {
      for (const { step, timer } of lane.values()) {
        const operator = this.operatorFor(step);
        if (!operator && this.bug === "lane-head-blocks") break;
        if (!operator) continue;
        lane.delete(step.id);
        if (this.bug !== "timer-survives-pickup") this.clock.clear(timer);
        operator.chats.set(step.id, step);
        const keep = this.bug === "remembers-first-operator" && this.regulars.has(step.session);
        if (step.session != null && !keep) this.regulars.set(step.session, operator.agent.id);
        this.decide(step.id, operator.agent.id);
      }
    }
  }
}

export const build = (host) => new Desk(host);
