import { expect, test } from "vitest";
import { htmlReport } from "../../../src/report/html.js";
import { sampleHandoffRun } from "../../support/sample-handoffs.js";
import { sampleRun } from "../../support/sample-results.js";
import { passesAxe, printed } from "./access.js";
import { choose, fitsAPhone, isInView, text, texts, visit } from "./browser.js";
import { explained, pageOf } from "./pages.js";

const SHOP = "check --target shop.mjs --fleet shop-fleet.yaml --contract shop.yaml";

const labels = async (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((boxes) =>
      boxes.map((box) => [...box.querySelectorAll("text")].map((line) => line.textContent).join("")),
    );

/** A passing run of an app in which every agent can hand off to every other. */
function greenRun(agents, fields = {}) {
  const handoffs = agents.flatMap((from) =>
    agents.filter((to) => to !== from).map((to) => ({ from, to, intended: true, real: true })),
  );
  const exploration = {
    agents,
    handoffs,
    unreached: [],
    broken_rules: [],
    other_tools: [],
    paths: 4,
    depth: 2,
    left: 0,
  };
  return htmlReport(sampleHandoffRun("sales", { defects: [], exploration: { ...exploration, ...fields } }));
}

export function handoffTests() {
  test("an app's real graph is drawn over the intended one, beside the conversation that went wrong", async () => {
    const page = await visit(await pageOf(SHOP));
    expect(await labels(page, "#graph .tag")).toEqual(["1", "2✕ not intended, and breaks verify-first"]);
    expect(await labels(page, "#graph .agent.unused")).toEqual(["legalnever reached"]);
    expect(await page.locator("#graph [role=img] .intended").count()).toBe(6);
    expect(await text(page, "#graph .facts")).toContain("track_parcel, pay_back");
    expect(await texts(page, ".conversation .bad")).toEqual([
      expect.stringMatching(/^2 sales .* transfer_to_refunds\(\{\}\) refunds runs ✕ it went wrong here$/),
    ]);
    expect(await text(page, "body")).not.toMatch(/\b(cambrian|merit|bids?|capabilit\w+|tags?|steps|inspector)\b/i);

    await page.locator("#graph summary").focus();
    await page.keyboard.press("Enter");
    await expect
      .poll(() => texts(page, "#graph tbody tr"))
      .toContain("legal triage intended, and not tried, since its agent never ran");
    expect(await page.locator("#graph [role=img]").getAttribute("aria-label")).toContain(
      "sales to refunds: not intended",
    );
    await passesAxe(page);
    await fitsAPhone(page);
  });

  test("the graph, its table and the conversation are printed", async () => {
    const { words } = await printed(await visit(await pageOf(SHOP)));
    for (const part of ["breaksverify-first", "nottried,sinceitsagentneverran", "itwentwronghere"])
      expect(words).toContain(part);
  });

  test("a green run has its graph, and one that is too large to draw has its table", async () => {
    expect(await labels(await visit(greenRun(["a", "b"])), "#graph .agent")).toEqual(["astart", "b"]);
    const large = await visit(greenRun(Array.from({ length: 40 }, (_, at) => `agent${at}`)));
    expect(await text(large, "#graph figure")).toMatch(/^1,560 hand-offs are too many to draw.* agent0 agent1 /);
  });

  test("the reader chooses which broken rule's path is marked", async () => {
    const broken_rules = [
      { rule: "one", path: ["a", "b"] },
      { rule: "two", path: ["a", "b", "c"] },
    ];
    const page = await visit(greenRun(["a", "b", "c"], { broken_rules }));
    expect(await labels(page, ".tag")).toEqual(["1✕ breaks one"]);
    await choose(page, "Mark the path that breaks", "two");
    expect(await labels(page, ".tag")).toEqual(["1", "2✕ breaks two"]);
  });

  test("explain shows a run whose ids are hostile, and on a phone the wrong hand-off is in view", async () => {
    const [long, markup] = [`${"customer_support_".repeat(4)}eu`, "</script><img src=x>"];
    const others = ["账单", "billing_department", "shipping_department"];
    const agents = [
      { id: "constructor", handoffs: [...others, "__proto__"] },
      { id: "__proto__", handoffs: [long] },
      ...[long, markup, ...others].map((id) => ({ id })),
    ];
    const moves = [
      { type: "pick", agent: "__proto__" },
      { type: "forbidden", agent: markup },
    ];
    const html = await explained("hostile", { agents, moves }, "--target fault:lookup-in-whole-fleet");
    const page = await visit(html, (opened) => opened.setViewportSize({ width: 360, height: 700 }));
    expect(await labels(page, ".agent")).toEqual(["constructorstart", "__proto__", long, `"${markup}"`, ...others]);
    expect(await texts(page, ".conversation strong")).toEqual(["constructor", "__proto__", `"${markup}"`]);
    expect(await page.locator("img").count()).toBe(0);
    expect(await isInView(page, ".tag.wrong")).toBe(true);
    await fitsAPhone(page);
    await passesAxe(page);
  });

  test("only a page about hand-offs holds the layout library, and no page holds the framework", () => {
    const pages = [sampleHandoffRun(), sampleRun(), sampleRun({ target: "fault:any-tag" })].map((run) =>
      htmlReport(run),
    );
    expect(pages.map((html) => html.includes("@dagrejs/dagre"))).toEqual([true, false, false]);
    expect(pages.filter((html) => /MaxTurnsExceeded|switch-only-hides/.test(html))).toEqual([]);
  });
}
