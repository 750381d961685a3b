import { expect, test } from "vitest";
import { passesAxe } from "./access.js";
import { choose, downloaded, fitsAPhone, isInView, press, text, texts, visit, WAIT } from "./browser.js";
import { explained, pageOf } from "./pages.js";

const LIFE = "explain life.yaml --target pool";

/** Each lane's title, and what `selector` finds in it, with the events at which that starts and ends. */
const drawn = (page, selector) =>
  page.locator(".lane").evaluateAll((lanes, selector) => {
    const events = [...document.querySelectorAll(".events button")].map((column) => column.getBoundingClientRect());
    const at = (x) => events.findIndex(({ left, right }) => x >= left && x <= right) + 1;
    const place = (part) => {
      const { left, right } = part.getBoundingClientRect();
      return `${(part.querySelector("b") ?? part).textContent} ${at(left + 2)}-${at(right - 2)}`;
    };
    const title = (lane) => (lane.querySelector(".name") ?? lane.firstChild).textContent;
    return Object.fromEntries(
      lanes.map((lane) => [title(lane), [...lane.querySelectorAll(selector)].map(place).sort()]),
    );
  }, selector);

const standings = async (page) => (await texts(page, ".moment tbody tr")).map((row) => row.replace(/\. \S+: .*$/, "."));

