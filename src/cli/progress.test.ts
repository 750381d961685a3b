import { expect, onTestFinished, test, vi } from "vitest";
import { progressBar } from "./progress.js";

function barOn(terminal) {
  const written = [];
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => {
    clock.mockRestore();
    vi.unstubAllEnvs();
  });
  return { written, clock, bar: progressBar("check", { ...terminal, write: (text) => written.push(text) }) };
}

test("it redraws at most ten times a second, within the width, and erases itself", () => {
  const { bar, clock, written } = barOn({ isTTY: true, columns: 50 });
  bar.update(500, 1000, "\x1b[31m and a long note");
  bar.update(501, 1000);
  clock.mockReturnValue(100);
  bar.update(2000, undefined);
  bar.stop();
  clock.mockReturnValue(200);
  bar.update(3000, undefined);
  expect(written.join("").split("\r\x1b[2K")).toEqual([
    "",
    "check ████████████░░░░░░░░░░░░ 500/1,000  \\u001b[",
    "check 2,000",
    "",
  ]);
});

test("it is silent in a pipe", () => {
  const { bar, written } = barOn({});
  bar.update(1, 2);
  bar.stop();
  expect(written).toEqual([]);
});
