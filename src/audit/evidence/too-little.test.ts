import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/support/files.js";
import { outcomeOf } from "../../result/outcome.js";
import { audit } from "../audit.js";

const fields = { agent: { region: ["eu", "us"] }, step: { residency: ["eu", "us"] } };
const rules = [
  { id: "in-region", require: "agent.region == step.residency" },
  { id: "idle", require: "agent.region != 'eu' || agent.region != 'us'" },
];
const claim = (id, evidence) => ({ id, source: "s", claim: "It holds.", evidence: [evidence] });
const about = (invariant) => claim(invariant, { invariant, runs: 30 });

function audited(claims, contract, options = {}, files = {}) {
  const ledger = { format_version: 2, title: "t", target: "contract", contract, claims };
  const folder = folderOf({
    ...files,
    "ledger.json": ledger,
    "case.json": { agents: [{ id: "billing" }], steps: [{}] },
  });
  return audit({ ledger: join(folder, "ledger.json"), shell: String, rerun: [], pasteable: String, ...options });
}

test("a rule that nobody ever keeps is not shown to be kept", async () => {
  const result = await audited([about("in-region")], {
    fields: { ...fields, step: { residency: ["asia"] } },
    rules: [{ id: "in-region", require: "size(agent.region) == size(step.residency)" }],
  });
  expect(result.claims[0]).toMatchObject({
    verdict: "not testable here",
    remark: expect.stringContaining("shut out every agent"),
  });
});

test("one untested claim spoils the audit until it is frozen, and spoils no other claim", async () => {
  const [claims, contract] = [[about("in-region"), about("idle")], { fields, rules }];
  const result = await audited(claims, contract);
  expect(result.claims.map(({ verdict }) => verdict)).toEqual(["illustrated", "not testable here"]);
  expect(outcomeOf(result)).toEqual({ code: 3, headline: expect.stringContaining("1 claim could not be judged") });
  const verdicts = { "in-region": "illustrated", idle: "not testable here" };
  const frozen = { value: { format_version: 1, verdicts }, inputs: [], warnings: [] };
  expect(outcomeOf(await audited(claims, contract, { frozen })).code).toBe(0);
});

test("a slip in an expected agent's id is refused, and refutes nothing", async () => {
  const claims = [claim("c", { case: "case.json", expect: { agent: "Billing" } })];
  await expect(audited(claims, "basic")).rejects.toThrow('"Billing", and the data has "billing"');
});

const row = (step) => ({
  scenario: {
    agents: [{ id: "a", capabilities: ["x"] }, { id: "b" }],
    steps: [{ required_capabilities: ["x"], ...step }],
  },
  decisions: [{ agent: "a" }],
});
const bid = (agent) => ({ query: "q", bids: { [agent]: 0.2 } });
test.each([
  [{ invariant: "single-agent-coverage" }, row(), row({ preferred_agent: "b" })],
  [{ tables: "fleet.json" }, bid("a"), bid("stranger")],
])("%j shows nothing on a recording that it mostly cannot judge", async (evidence, judged, unjudged) => {
  const verdictOn = async (...lines) => {
    const files = {
      "fleet.json": [{ id: "a", capabilities: ["x"], bid: { otherwise: 0.2 } }],
      "log.jsonl": lines.map((line) => JSON.stringify(line)).join("\n"),
    };
    return (await audited([claim("c", { ...evidence, recording: "log.jsonl" })], "basic", {}, files)).claims[0].verdict;
  };
  expect(await verdictOn(judged, judged, unjudged)).toBe("reproduced");
  expect(await verdictOn(judged, unjudged, unjudged)).toBe("not testable here");
});
