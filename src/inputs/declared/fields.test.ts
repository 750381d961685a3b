import { describe, expect, test } from "vitest";
import { fileOf, refusal } from "../../../test/support/files.js";
import { contractFrom } from "../contract.js";
import { loadScenario } from "../scenario.js";
import { fieldsToRead } from "./fields.js";

const contractOf = (fields, require) => ({ fields, rules: [{ id: "r", require }] });
const DENY = contractOf({ agent: { region: ["eu", "us"], external: [false, true] } }, 'agent.region != "us"');
const load = (content, contract = DENY) =>
  loadScenario(fileOf("s.json", content), {}, fieldsToRead(contractFrom(contract)));
const read = (content, contract?) => load(content, contract).value.scenario;
const withAgent = (agent) => ({ agents: [{ id: "a", ...agent }], steps: [{}] });

describe("an entry of attributes", () => {
  test("is read as a cell is, and one that is not declared stays", () => {
    const [agent] = read(withAgent({ attributes: { Region: "US", external: "true", Note: "US" } })).agents;
    expect(agent.attributes).toEqual({ region: "us", external: true, Note: "US" });
  });

  test("is read in an agent that joins", () => {
    const agent = { id: "b", Region: "US" };
    const events = [
      { type: "join", agent },
      { type: "submit", step: "s1" },
    ];
    expect(read({ steps: [{}], events }).events[0].agent.attributes).toEqual({ region: "us" });
  });

  test.each([
    [{ attributes: { regoin: "us" } }, `unknown key "regoin". Did you mean the contract's "region"?`],
    [{ attributes: { region: "eu", Region: "us" } }, '"region" is given twice'],
    [{ region: "eu", attributes: { region: "us" } }, '"region" is given twice'],
    [{ attributes: { external: "perhaps" } }, "attributes.external: expected"],
  ])("is refused in %j", (agent, message) => {
    expect(refusal(() => read(withAgent(agent)))).toContain(message);
  });
});

describe("a case", () => {
  const typed = {
    format_version: 2,
    invariant: "r",
    contract: DENY,
    scenario: withAgent({ attributes: { region: "US" } }),
  };
  const region = (content) => loadScenario(fileOf("c.json", content)).value.scenario.agents[0].attributes.region;

  test("that a person typed is read under its own contract, and one that was saved stays as it was sent", () => {
    expect([region(typed), region({ ...typed, id: "r.rule-broken", message: "m" })]).toEqual(["us", "US"]);
  });

  test("may have keys of its own, but no part of its scenario beside it", () => {
    expect(region({ ...typed, steps: "see the ticket" })).toBe("us");
    expect(refusal(() => region({ ...typed, policy: { seed: 1 } }))).toContain('"policy" belongs under "scenario"');
  });
});

describe("values that a rule compares stay equal", () => {
  const both = (fields, require, agent, step) => {
    const { agents, steps } = read(
      { agents: [{ id: "Billing", ...agent }], steps: [step] },
      contractOf(fields, require),
    );
    return [agents[0].attributes, steps[0].attributes];
  };

  test("where only one side lists them", () => {
    const fields = { agent: { region: ["eu"] }, step: { home: ["us"] } };
    expect(both(fields, "agent.region == step.home", { region: "EU" }, { home: "EU" })).toEqual([
      { region: "eu" },
      { home: "eu" },
    ]);
  });

  test("where only the rule names them", () => {
    const fields = { step: { data: [["pii"]] } };
    expect(both(fields, '!step.data.exists(d, d == "phi")', {}, { data: "PHI, PII" })[1]).toEqual({
      data: ["phi", "pii"],
    });
  });

  test.each(["agent.id in step.allowed", "step.allowed.exists(a, a == agent.id)"])("where they are ids: %s", (rule) => {
    const fields = { step: { allowed: [["billing"]] } };
    expect(both(fields, rule, {}, { allowed: ["Billing", "BILLING", "x"] })[1]).toEqual({
      allowed: ["Billing", "Billing", "x"],
    });
  });
});

test("a rule that misspells a listed value is refused, unless it changes the letter case itself", () => {
  const fields = { agent: { region: ["eu"] } };
  expect(refusal(() => contractFrom(contractOf(fields, 'agent.region != "EU"')))).toContain('Did you mean "eu"?');
  expect(contractFrom(contractOf(fields, 'agent.region.upperAscii() != "EU"')).rules).toHaveLength(1);
});

describe("an agent's id in a step", () => {
  const pinned = (step) => load({ agents: [{ id: "billing-us" }], steps: [step] });

  test("takes the fleet's spelling, and a stranger stays", () => {
    const { value, warnings } = pinned({
      preferred_agent: "Billing_US",
      rejects: ["gone"],
      similarity: { "BILLING-US": 1 },
    });
    expect(value.scenario.steps).toMatchObject([
      { preferred_agent: "billing-us", rejects: ["gone"], similarity: { "billing-us": 1 } },
    ]);
    expect(warnings.join()).toContain(`"Billing_US" is read as the fleet's "billing-us"`);
  });

  test("is refused if it is a slip", () => {
    expect(refusal(() => pinned({ preferred_agent: "biling-us" }))).toContain('Did you mean "billing-us"?');
  });
});
