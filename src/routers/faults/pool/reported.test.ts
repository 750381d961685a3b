import { expect, test } from "vitest";
import { parseContract } from "../../../features/index.js";
import { withDefaults } from "../../../scenario/defaults.js";
import { builtIn } from "../../built-in.js";

const agent = (id, slots, tags = "", rest = {}) => ({ id, slots, capabilities: [...tags], ...rest });
const [submit, finish] = ["submit", "finish"].map((type) => (step) => ({ type, step }));
const [join, update, leave, heartbeat] = ["join", "update", "leave", "heartbeat"].map((type) => (who) => ({
  type,
  agent: who,
}));
const wait = (ms) => ({ type: "wait", ms });
const onHost = { attributes: { host: "h1" } };

/** A step's name is a digit, then its tags. The answer reads `step>agent`. */
function played(name, contract, agents, events) {
  const ids = new Set(events.flatMap((event) => event.step ?? event.steps ?? []));
  const steps = [...ids].map((id) => ({ id, required_capabilities: [...id.slice(1)] }));
  try {
    const decisions = builtIn(name, parseContract(contract)).route(withDefaults({ agents, steps, events }));
    return decisions.map((decision) => `${decision.step}>${decision.agent}`).join(" ");
  } catch {
    return "throws";
  }
}

// The history of each report in README.md: what the pool does, and what the fault does.
test.each([
  ["join-wakes-one-tag", [], [submit("1xy"), join(agent("a", 1, "xy"))], "1xy>a", ""],
  ["leave-loses-steps", [agent("a"), agent("b")], [submit("1"), leave("a")], "1>a 1>b", "1>a"],
  ["newest-first", [agent("a", 1)], [submit("1"), submit("2"), submit("3"), finish("1")], "1>a 2>a", "1>a 3>a"],
  ["spare-slot-lapses", [agent("a", 2)], [submit("1"), wait(1000), submit("2")], "1>a 2>a", "1>a"],
  ["join-keeps-one-tag", [], [submit("1y"), join(agent("a", 1, "xy"))], "1y>a", ""],
  ["one-step-at-a-time", [agent("a", 2)], [submit("1"), submit("2")], "1>a 2>a", "1>a"],
  [
    "slots-shared-by-host",
    [agent("a", 1, "", onHost), agent("b", 1, "", onHost)],
    [submit("1"), submit("2")],
    "1>a 2>b",
    "1>a",
  ],
  ["leave-ignored", [agent("a")], [leave("a"), join(agent("b")), submit("1")], "1>b", "1>a"],
  ["cordon-ignored", [agent("a")], [update(agent("a", 1, "", { routable: false })), submit("1")], "", "1>a"],
  ["rejoin-wakes-nobody", [agent("a")], [leave("a"), submit("1"), join(agent("a"))], "1>a", ""],
  [
    "overload-opens-breaker",
    [agent("a", 1)],
    [{ type: "burst", steps: ["1", "2", "3", "4"] }, finish("1")],
    "1>a 2>a",
    "1>a",
  ],
  ["stale-index-throws", [agent("a"), agent("b")], [leave("a"), submit("1")], "1>b", "throws"],
  ["load-not-counted", [agent("a"), agent("b")], [submit("1"), submit("2")], "1>a 2>b", "1>a 2>a"],
  ["silent-for-good", [agent("a")], [wait(40_000), heartbeat("a"), submit("1")], "1>a", ""],
])("%s", (name, agents, events, right, wrong) => {
  const { contract } = builtIn(`fault:${name}`);
  expect(played("pool", contract, agents, events)).toBe(right);
  expect(played(`fault:${name}`, contract, agents, events)).toBe(wrong);
});

test("shared-cursor starves an agent when two kinds of step take turns", () => {
  const { contract } = builtIn("fault:shared-cursor");
  const agents = [agent("a", undefined, "x"), agent("b", undefined, "x"), agent("c", undefined, "y")];
  const events = [..."0123456789"].flatMap((digit) => [submit(`${digit}x`), submit(`${digit}y`)]);
  expect(played("pool", contract, agents, events)).toContain(">b");
  expect(played("fault:shared-cursor", contract, agents, events)).not.toContain(">b");
});

test("with no events, the pool is given each step in turn", () => {
  const scenario = withDefaults({ agents: [agent("a", 1)], steps: [{}, {}] });
  expect(builtIn("pool", parseContract({ timeline: { slots: true } })).route(scenario)).toEqual([
    { step: "s1", event: 0, agent: "a" },
    { step: "s2", event: 1, agent: null },
  ]);
});
