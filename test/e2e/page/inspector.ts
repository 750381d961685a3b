import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { button, choose, downloaded, open, press, texts, visit } from "./browser.js";
import { explained } from "./pages.js";

const fixture = (name) => parse(readFileSync(`fixtures/${name}`, "utf8"));
const market = async (prepare) =>
  visit(await explained("market", fixture("teaching-market.yaml"), "--target market"), prepare);

const second = async (page) => Number(await page.getByLabel("Timeline").inputValue());
const highlighted = async (page) => (await texts(page, "[aria-current] h3")).join();
const totals = async (page) => (await texts(page, ".totals dd")).map((text) => Number.parseInt(text, 10));
const isPaused = (page) => button(page, "Play sequence").isVisible();
const owners = (page) => texts(page, '[aria-label="Baseline"] table:has-text("owner") tbody tr');

export function inspectorTests() {
  test("the market's five settings give their totals, with every reason on the cards and in the trace", async () => {
    const page = await market();
    const approval = (await texts(page, ".decisions > li"))[3];
    expect(approval).toContain("cheap 5 missing approval skill, over budget premium 6 over budget Unassigned");
    for (const [cap, away, ...expected] of [
      [3, "Nobody", 2, 5, 8, 2],
      [6, "Nobody", 4, 15, 8, 0],
      [6, "cheap", 4, 18, 8, 0],
      [6, "premium", 3, 9, 8, 1],
      [3, "cheap", 1, 3, 8, 3],
    ]) {
      await choose(page, "Budget per task", `${cap} credits`);
      await choose(page, "Unavailable bidder", away);
      expect(await totals(page)).toEqual(expected);
    }
    expect((await texts(page, ".trace")).join()).toContain(
      "cheap 5 rejected: unavailable, missing approval skill, over budget",
    );
    expect(await page.getByLabel("What this leaves out").innerText()).toContain("No task is run");
  });

  test("it plays 15 seconds a decision, pauses, and stops at the end", async () => {
    const page = await market();
    await page.clock.runFor(5000);
    expect(await second(page)).toBe(0);
    await press(page, "Play sequence");
    await page.clock.runFor(200);
    await page.clock.fastForward(14_700);
    expect(await highlighted(page)).toBe("Retrieve evidence");
    await page.clock.runFor(250);
    expect(await highlighted(page)).toBe("Check a claim");
    expect((await texts(page, ".totals dd")).slice(0, 2)).toEqual(["2 1 inspected", "5 3 inspected"]);

    await press(page, "Pause sequence");
    await page.clock.fastForward(30_000);
    expect(await second(page)).toBe(15);
    await press(page, "Play sequence");
    await page.clock.runFor(200);
    await page.clock.fastForward(90_000);
    expect([await second(page), await highlighted(page), await isPaused(page)]).toEqual([60, "Approve release", true]);
    expect(await texts(page, ".totals + p")).toEqual(["4 decisions computed at once, 4 inspected so far."]);
    await press(page, "Play sequence");
    expect(await second(page)).toBe(0);
  });

  test("time already passed counts at the old speed", async () => {
    const page = await market();
    await press(page, "Play sequence");
    for (const [speed, seconds] of [
      ["Double", 2],
      ["Half", 6],
      ["Normal", 7],
    ]) {
      await page.clock.runFor(2000);
      await choose(page, "Speed", `${speed} speed`);
      expect([await second(page), await isPaused(page)]).toEqual([seconds, false]);
    }
  });

  test("seeking, restarting, a changed input and a hidden tab each pause it", async () => {
    const page = await market();
    const hide = () => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    for (const [act, at] of [
      [() => page.getByLabel("Timeline").fill("31"), 31],
      [() => choose(page, "Budget per task", "6 credits"), 0],
      [() => press(page, "Approve release"), 45],
      [() => choose(page, "Unavailable bidder", "cheap"), 0],
      [() => press(page, "Restart"), 0],
      [() => page.evaluate(hide), 1],
    ]) {
      await press(page, "Play sequence");
      await page.clock.runFor(1000);
      await act();
      await page.clock.fastForward(5000);
      expect([await second(page), await isPaused(page)]).toEqual([at, true]);
    }
    expect(await totals(page)).toEqual([4, 18, 8, 0]);
  });

  test("a baseline is captured, replaced and cleared, and shows changes of owner", async () => {
    const page = await market();
    await choose(page, "Budget per task", "6 credits");
    await press(page, "Capture baseline");
    await choose(page, "Unavailable bidder", "cheap");
    expect(await texts(page, '[aria-label="Baseline"] tr')).toEqual(
      expect.arrayContaining(["awards 4 4 0", "credits 15 18 +3"]),
    );
    expect(await owners(page)).toEqual(["retrieve", "check", "write"].map((step) => `${step} cheap premium`));
    await press(page, "Replace baseline");
    expect(await owners(page)).toEqual([]);
    await choose(page, "Unavailable bidder", "premium");
    expect(await owners(page)).toContain("approve premium (unassigned)");
    await press(page, "Clear baseline");
    expect([await owners(page), await button(page, "Capture baseline").count()]).toEqual([[], 1]);
  });

  test("the notebook is kept as plain text under its promised key, and exported with what was on screen", async () => {
    const page = await market();
    await page.getByLabel("Notebook").fill("no cap buys a skill ✓");
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
      "routecheck.notebook.v1": "no cap buys a skill ✓",
    });
    await page.reload();
    expect(await downloaded(page, "Export notes")).toMatch(
      /^no cap buys a skill ✓\n\n.*market, cap 3\nawards 2, credits 5/,
    );
    const other = await open(page.url());
    await other.getByLabel("Notebook").fill("from another tab");
    await expect.poll(() => page.getByLabel("Notebook").inputValue(), { timeout: 20_000 }).toBe("from another tab");
  });

  test("the notebook works without storage, and says so", async () => {
    const refuse = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("denied");
        },
      });
    const page = await market((blank) => blank.addInitScript(refuse));
    await page.getByLabel("Notebook").fill("kept for now");
    expect((await texts(page, ".notebook")).join()).toContain("will not store notes");
    expect(await downloaded(page, "Export notes")).toContain("kept for now");
  });

  test("it goes full screen and back, by keyboard", async () => {
    const page = await market();
    await button(page, "Expand experiment").press("Enter");
    await expect.poll(() => page.locator(".inspector:fullscreen").count(), { timeout: 20_000 }).toBe(1);
    await button(page, "Exit full screen").press("Space");
    await expect.poll(() => page.locator(":fullscreen").count(), { timeout: 20_000 }).toBe(0);
    for (const _ of ["play", "restart", "slider"]) await page.keyboard.press("Tab");
    await page.keyboard.press("End");
    expect(await highlighted(page)).toBe("Approve release");
  });

  test("it runs the auction and the dispatcher on one scenario", async () => {
    const steps = [{ query: "calculate the total", required_capabilities: ["general_purpose"] }];
    const page = await visit(
      await explained("auction", { agents: fixture("rosters/auction-era.json").agents, steps }, "--target auction"),
    );
    expect(await texts(page, ".award")).toEqual(["Awarded to calculator_agent, which breaks one-boot-per-step"]);
    expect(await texts(page, ".totals div")).toContain("boots 5 0 inspected");
    await choose(page, "Router", "reference");
    await choose(page, "Unavailable agent", "analyst_agent");
    expect(await texts(page, ".totals div")).toContain("boots 1 0 inspected");
    await page.getByLabel("Ask about one agent").fill("analyst_agent");
    expect(await texts(page, "[role=status]")).toContain("analyst_agent lost at fleet: not routable");
  });

  test("an outside router's answer is shown as recorded, beside what the contract allows", async () => {
    const agents = [{ id: "a", capabilities: ["sql"] }, { id: "b" }];
    const page = await visit(
      await explained("outside", { agents, steps: [{ required_capabilities: ["sql"] }] }, "--target last-agent.mjs"),
    );
    expect(await texts(page, ".award")).toEqual(["Awarded to b, which breaks single-agent-coverage"]);
    expect(await texts(page, ".data tr")).toContain("select a");
    expect((await texts(page, ".notes.bad")).join()).toContain("went to b");
    expect(await page.getByLabel("Unavailable").count()).toBe(0);
  });

  test("5,000 agents and 50 steps are drawn a little at a time", async () => {
    const agents = Array.from({ length: 5000 }, (_, at) => ({ id: `agent${at}`, capabilities: [`team${at % 50}`] }));
    const steps = Array.from({ length: 50 }, (_, at) => ({ required_capabilities: [`team${at}`] }));
    const page = await visit(await explained("large", { agents, steps }, "--target reference"));
    expect(await page.locator("main :not(option)").count()).toBeLessThan(1500);
    await press(page, "Later decisions");
    expect(await highlighted(page)).toBe("Step s5");
    await press(page, "Earlier decisions");
    expect(await highlighted(page)).toBe("Step s1");
    await page.getByLabel("Timeline").fill("750");
    await page.getByLabel("Ask about one agent").fill("agent7");
    expect(await highlighted(page)).toBe("Step s50");
    expect(await texts(page, "[role=status]")).toContain("agent7 lost at gate: does not declare team49");
  });
}
