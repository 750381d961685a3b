// Checks that each witness separates a faulty pool from its parent, and that no sound pool throws on random
// timelines. Run it with `node self-test.js`, and add `--show` to print the decisions on each witness.
import assert from "node:assert/strict";
import { faulty, sound } from "./index.js";
import { seeded } from "./runtime.js";

function randomTimeline({ fields = {}, timeline }, random) {
  const pick = (list) => list[random(list.length)];
  const attributes = (own = {}) => Object.fromEntries(Object.entries(own).map(([name, list]) => [name, pick(list)]));
  const slots = timeline.slots === true ? [undefined, 0, 1, 2] : (timeline.slots ?? [undefined]);
  const agent = (id) => ({
    id,
    capabilities: pick([[], ["x"]]),
    routable: random(8) > 0,
    slots: pick(slots),
    attributes: attributes(fields.agent),
  });
  const members = new Set(["a", "b"]);
  const scenario = { agents: [...members].map(agent), steps: [], events: [] };
  const types = ["submit", "submit", "finish", "wait", ...timeline.events];
  if (timeline.heartbeat) types.push("heartbeat");

  function newStep(earlier) {
    const id = `s${scenario.steps.length + 1}`;
    scenario.steps.push({
      id,
      required_capabilities: pick([[], [], ["x"]]),
      session: timeline.sessions && pick([undefined, "u1", "u2"]),
      after: timeline.dependencies && earlier.filter(() => random(6) === 0),
      attributes: attributes(fields.step),
    });
    return id;
  }

  function newEvent(type) {
    const earlier = scenario.steps.map(({ id }) => id);
    const id = pick(["a", "b", "c"]);
    if (type === "submit") return { step: newStep(earlier) };
    if (type === "burst") return { steps: [newStep(earlier), newStep(earlier)] };
    if (type === "wait") return { ms: pick([1, 500, 1000, 10000, 30001, 60000, 86400000]) };
    if (type === "restart") return {};
    if (type === "join") return !members.has(id) && members.add(id) && { agent: agent(id) };
    if (type === "update") return members.has(id) && { agent: agent(id) };
    if (type === "heartbeat") return members.has(id) && { agent: id };
    if (type === "leave") return members.delete(id) && { agent: id };
    const final = type === "fail" && timeline.attempts?.final && random(4) === 0;
    return earlier.length > 0 && { step: pick(earlier), ...(final && { final }) };
  }

  while (scenario.events.length < 50) {
    const type = pick(types);
    const event = newEvent(type);
    if (event) scenario.events.push({ type, ...event });
  }
  return scenario;
}

const show = (decisions) => decisions.map(({ step, event, agent }) => `${event}:${step}>${agent}`).join(" ");

assert.deepEqual([sound.length, faulty.length], [8, 40]);
for (const { name, parent, create, witness, breaks } of faulty) {
  const right = sound.find((pool) => pool.name === parent).create()(witness);
  const wrong = create()(witness);
  if (process.argv.includes("--show")) console.log(`${name} (${breaks})\n  ${show(right)}\n  ${show(wrong)}`);
  assert.notDeepEqual(wrong, right, `the witness of ${name} separates it from its parent`);
}
for (const { name, contract, create } of sound) {
  const random = seeded(7);
  for (let run = 0; run < 400; run++) {
    const scenario = randomTimeline(contract, random);
    assert.doesNotThrow(() => create()(scenario), `${name} on ${JSON.stringify(scenario)}`);
  }
}
console.log("40 witnesses separate their pools, and 8 sound pools each got through 400 random timelines.");
