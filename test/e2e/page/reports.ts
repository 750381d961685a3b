import { expect, test } from "vitest";
import { htmlReport } from "../../../src/report/html.js";
import { printable } from "../../../src/report/text.js";
import { cambrian } from "../../../src/routers/cambrian.js";
import { reference } from "../../../src/routers/reference.js";
import { withDefaults } from "../../../src/scenario/defaults.js";
import {
  HASH,
  HOSTILE,
  hostileResults,
  sampleAudit,
  sampleClaim,
  sampleComparison,
  sampleDefect,
  sampleRun,
  sampleScore,
} from "../../support/sample-results.js";
import { button, choose, downloaded, fitsAPhone, press, texts, visit } from "./browser.js";
import { explained } from "./pages.js";

const split = withDefaults(sampleDefect().scenario);
const defect = (fields) => sampleDefect({ decisions: cambrian(split), replay: "routecheck replay a.yaml", ...fields });
const show = (result) => visit(htmlReport(result));

export function reportTests() {
  test("a run shows its verdict, its provenance, and where each defect went wrong", async () => {
    const page = await show(sampleRun({ defects: [defect()] }));
    expect(await texts(page, ".status, h1")).toEqual([
      "FAILED",
      expect.stringMatching(/^1 problem.* in 5,000 scenarios/),
    ]);
    const all = (await texts(page, "body")).join();
    for (const fact of [
      "9.8.7",
      "cambrian",
      "adr-0100",
      "4242",
      HASH,
      defect().id,
      "37 of 5,000",
      "go to b",
      "was refused",
    ]) {
      expect(all).toContain(fact);
    }
    expect(await texts(page, "#problems .flagged .stage, #problems .respelt")).toEqual(["as file-read", "gate"]);
    expect(await texts(page, ".invariants tbody tr")).toEqual([
      "✓well-formed 0 5,000 0",
      "✕spelling-consistency 37 2,963 2,000",
      "–one-boot-per-step needs the boots field 0 0 5,000",
    ]);

    await press(page, "Copy");
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("routecheck replay a.yaml");
    await page.getByText("Original scenario: 3 agents").press("Enter");
    expect(JSON.parse(await downloaded(page, "Download the original")).scenario).toEqual(defect().original);
    await fitsAPhone(page);
  });

  test("a run that judged nothing is inconclusive", async () => {
    const page = await show(sampleRun({ defects: [], invariants: [] }));
    expect(await texts(page, ".status")).toEqual(["INCONCLUSIVE"]);
  });

  test("500 problems are paged and filtered, and any opens in the inspector", async () => {
    const defects = Array.from({ length: 500 }, (_, at) => defect({ id: `defect-${at}`, problem: `problem-${at}` }));
    defects[499] = defect({
      id: "the-last",
      problem: "last",
      scenario: { agents: [{ id: "only" }], steps: [{}] },
      decisions: [{ agent: "only" }],
    });
    const page = await show(sampleRun({ defects }));
    expect(await page.locator("#problems .entry").count()).toBe(20);
    await press(page, "Show more problems (480 left)");
    expect(await page.locator("#problems .entry").count()).toBe(70);
    await page.getByLabel("Filter").fill("the-last");
    await page.locator("#problems summary").click();
    await press(page, "Open in the inspector");
    expect(await texts(page, "#inspector:focus .award")).toEqual([
      "Awarded to only, which breaks spelling-consistency",
    ]);
  });

  test("a diff sets two routers side by side", async () => {
    const defects = [defect({ against_decisions: reference(split) })];
    const page = await show(sampleRun({ kind: "diff", against: "reference", defects, invariants: [] }));
    expect(await texts(page, "#problems .pair h3")).toEqual(["cambrian → refused (no-candidate)", "reference → b"]);
    expect(await texts(page, ".flagged .stage")).toEqual(["gate", "gate"]);
  });

  test("an audit's claims are filtered by verdict, and open on their evidence", async () => {
    const page = await show(
      sampleAudit({ claims: [sampleClaim(), sampleClaim({ id: "two", verdict: "refuted", notes: ["read only"] })] }),
    );
    await press(page, "refuted");
    await page.locator("#claims summary").click();
    await page.locator(".evidence").waitFor();
    expect((await texts(page, "#claims .body")).join()).toMatch(
      /1 boot.*flipped.*read, not run read only.*routecheck audit/,
    );
    expect(await texts(page, ".award")).toHaveLength(4);
    await fitsAPhone(page);
  });

  test("a closed claim shows its limits and its source, and an exception does not look like support", async () => {
    const [support] = sampleClaim().evidence;
    const evidence = [support, { ...support, role: "exception" }];
    const claim = sampleClaim({ verdict: "qualified", remark: "By day only.", evidence });
    const sources = [{ id: "memo", title: "A memo", project: "Platform" }];
    const page = await show(sampleAudit({ claims: [claim], sources, wording: "It is paraphrased." }));
    expect((await texts(page, "body")).join()).toMatch(/“A memo”, Platform.*It is paraphrased/);
    expect((await texts(page, "#claims summary")).join()).toMatch(/limits: By day only.*the design record/);
    await page.locator("#claims summary").click();
    await page.locator(".evidence").first().waitFor();
    const [good, warn] = [await texts(page, ".evidence.good"), await texts(page, ".evidence.warn")];
    expect([good, warn]).toEqual([
      [expect.stringMatching(/for the claim/i)],
      [expect.stringMatching(/limits the claim/i)],
    ]);
  });

  test("a comparison names the roster under every figure, and marks the crossing", async () => {
    const confusion = [
      { gold: "coder", chosen: "coder", tasks: 7.5 },
      { gold: "coder", chosen: null, tasks: 2 },
    ];
    const scores = [
      sampleScore({ boots: 5, wasted_boots: 4 }),
      sampleScore({ id: "gold", label: "perfect", roster: "new", tags: "gold", confusion }),
    ];
    const points = [0, 1].map((rate) => ({ rate, accuracy: 1 - rate }));
    const auction = { score: "auction", accuracy: 0.5, crosses_at: 0.5 };
    const page = await show(
      sampleComparison({ scores, curves: [{ error: "wrong", router: "reference", roster: "new", points, auction }] }),
    );
    expect(await texts(page, ".status, .notes li")).toEqual(["This is a replay."]);
    expect(await texts(page, ".bars li, .divider, .charts figcaption p")).toEqual([
      "auction, everyone bids roster: auction-era 50.0% 41.0%–59.0%",
      expect.stringContaining("Ceilings, not results"),
      "perfect roster: new 50.0% 41.0%–59.0%",
      "1 reference falls below the auction at 50.0% roster: new",
      "auction, everyone bids: 50.0% roster: auction-era",
      "auction, everyone bids roster: auction-era 5 4 wasted",
    ]);
    expect(await page.locator(".charts circle").getAttribute("cy")).toBe(
      await page.locator("line.rival").getAttribute("y1"),
    );
    await choose(page, "Score", "perfect (new)");
    expect(await texts(page, ".heat tbody tr")).toEqual(["coder 7.5 2"]);
    await fitsAPhone(page);
  });

  test("users' text stays text on every kind of page", async () => {
    const text = `${HOSTILE.join("")}<!--<script>`;
    const agents = HOSTILE.map((id) => ({ id, capabilities: [id], prices: Object.fromEntries([[text, 1]]) }));
    const scenario = { agents, steps: [{ id: text, query: text, required_capabilities: ["__proto__"] }] };
    for (const html of [
      await explained("hostile", scenario, "--target market"),
      ...Object.values(hostileResults(text)).map(htmlReport),
    ]) {
      const page = await visit(html);
      expect(await page.locator("main").textContent()).toContain(printable(text));
      expect(await page.locator("img, script").count()).toBe(2);
      await fitsAPhone(page);
    }
  });
}
