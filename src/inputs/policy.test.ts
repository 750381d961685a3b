import { expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { defaults, fillPolicy } from "../scenario/defaults.js";
import { loadPolicy } from "./policy.js";

const load = (text) => loadPolicy(fileOf("p.yaml", text));

test("maps every routing key of a Cambrian config, which explores by default", () => {
  expect(loadPolicy("fixtures/inputs/cambrian-config.json").value).toEqual({
    weights: { success: 0.5, trust: 0.3, latency: 0.1, cost: 0 },
    max_candidates: 3,
    capability_aliases: { browse: "web search" },
    canonical_vocab: true,
    per_capability_merit: true,
    cheap_energy_max: 2,
    merit_floor: 0.6,
    exploration_rate: 0.05,
    min_bid: 0.25,
    bid_timeout_ms: 1500,
    seed: 0,
    recovery: false,
  });
  expect(load("execution: { exploration_rate: 0, capability_aliases: null }").value).toEqual(defaults.policy());
});

test.each(["weights: { cost: 0 }", "policy: { weights: { cost: 0 } }", "format_version: 1\nweights: { cost: 0 }"])(
  "reads our own: %j",
  (text) => expect(load(text).value).toEqual(fillPolicy({ weights: { cost: 0 } })),
);

test("says when a file sets nothing", () => {
  expect(loadPolicy("fixtures/inputs/case.yaml").warnings).toEqual([expect.stringContaining("sets no policy")]);
  expect(load("execution: { plan_timeout_ms: 1 }").warnings).toEqual([expect.stringContaining("no routing setting")]);
});

test.each([
  ["seed: 1\nmax_candidate: 3", 'p.yaml:2: unknown key "max_candidate". Did you mean "max_candidates"?'],
  ["execution:\n  gatekeeper_max_candidates: 2.5", "p.yaml:2: execution.gatekeeper_max_candidates: expected a whole"],
  ["agents: [{ id: a }]", "this is a fleet or a plan, not a policy."],
])("refuses %j", (text, message) => expect(refusal(() => load(text))).toContain(message));
