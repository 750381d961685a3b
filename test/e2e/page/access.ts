import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { expect, test } from "vitest";
import { htmlReport } from "../../../src/report/html.js";
import { sampleAudit, sampleComparison, sampleDefect, sampleRun, sampleScore } from "../../support/sample-results.js";
import { button, fitsAPhone, isInView, PHONE, pdfOf, press, text, texts, visit } from "./browser.js";
import { pageOf } from "./pages.js";

const CHECK = "check --target cambrian --runs 300";
const COMPARE = "compare --target auction --target cambrian";
const LONG = "explain long-names.json";

const show = async (command) => visit(await pageOf(command));
const focused = (page) => page.evaluate(() => document.activeElement.tagName);

/** The text of the PDF, and how many of its first sheet's pixels are dark, and how many are coloured. */
export async function printed(page) {
  const input = await pdfOf(page);
  const image = execFileSync("pdftoppm", ["-r", "30", "-l", "1", "-"], { input });
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(image.toString("latin1"));
  const pixels = Array.from({ length: width * height }, (_, at) => [
    ...image.subarray(header.length + at * 3).subarray(0, 3),
  ]);
  return {
    words: execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" }).replace(/\s/g, ""),
    dark: pixels.filter((pixel) => Math.max(...pixel) < 100).length / pixels.length,
    blue: pixels.filter(([red, , blue]) => blue - red > 60).length,
  };
}