export function timelineTests() {
  test("each agent and the queue have a lane, with steps as bars and health as patterns", async () => {
    const page = await visit(await pageOf(LIFE));
    expect(await drawn(page, ".step")).toEqual({
      queue: ["s2 waits 5-9", "s3 waits 3-3", "s4 waits 6-10"],
      a: ["s1✓ 1-3", "s2 10-10", "s3✕ 4-9"],
      b: ["s2⊘ 2-4"],
      docs: [],
    });
    expect(await drawn(page, ".shade")).toMatchObject({
      b: ["not a member 5-10", "unable 2-4"],
      docs: ["in doubt 7-7", "unable 8-10"],
    });
    const pattern = (style) =>
      page
        .locator(`.lane .${style}`)
        .first()
        .evaluate((shade) => getComputedStyle(shade).backgroundImage.split("(")[0]);
    expect([await pattern("unable"), await pattern("doubt"), await pattern("absent")]).toEqual([
      "repeating-linear-gradient",
      "radial-gradient",
      "none",
    ]);
    expect(await page.locator(".marked").count()).toBe(0);
  });

  test("a lane shows the agent's own fields", async () => {
    const scenario = {
      agents: [{ id: "a", attributes: { region: "eu" } }],
      steps: [{ id: "s1" }],
      events: [{ type: "submit", step: "s1" }],
    };
    const contract = JSON.stringify({ extends: "pool", fields: { agent: { region: ["eu", "us"] } } });
    const page = await visit(await explained("region", scenario, `--target pool --contract ${contract}`));
    expect(await texts(page, ".lane .who small")).toEqual(["region: eu"]);
  });

  test("it is stepped through by keyboard, and says why each agent was able, unable or in doubt", async () => {
    const page = await visit(await pageOf(LIFE));
    const picture = page.getByRole("group", { name: "Lanes" });
    await picture.press("ArrowRight");
    expect(await text(page, ".now")).toContain("Event 2 of 10: submit s2.");
    expect(await standings(page)).toEqual([
      "b chosen able Nothing stands against it.",
      expect.stringMatching(/^a unable It .*slot/),
      "docs ineligible It lacks sql.",
    ]);
    await picture.press("End");
    for (const _ of [9, 8, 7]) await press(page, "Previous event");
    await choose(page, "Who could take", "any step, after this event");
    expect(await text(page, ".now")).toContain("The clock reads 30,000 ms.");
    expect((await standings(page))[0]).toMatch(/^docs in doubt It .*30,000 ms/);
    await fitsAPhone(page);
    await picture.press("End");
    expect([await isInView(page, ".events [aria-current]"), await isInView(page, ".lane .who")]).toEqual([true, true]);
  });

  test("a defect's timeline opens on the unlawful event, and the sound pool can be run on it", async () => {
    const page = await visit(await pageOf("check --target fault:fail-leaks-slot --contract pool --runs 200"));
    expect(await text(page, "#problems .marked[aria-current]")).toMatch(/^\d (fail|submit) s\d unlawful$/);
    expect(await text(page, "#problems .blamed")).toMatch(/^! s\d waits$/);
    expect(await text(page, "#problems .moment tbody tr")).toMatch(/^a able/);
    await choose(page, "Router", "pool");
    expect(await page.locator("#inspector :is(.marked, .notes.bad)").count()).toBe(0);
    await passesAxe(page);
  });

  test("2,000 events and 200 agents are drawn a window at a time", async () => {
    const agents = Array.from({ length: 200 }, (_, at) => ({ id: `agent${at}`, capabilities: [`team${at % 2}`] }));
    const steps = Array.from({ length: 2000 }, () => ({ required_capabilities: ["team1"] }));
    const events = steps.map((_, at) => ({ type: "submit", step: `s${at + 1}` }));
    const page = await visit(await explained("long", { agents, steps, events }, "--target pool"));
    await page.getByLabel("Event", { exact: true }).fill("1990");
    expect(await text(page, ".extent")).toContain("Events 1,961 to 2,000 are drawn.");
    expect(await text(page, ".events [aria-current]")).toBe("1,990 submit s1990");
    expect(await texts(page, ".lane .step")).toEqual(
      expect.arrayContaining(["s1990", expect.stringMatching(/^\+[\d,]+$/)]),
    );
    expect(await isInView(page, ".events [aria-current]")).toBe(true);
    expect(await page.locator(".timeline :not(option)").count()).toBeLessThan(1500);
    await page.getByLabel("Ask about one agent").fill("agent198");
    expect(await texts(page, ".ask p")).toEqual(["agent198 is ineligible. It lacks team1."]);
  });

  test("an agent that no step can go to is ineligible, in its lane and for any step", async () => {
    const agent = (id, more) => ({ id, attributes: { certified: true, cleared: true, ...more } });
    const scenario = {
      agents: [
        { ...agent("cordoned"), routable: false },
        agent("uncertified", { certified: false }),
        agent("uncleared", { cleared: false }),
        agent("sound"),
      ],
      steps: [{ attributes: { secret: true } }],
      events: [{ type: "submit", step: "s1" }],
    };
    const contract = JSON.stringify({
      extends: "pool",
      fields: { agent: { certified: [true, false], cleared: [true, false] }, step: { secret: [true, false] } },
      rules: [
        { id: "certified-only", require: "agent.certified" },
        { id: "secrets", require: "agent.cleared||!step.secret" },
      ],
    });
    const page = await visit(await explained("barred", scenario, `--target pool --contract ${contract}`));
    const barred = ["ineligible 1-1"];
    expect(await drawn(page, ".shade")).toEqual({
      queue: [],
      cordoned: barred,
      uncertified: barred,
      uncleared: barred,
      sound: [],
    });
    await choose(page, "Who could take", "any step, after this event");
    expect(await texts(page, ".moment tbody tr")).toEqual(
      [
        /^sound able/,
        /^cordoned ineligible It is not routable/,
        /^uncertified ineligible .*certified-only/,
        /^uncleared ineligible .*secrets/,
      ].map((row) => expect.stringMatching(row)),
    );
  });

  test("a step that still waits is counted in the baseline and in the export", async () => {
    const page = await visit(await pageOf(LIFE));
    await press(page, "Capture baseline");
    expect(await texts(page, '[aria-label="Baseline"] tr')).toEqual(
      expect.arrayContaining(["unassigned 1 1 0", "of which waiting 1 1 0"]),
    );
    expect(await downloaded(page, "Export notes")).toContain("unassigned 1, of which waiting 1");
  });

  test("in a large fleet the lane at fault comes first, the order stays, and the marked event can be found again", async () => {
    const agents = Array.from({ length: 30 }, (_, at) => ({ id: `agent${at}`, capabilities: [`tag${at}`], slots: 1 }));
    const steps = [29, 29].map((at) => ({ required_capabilities: [`tag${at}`] }));
    const beats = Array.from({ length: 50 }, (_, at) => ({ type: "heartbeat", agent: `agent${at % 20}` }));
    const events = [
      { type: "submit", step: "s1" },
      { type: "fail", step: "s1" },
      ...beats,
      { type: "submit", step: "s2" },
    ];
    const page = await visit(
      await explained("large", { agents, steps, events }, "--target fault:fail-leaks-slot --contract pool"),
    );
    const lanes = () => texts(page, ".lane .who .name");
    const before = await lanes();
    expect(before[0]).toBe("agent29");
    await page.locator(".picture").evaluate((box) => box.scrollTo(0, 0));
    expect(await isInView(page, ".marked")).toBe(false);
    await press(page, "Go to the marked event");
    expect(await isInView(page, ".marked")).toBe(true);
    await page.getByLabel("Event", { exact: true }).fill("3");
    expect((await lanes()).slice(0, before.length)).toEqual(before);
    expect(await lanes()).toContain("agent0");
    expect(await downloaded(page, "Export notes")).toMatch(/of which waiting 1.*✗ /s);
  });

  test("when the window narrows, the marked event stays in view, and no link to a section is cut", async () => {
    const page = await visit(await pageOf("check --target fault:fail-leaks-slot --contract pool --runs 100"));
    await fitsAPhone(page);
    await expect.poll(() => isInView(page, ".marked"), WAIT).toBe(true);
    expect(await page.locator(".bar nav").evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
  });

  test("on a phone, no word in a lane is cut, wherever the picture is scrolled to", async () => {
    const page = await visit(await pageOf(LIFE));
    await fitsAPhone(page);
    const cut = (box) => {
      const [left, right] = [
        box.querySelector(".who").getBoundingClientRect().right,
        box.getBoundingClientRect().right,
      ];
      const isCut = (words) => {
        const own = words.getBoundingClientRect();
        return own.left < left - 1 || own.right > right + 1 || words.scrollWidth > words.clientWidth + 1;
      };
      const seen = [...box.querySelectorAll(".shade:not([data-unseen]) > span")];
      return seen.length > 0 ? seen.filter(isCut).map((words) => words.textContent) : ["nothing is written"];
    };
    for (const left of [0, 130, 290, 1000]) {
      await page.locator(".picture").evaluate((box, left) => box.scrollTo(left, 0), left);
      await expect.poll(() => page.locator(".picture").evaluate(cut), WAIT).toEqual([]);
    }
  });
}
