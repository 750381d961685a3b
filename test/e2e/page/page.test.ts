import { afterAll, beforeAll, describe } from "vitest";
import { accessTests } from "./access.js";
import { BROWSERS, launch } from "./browser.js";
import { handoffTests } from "./handoffs.js";
import { inspectorTests } from "./inspector.js";
import { logTests } from "./logs.js";
import { removeProject } from "./pages.js";
import { problemTests } from "./problems.js";
import { replayTests } from "./replay.js";
import { reportTests } from "./reports.js";
import { timelineTests } from "./timelines.js";
import { truthTests } from "./truth.js";

afterAll(removeProject);

// One file, so that each browser starts once, and each page is written once.
for (const browser of BROWSERS) {
  if (!browser.executablePath) console.warn(`${browser.name} is not on PATH, so the page is not tested in it.`);
  describe.skipIf(!browser.executablePath)(`in ${browser.name}`, () => {
    beforeAll(() => launch(browser));
    describe("the inspector", inspectorTests);
    describe("a report", reportTests);
    describe("a log's report", logTests);
    describe("a report's problems", problemTests);
    describe("what a page says", truthTests);
    describe("replaying from a page", replayTests);
    describe("reading a page", accessTests);
    describe("a timeline", timelineTests);
    describe("hand-offs", handoffTests);
  });
}
