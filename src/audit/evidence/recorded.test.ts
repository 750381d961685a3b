import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/support/files.js";
import { audit } from "../audit.js";

const NEVER = { values: "agent", only: { residency: "eu", agent: { includes: "-us" } }, expect: { count: 0 } };
const RULE = { invariant: "in-region", fleet: "fleet.csv" };
const contract = {
  fields: { agent: { region: ["eu", "us"] }, step: { residency: [null, "eu"] } },
  rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
};
const [KEPT, BROKEN] = ["a-eu", "a-us"].map((agent) => JSON.stringify({ residency: "eu", agent }));

async function verdictOn(evidence, log, top = {}) {
  const claims = [{ id: "c", source: "s", claim: "It never happened.", evidence: [{ ...evidence, recording: "log" }] }];
  const ledger = { format_version: 2, title: "t", contract, ...top, claims };
  const folder = folderOf({ "ledger.json": ledger, log, "fleet.csv": "id,capabilities,region\na-eu,x,eu\na-us,x,us" });
  const result = await audit({ ledger: join(folder, "ledger.json"), shell: String, rerun: [], pasteable: String });
  return result.claims[0].verdict;
}

test.each([
  ["a clean log", KEPT, "reproduced"],
  ["a breach", `${KEPT}\n${BROKEN}`, "refuted"],
  ["a table", "residency,agent\neu,a-eu\n,a-us", "reproduced"],
  ["a log without the field", '{"agent":"a-us"}', "not testable here"],
  ["a cut last line", `${KEPT}\n{"resi`, "reproduced"],
  ["an unreadable line", `{"resi\n${KEPT}`, "not testable here"],
  ["an unreadable line beside a breach", `{"resi\n${BROKEN}`, "refuted"],
  ["mapped paths", '{"req":{"region":"eu"},"to":"a-us"}', "refuted", { map: "agent=to,residency=req.region" }],
])("that it never happened, on %s", async (_, log, verdict, top) => {
  expect([await verdictOn(NEVER, log, top), await verdictOn(RULE, log, top)]).toEqual([verdict, verdict]);
});

test("a map may stand in the evidence, and a claim about all of no values shows nothing", async () => {
  expect(await verdictOn({ ...NEVER, map: { agent: "to" } }, '{"residency":"eu","to":"a-eu"}')).toBe("reproduced");
  expect(await verdictOn({ ...NEVER, expect: { among: ["a-eu"] } }, KEPT)).toBe("not testable here");
});

test.each([
  [NEVER.only, '{"residency":"eu"}\n{"agent":"a-us"}', "not testable here"],
  [NEVER.only, "residency,agent\neu,\n,a-us", "not testable here"],
  [{ tags: "x" }, '{"agent":"a","tags":"y"}\n{"agent":"a","tags":["x"]}', "not testable here"],
  [{ agent: ["a", "b"] }, '{"agent":"a"}', "not testable here"],
  [{ pii: true }, "agent,pii\na,True", "refuted"],
  [{ pii: true }, "agent,pii\na,t", "not testable here"],
])("only %j, which may be unable to match, on %j", async (only, log, verdict) => {
  expect(await verdictOn({ ...NEVER, only }, log)).toBe(verdict);
});

const TIMELINE = { contract: { timeline: { slots: true, queue: "fifo" } } };
const submit = (step) => ({ type: "submit", step });
/** `given` has the agent that each event's step got. */
const timeline = (events, given) =>
  JSON.stringify({
    name: "t",
    scenario: {
      agents: [
        { id: "a", slots: 1 },
        { id: "b", slots: 1 },
        { id: "off", routable: false },
      ],
      steps: [{ id: "s1" }, { id: "s2" }, { id: "s3" }],
      events,
    },
    decisions: events.flatMap(({ step }, event) => (given[event] ? { step, event, agent: given[event] } : [])),
  });
const WAITS = timeline(["s1", "s2", "s3"].map(submit), ["a", "b"]);

test.each(
  [
    ["nothing", WAITS, "reproduced"],
    ["an event outside the contract", timeline([submit("s1"), { type: "wait", ms: 5 }, submit("s2")], ["a", "", "a"])],
    ["another defect", timeline(["s1", "s2", "s3"].map(submit), ["off", "a", "a"])],
  ].map(([by, row, verdict = "not testable here"]) => [by, row, verdict]),
)("a timeline that is cut short by %s", async (_, row, verdict) => {
  expect(await verdictOn({ invariant: "within-slots" }, `${row}\n${WAITS}`, TIMELINE)).toBe(verdict);
});

test.each([
  [{ agent: null }, "refuted"],
  [{ unassigned: 1 }, "reproduced"],
  [{ unassigned: { max: 0 } }, "refuted"],
  [{ unassigned: ["s3"] }, "reproduced"],
])("a step that still waits is unassigned, but not refused: %j", async (expected, verdict) => {
  expect(await verdictOn({ row: "t", step: "s3", expect: expected }, WAITS, TIMELINE)).toBe(verdict);
});

const noContract = { contract: "basic" };
const onlyIn = (residency) => ({ ...NEVER, only: { residency, agent: "a-us" } });
const lineIn = (residency, key = "residency") => JSON.stringify({ [key]: residency, agent: "a-us" });

test.each([
  ["the ledger's value", onlyIn("EU"), BROKEN],
  ["the ledger's key", { ...NEVER, only: { Residency: { among: ["Eu"] } } }, BROKEN],
  ["one line's value", onlyIn("eu"), `${KEPT}\n${lineIn("EU")}`],
  ["one line's key", onlyIn("eu"), `${KEPT}\n${lineIn("eu", "Residency")}`],
])("a declared field is read as the contract lists it, however %s is spelt", async (_, evidence, log) => {
  expect(await verdictOn(evidence, log)).toBe("refuted");
});

test.each([
  [onlyIn("EU"), BROKEN, '"EU" for residency, and the data has "eu"'],
  [
    onlyIn({ among: ["us", "restircted"] }),
    lineIn("restricted"),
    '"restircted" for residency, and the data has "restricted"',
  ],
  [onlyIn({ includes: "PII" }), lineIn(["pii"]), '"PII" for residency, and the data has "pii"'],
  [{ values: "agent", expect: { among: ["A_EU"] } }, KEPT, '"A_EU", and the data has "a-eu"'],
])("with no such declaration, a slip in %j is refused with both spellings", async (evidence, log, message) => {
  await expect(verdictOn(evidence, log, noContract)).rejects.toThrow(message);
});

test("a slip in the selection of an invariant's rows is refused too", async () => {
  const only = { steps: { includes: { attributes: { residency: "EU" } } } };
  await expect(verdictOn({ ...RULE, only }, BROKEN)).rejects.toThrow('and the data has "eu"');
});

test.each([
  ["two spellings, of which the ledger names one", onlyIn("eu"), `${KEPT}\n${lineIn("EU")}`, "not testable here"],
  ["two spellings, both named", onlyIn({ among: ["eu", "EU"] }), `${KEPT}\n${lineIn("EU")}`, "refuted"],
  ["a number as text", onlyIn({ min: 5 }), `${lineIn(1)}\n${lineIn("7")}`, "refuted"],
  ["another value", onlyIn("eu"), `${KEPT}\n${lineIn("us")}`, "reproduced"],
])("a log with %s", async (_, evidence, log, verdict) => {
  expect(await verdictOn(evidence, log, noContract)).toBe(verdict);
});
