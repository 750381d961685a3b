import { beforeAll, describe } from "vitest";
import { executablePath, launch } from "./browser.js";
import { inspectorTests } from "./inspector.js";
import { reportTests } from "./reports.js";

if (!executablePath) console.warn("No chromium on PATH, so the page's tests are skipped.");

// One file, so that the browser starts once.
describe.skipIf(!executablePath)("in Chromium", () => {
  beforeAll(launch);
  describe("the inspector", inspectorTests);
  describe("a report", reportTests);
});
