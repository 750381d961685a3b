import { expect, test } from "vitest";
import { passesAxe } from "./access.js";
import { awayAndBack, choose, downloaded, press, text, texts, visit, WAIT } from "./browser.js";
import { explained, pageOf, ran } from "./pages.js";

const show = async (command) => visit(await pageOf(command));
const chosen = (page, label) =>
  page.getByLabel(label, { exact: true }).evaluate((select) => select.selectedOptions[0].text);

export function truthTests() {
  test("a note written on another page is there after Back, and typing adds to it", async () => {
    const page = await show("explain frac.yaml --target market");
    const notebook = page.getByLabel("Notebook");
    await notebook.fill("one");
    await awayAndBack(page, () => notebook.fill("one two"));
    const written = () => page.evaluate(() => document.getElementById("notebook").value);
    await expect.poll(written, WAIT).toBe("one two");
    await page.evaluate(() => document.getElementById("notebook").focus());
    await page.keyboard.press("End");
    await page.keyboard.type("s");
    expect(await page.evaluate(() => localStorage.getItem("routecheck.notebook.v1"))).toBe("one twos");

    // A browser that kept the page alive tells it only that it is shown again.
    await page.evaluate(() => {
      localStorage.setItem("routecheck.notebook.v1", "three");
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    });
    expect(await written()).toBe("three");
  });

  test("after Back, the controls agree with the results", async () => {
    const page = await show("explain frac.yaml --target market");
    await choose(page, "Unavailable bidder", "large");
    await choose(page, "Budget per task", "3 credits");
    await awayAndBack(page);
    // The browser may have kept the page or loaded it afresh.
    const state = await page.evaluate(() => [
      ...[...document.querySelectorAll(".controls select")]
        .slice(1)
        .reverse()
        .map((select) => select.selectedOptions[0].text),
      document.querySelectorAll(".award")[2].textContent,
      document.querySelectorAll(':is(select, input, textarea):not([autocomplete="off"])').length,
    ]);
    expect([
      ["Nobody", "0.155 credits", "Awarded to large for 0.15 credits", 0],
      ["large", "3 credits", "Awarded to mini for 0.2 credits", 0],
    ]).toContainEqual(state);
  });

  test("in a diff, an error and its log stand under the router that threw, on either side", async () => {
    for (const sides of ["--target reference --against colours.mjs", "--target colours.mjs --against reference"]) {
      const page = await show(`diff alias.yaml ${sides}`);
      expect((await texts(page, ".versus > div")).filter((side) => side.includes("boom"))).toEqual([
        expect.stringMatching(/^colours\.mjs /),
      ]);
      expect(await text(page, ".log")).toMatch(/^The last output of colours\.mjs .*red/);
      expect(await text(page, "#inspector .notes.bad")).toMatch(/^What colours\.mjs breaks.*boom/);
    }
    const page = await show("diff --target reference --against throws.mjs --runs 30");
    expect(await texts(page, ".versus .bad")).toEqual(["throws.mjs failed: Error: boom"]);
  });

  test("colours and reversed text are escaped, as in the terminal", async () => {
    const { html, stdout } = await ran("replay alias.yaml --target colours.mjs");
    const all = await (await visit(html)).locator("main").textContent();
    for (const escaped of ["\\u001b[31mred", "\\u202eboom"]) {
      expect(stdout).toContain(escaped);
      expect(all).toContain(escaped);
    }
    expect(all).not.toMatch(/\p{Bidi_Control}|(?!\n)\p{Cc}/u);
  });

  test("a tag that an agent has by an alias is not said to be missing", async () => {
    const { html, stdout } = await ran("explain alias.yaml --agent parser");
    expect(stdout).toMatch(/alias +pdf_extraction → document_parse\n.*parser: does not declare sql\n/s);
    const page = await visit(html);
    await press(page, "Step two");
    expect(await texts(page, ".loss")).toEqual(["parser: does not declare sql", "db: does not declare document_parse"]);
    expect(await texts(page, ".grid thead .asked")).toEqual([
      "asked pdf_extraction alias of document_parse",
      "asked sql",
    ]);
    const cells = page.locator(".grid .asked .dot");
    expect(await cells.evaluateAll((dots) => dots.map((dot) => dot.ariaLabel === "declared"))).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test("a loser is compared with the winner, and cards show ids, rejected agents and pins", async () => {
    const { html, stdout } = await ran("explain retry.yaml --step cheap --agent middle");
    expect(stdout).toContain("middle: lower merit than best");
    const page = await visit(html);
    expect(await texts(page, ".loss")).toContain("middle: lower merit than best");
    const [cheap, , pinned] = await texts(page, ".decisions > li");
    expect(cheap).toContain("cheapest merit 0.825 tried, and rejected");
    expect(pinned).toContain("hard pin to best best tried, and rejected");
    const titled = await show("explain long-names.json");
    expect(await texts(titled, "[aria-current] .eyebrow code")).toEqual(["extract-invoice"]);
  });

  test("prices, caps and their sums are the true figures", async () => {
    const page = await show("explain frac.yaml --target market");
    expect((await texts(page, ".award"))[0]).toBe("Awarded to large for 0.004 credits");
    expect(await chosen(page, "Budget per task")).toBe("0.155 credits");
    expect(await texts(page, ".totals div")).toContain("credits 0.254 0 inspected");

    const noise = await show("explain noise.yaml --target market");
    await choose(noise, "Unavailable bidder", "a");
    await press(noise, "Capture baseline");
    await choose(noise, "Unavailable bidder", "b");
    expect(await texts(noise, '[aria-label="Baseline"] tr')).toContain("credits 0.3 0.3 0");
  });

  test("the header, the broken invariants and the result follow the router, and a throw is shown", async () => {
    const page = await show("explain throw.yaml --target fault:throws-on-no-candidate");
    await choose(page, "Unavailable agent", "reader");
    expect(await text(page, ".notes.bad")).toMatch(/^What fault:throws-on-no-candidate breaks.* failed: \w*Error/);
    expect(await texts(page, ".award, .totals")).toEqual([]);
    await choose(page, "Router", "cambrian");
    expect(await text(page, ".hero .facts")).toBe("scenario throw.yaml target cambrian contract adr-0100");
    expect(await texts(page, ".notes.bad, .award")).toEqual(["Unassigned (no-candidate)"]);
    await choose(page, "Router", "fault:throws-on-no-candidate");
    expect(await texts(page, ".notes.bad")).toHaveLength(1);
  });

  test("a router that is switched to is judged as the command line judges it", async () => {
    const agents = [
      { id: "a", capabilities: ["file_read"] },
      { id: "b", capabilities: ["file-read", "sql"] },
    ];
    const html = await explained(
      "split",
      { agents, steps: [{ required_capabilities: ["file_read", "sql"] }] },
      "--json",
    );
    const { violations } = (await ran("explain split.json --target cambrian --json")).json();
    const page = await visit(html);
    expect(await texts(page, ".notes.bad")).toEqual([]);
    await choose(page, "Router", "cambrian");
    expect(violations).toHaveLength(1);
    await expect
      .poll(() => texts(page, ".notes.bad li"), WAIT)
      .toEqual(violations.map(({ invariant, message }) => `${invariant}: ${message}`));
  });

  test("the funnel says that an unroutable agent was chosen", async () => {
    const page = await show("check --target ignores-routable.mjs --runs 200");
    expect(await text(page, "#problems .flagged")).toMatch(/^fleet .*an unroutable agent was chosen: a/);
    expect(await text(page, "#problems .funnel")).not.toContain("took no part");
  });

  test("the command line's warnings are on the page", async () => {
    const { html, stdout, stderr } = await ran("explain alias.yaml --plan odd-plan.yaml --target last-agent.mjs");
    const warnings = [...`${stderr}\n${stdout}`.matchAll(/^! (.*)/gm)].map(([, warning]) => warning);
    expect(warnings).toHaveLength(2);
    expect(await texts(await visit(html), ".notes.warn li")).toEqual(
      warnings.map((warning) => warning.replaceAll("`", "")),
    );
  });

  test("an award that breaks a rule is a breach on its card, in the text trace and in the export", async () => {
    const scenario = {
      agents: [{ id: "billing", attributes: { region: "us" } }],
      steps: [{ attributes: { residency: "eu" } }, { attributes: { residency: "us" } }],
    };
    const page = await visit(await explained("breach", scenario, "--contract regions.yaml --target last-agent.mjs"));
    expect(await texts(page, ".award.bad")).toEqual(["Awarded to billing, which breaks stays-in-region"]);
    expect(await texts(page, ".award.good")).toEqual(["Awarded to billing"]);
    for (const trace of [await text(page, ".trace"), await downloaded(page, "Export notes")])
      expect(trace).toMatch(/s1 → billing.*✗ stays-in-region.*s2 → billing/s);
    expect(await text(page, ".notes.bad")).not.toContain("`");
    expect(await texts(page, ".notes.bad code")).toContain("agent.region");
    await passesAxe(page);
  });

  test("a budget stays on show while it is in force, and is the reason for a step that is over it", async () => {
    const page = await show("explain frac.yaml --target market");
    await choose(page, "Budget per task", "3 credits");
    await choose(page, "Router", "contract");
    expect(await chosen(page, "Budget per task")).toBe("3 credits");
    await choose(page, "Budget per task", "0.155 credits");
    await choose(page, "Unavailable agent", "large");
    await press(page, "Step s3");
    expect(await texts(page, ".loss")).toContain("mini: over budget");
    await choose(page, "Router", "reference");
    expect(await page.getByLabel("Budget per task").count()).toBe(0);
  });

  test.each(["alias.yaml", "life.yaml --contract pool"])(
    "explain %s shows a crash, and no made-up answer",
    async (given) => {
      const { html, code } = await ran(`explain ${given} --target colours.mjs`);
      const page = await visit(html);
      expect(code).toBe(1);
      expect(await text(page, ".notes.bad")).toMatch(/^What colours\.mjs breaks.*boom/);
      expect(await text(page, ".trace")).toContain("boom");
      expect(await texts(page, ".award, .lane, [role=alert]")).toEqual([]);
    },
  );

  test("a page holds a library only if its contract needs it", async () => {
    const rule = { id: "named", require: 'agent.id.matches("^b")' };
    const scenario = { agents: [{ id: "a" }], steps: [{}] };
    const html = await explained(
      "pattern",
      scenario,
      `--target last-agent.mjs --contract ${JSON.stringify({ rules: [rule] })}`,
    );
    expect(await texts(await visit(html), ".award")).toEqual(["Awarded to a, which breaks named"]);
    const plain = await pageOf("explain frac.yaml --target market");
    expect(html.length - plain.length).toBeGreaterThan(200_000);
  });
}
