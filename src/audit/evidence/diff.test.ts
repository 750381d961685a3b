import { expect, test } from "vitest";
import { auditOf, findings } from "../../../test/support/ledgers.js";

const plan = (id, tags) => `${JSON.stringify({ id, steps: [{ tags }] })}\n`;
const FILES = {
  "fleet.csv": "id,tags\na,read\nb,write\n",
  "plans.jsonl": plan("p1", ["read"]) + plan("p2", ["write"]) + plan("p3", ["read"]) + plan("p4", ["read", "write"]),
  "log.csv": "tags,agent\nread,a\nwrite,a\n",
};
const TOP = { target: "reference", contract: "basic", fleet: "fleet.csv" };

test("agreement is a share of the steps, against another router or a log", async () => {
  const result = await auditOf(
    FILES,
    TOP,
    { diff: "plans.jsonl", against: "fault:any-tag", expect: { agreement: { min: 0.75 }, newly_refused: 1 } },
    { diff: "plans.jsonl", against: "fault:any-tag", expect: { agreement: { min: 0.8 } } },
    { diff: "log.csv", expect: { moves: 0 } },
  );
  expect(findings(result)).toEqual([
    expect.stringMatching(
      /^illustrated: agreement: 0.75, newly_refused: 1 \(1 of 4 steps moved. The first is .* of p4/,
    ),
    expect.stringMatching(/^refuted/),
    expect.stringMatching(/^refuted: moves: 1.*from a to b/),
  ]);
});

test("a log's rows can be the plans of coverage, and of a diff between two routers", async () => {
  const recording = "rows.csv";
  const result = await auditOf(
    { ...FILES, [recording]: "id,needs,region\nr1,read,eu\nr2,write,eu\nr3,read;write,us\n" },
    { ...TOP, map: { tags: "needs" } },
    { coverage: { recording }, expect: { dead: 0 } },
    { coverage: { recording, where: 'region == "eu"' }, expect: { plans: 2, dead: 0 } },
    { diff: { recording }, against: "fault:any-tag", expect: { moves: 0 } },
    { diff: { recording, where: 'region == "eu"' }, against: "fault:any-tag", expect: { moves: 0 } },
  );
  expect(findings(result)).toEqual([
    expect.stringMatching(/^refuted: dead: 1.*of 3 plans; r3 is dead/),
    expect.stringMatching(/^reproduced/),
    expect.stringMatching(/^refuted: moves: 1.*1 of 3 steps moved.* of r3/),
    expect.stringMatching(/^illustrated.*0 of 2 steps moved/),
  ]);
});

test("a percentage is not taken for a share", async () => {
  const evidence = { diff: "plans.jsonl", against: "reference", expect: { agreement: { min: 95 } } };
  await expect(auditOf(FILES, TOP, evidence)).rejects.toThrow(/agreement/);
});

test("coverage counts plans and agents, and needs no router", async () => {
  const expected = [{ dead: 0 }, { dead: 1, served: 3, critical: { max: 2 } }, { critical: ["a"] }];
  const result = await auditOf(
    FILES,
    { fleet: "fleet.csv" },
    ...expected.map((one) => ({ coverage: "plans.jsonl", expect: one })),
  );
  expect(findings(result)).toEqual([
    expect.stringMatching(/^refuted: dead: 1.*of 4 plans; p4 is dead at step s1, as no /),
    expect.stringMatching(/^reproduced/),
    expect.stringMatching(/^refuted: critical: \[a, b\]/),
  ]);
});

test.each([{ fallbacks: 0 }, { served: 5 }])(
  "coverage held to %j names the first plans that fall back",
  async (wanted) => {
    const plans = [1, 2, 3, 4, 5].map((n) => ({ name: `p${n}`, steps: [{ tags: ["x"] }, { id: "odd", tags: ["z"] }] }));
    const top = { fleet: "fleet.csv", contract: { fallback: 'agent.id == "a"' } };
    const result = await auditOf({ "fleet.csv": "id,tags\na,x\n", "plans.json": plans }, top, {
      coverage: "plans.json",
      expect: wanted,
    });
    expect(findings(result)[0]).toMatch(
      /^refuted.*p1 falls back at step odd, as no routable agent declares z; p2.*p3.*and 2 more such plans/,
    );
  },
);

test("a claim that a router is repeatable needs no word in its contract", async () => {
  const result = await auditOf(FILES, TOP, { invariant: "repeatable", runs: 20 });
  expect(findings(result)[0]).toMatch(/^illustrated: it holds/);
});