async function violations(page) {
  await page.evaluate(axe.source);
  // axe waits on timers.
  await page.clock.resume();
  const found = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** The controls on show that pressing Tab never reaches. */
async function missedByTab(page) {
  const controls = page.locator("a[href], button:enabled, summary, input, select, textarea").filter({ visible: true });
  await page.evaluate(() =>
    document.addEventListener("focusin", ({ target }) => target.setAttribute("data-reached", "")),
  );
  const count = await controls.count();
  expect(count).toBeGreaterThan(2);
  // A table that scrolls takes a stop of its own.
  for (let left = count + (await page.locator("[tabindex='0']").count()); left > 0; left--)
    await page.keyboard.press("Tab");
  return controls.evaluateAll((all) =>
    all.filter((one) => !one.hasAttribute("data-reached")).map((one) => one.outerHTML),
  );
}

/** In both themes, and then on a phone. */
export async function passesAxe(page) {
  expect(await violations(page)).toEqual([]);
  await press(page, "Dark theme");
  await page.setViewportSize(PHONE);
  expect(await violations(page)).toEqual([]);
}

export function accessTests() {
  test.each([
    ["a check", () => pageOf(CHECK), ["Original scenario", "spelling-consistency.eligible-left-out.covered"], 150],
    ["a comparison", () => pageOf(COMPARE), ["bid spread", "cambrian (the dispatcher), no tags, on the roster"], 150],
    ["an audit", () => htmlReport(sampleAudit()), ["one cold step", "routecheck audit one-boot"], 0],
  ])("%s prints whole, dark on light, and with its pictures", async (_, html, closed, blue) => {
    const page = await visit(await html());
    await press(page, "Dark theme");
    const open = await page.locator("details[open]").count();
    const paper = await printed(page);
    for (const words of closed) expect(paper.words).toContain(words.replaceAll(" ", ""));
    expect(paper.dark).toBeGreaterThan(0);
    expect(paper.dark).toBeLessThan(0.05);
    expect(paper.blue).toBeGreaterThanOrEqual(blue);
    expect(await page.locator("details[open]").count()).toBe(open);
  });

  test("long names wrap, so that the asked tags and the merits stay in view", async () => {
    const page = await show(LONG);
    for (const resize of [() => {}, () => fitsAPhone(page)]) {
      await resize();
      expect([await isInView(page, ".grid td.asked"), await isInView(page, ".data td.figure")]).toEqual([true, true]);
    }
    await page.locator(".scroller:has(.grid)").evaluate((box) => box.scrollTo(10_000, 0));
    expect(await isInView(page, ".grid tbody th")).toBe(true);
  });

  test("a failed run opens on what failed it, not on a waived defect", async () => {
    const waived = sampleDefect({ problem: "known", waiver: { reason: "known" } });
    const fresh = sampleDefect({ problem: "new", invariant: "pins", message: "The new one." });
    const page = await visit(htmlReport(sampleRun({ defects: [waived, fresh] })));
    expect(await texts(page, "#problems .message")).toEqual(["The new one."]);
    expect(await text(page, "#inspector .lead")).toContain(fresh.id);
  });

  test("an invariant that fails only under a waiver is waived, and not red", async () => {
    const waived = sampleDefect({ waiver: { reason: "known" } });
    const invariants = [{ id: waived.invariant, in_contract: true, judged: 9, failed: 2, not_judged: 0, unlock: "" }];
    const page = await visit(htmlReport(sampleRun({ defects: [waived], invariants })));
    expect(await texts(page, ".hero .tiles > div")).toEqual(
      expect.arrayContaining(["invariants failed 0", "invariants waived 1"]),
    );
    expect(await page.locator(".hero .bad, .invariants .bad").count()).toBe(0);
  });

  test("a wide confusion table is printed whole", async () => {
    const confusion = Array.from({ length: 30 }, (_, at) => ({
      gold: `agent${at}`,
      chosen: `agent${at}`,
      tasks: 701 + at,
    }));
    const { words } = await printed(
      await visit(htmlReport(sampleComparison({ scores: [sampleScore({ confusion })] }))),
    );
    expect(confusion.filter(({ tasks }) => !words.includes(String(tasks)))).toEqual([]);
  });

  test("messages show no backticks, and a command does not wrap inside a flag", async () => {
    for (const command of [COMPARE, "check --target any-tag.mjs --runs 200"])
      expect(await text(await show(command), "main")).not.toMatch(/.{0,60}`.{0,60}/);
    const page = await show(CHECK);
    await fitsAPhone(page);
    const lines = await page.locator(".command .word", { hasText: /^--/ }).evaluateAll((flags) =>
      flags.map((flag) => {
        const range = document.createRange();
        range.selectNodeContents(flag);
        return range.getClientRects().length;
      }),
    );
    expect(new Set(lines)).toEqual(new Set([1]));
  });

  test("a failed comparison leads with its reason", async () => {
    const page = await show("compare --target colours.mjs");
    expect(await text(page, "h1")).toMatch(/^A router gave no usable answer/);
    expect((await texts(page, ".hero .notes"))[0]).toMatch(/^What fails this comparison colours\.mjs kept failing/);

    const baseline = {
      path: "b.json",
      status: "worse",
      moved: [{ score: "x", task: 1, query: "q", before: 1, now: 0 }],
    };
    const worse = await visit(htmlReport(sampleComparison({ baseline })));
    expect(await text(worse, "h1")).toMatch(/^Worse than the baseline/);
    expect((await texts(worse, "main > section"))[0]).toContain("x 1 1 0 q");
  });

  test("any part of an id finds an agent, and offers its completions", async () => {
    const page = await show(LONG);
    await page.getByLabel("Ask about one agent").fill("PLATFORM.sql");
    const id = "payments-platform.sql_warehouse_query_planner.eu-west-1.v2";
    expect(await texts(page, ".ask p")).toEqual([`${id} lost at gate: does not declare document_parse`]);
    const offered = (input) => [...input.list.options].map(({ value }) => value);
    expect(await page.getByLabel("Ask about one agent").evaluate(offered)).toEqual([id]);
  });

  test('every "and 31 more" opens', async () => {
    for (const command of [LONG, "replay long-names.json --target last-agent.mjs --contract full"]) {
      const page = await show(command);
      for (const summary of await page.locator("summary", { hasText: /Text trace|Original scenario/ }).all()) {
        await summary.click();
      }
      await page.locator(".trace").waitFor();
      const more = button(page, /^and \d+ more$|^Show it in full$/);
      expect(await more.count()).toBeGreaterThan(2);
      while ((await more.count()) > 0) await more.first().dispatchEvent("click");
      expect(await text(page, "main")).not.toMatch(/.{0,80}and \d+ more/);
    }
  });

  test("charts name their axes and the dispatcher, and tell nine routers apart", async () => {
    const points = [0, 1].map((rate) => ({ rate, accuracy: 1 - rate }));
    const routers = ["cambrian", ..."abcdefgh"];
    const curves = routers.map((router) => ({ error: "wrong", router, roster: "new", points }));
    const scores = [sampleScore({ router: "cambrian", label: "cambrian, no tags", boots: 2 })];
    const page = await visit(htmlReport(sampleComparison({ scores, curves })));
    for (const chart of ["#accuracy", "#curves", "#boots", "#confusion"]) {
      expect(await text(page, chart)).toContain("cambrian (the dispatcher)");
    }
    expect(await texts(page, ".axis")).toEqual([
      expect.stringContaining("accuracy"),
      expect.stringContaining("processes"),
    ]);
    expect(await page.locator(".charts .axes").textContent()).toMatch(/share of tasks with an error.*accuracy/);
    const distinct = (selector, of) =>
      page
        .locator(selector)
        .evaluateAll(of)
        .then((all) => new Set(all).size);
    expect(await distinct("polyline", (lines) => lines.map((line) => getComputedStyle(line).stroke))).toBe(9);
    expect(await distinct(".number", (marks) => marks.map((mark) => mark.getBoundingClientRect().x))).toBe(9);
    expect((await texts(page, ".charts figcaption p")).at(-1)).toMatch(/^9 h/);
  });

  test("focus is kept when its control goes or is disabled", async () => {
    const page = await show(LONG);
    const later = "Later decisions";
    for (const name of [
      "Show more agents",
      /and \d+ more/,
      "show fewer",
      "Capture baseline",
      "Clear baseline",
      later,
      later,
    ]) {
      await button(page, name).first().press("Enter");
      expect(await focused(page), String(name)).not.toBe("BODY");
      expect(await page.locator(":focus:disabled").count()).toBe(0);
    }
  });

  test("the theme survives a reload", async () => {
    const page = await show(LONG);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    for (const [theme, colour] of [
      ["Dark theme", "rgb(17, 19, 24)"],
      ["Light theme", "rgb(246, 245, 241)"],
    ]) {
      await press(page, theme);
      await page.reload();
      expect(await background()).toBe(colour);
    }
  });

  test("on a phone the current card stays in view as the sequence plays", async () => {
    const page = await show("explain retry.yaml");
    await fitsAPhone(page);
    await press(page, "Play sequence");
    await page.clock.runFor(200);
    await page.clock.fastForward(46_000);
    expect(await text(page, "[aria-current] h3")).toBe("Step general");
    const { y, height } = await page.locator("[aria-current]").boundingBox();
    expect([await isInView(page, "[aria-current]"), y >= 0, y + height <= PHONE.height + 1]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test.each([CHECK, COMPARE, "diff --target reference --against throws.mjs --runs 30", "explain retry.yaml"])(
    "axe-core finds nothing on the page of %s",
    async (command) => passesAxe(await show(command)),
  );

  test.each([
    ["coverage", "video"],
    ["diff --target last-agent.mjs --against reference", "Steps that moved"],
  ])(
    "the page of %s on a team's own plans is accessible, works by keyboard, fits a phone and prints",
    async (command, words) => {
      const page = await show(`${command} --fleet team.csv --plan plans.jsonl`);
      expect(await text(page, "main")).not.toMatch(/.{0,60}`.{0,60}/);
      expect(await missedByTab(page)).toEqual([]);
      expect((await printed(page)).words).toContain(words.replaceAll(" ", ""));
      await passesAxe(page);
      await fitsAPhone(page);
    },
  );

  test("axe-core finds nothing on an audit's page", async () => {
    const page = await visit(htmlReport(sampleAudit()));
    await page.locator("#claims summary").first().click();
    await passesAxe(page);
  });
}
