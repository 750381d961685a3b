import { expect, test } from "vitest";
import { changeSpeed, pause, paused, play, progress, settle } from "./playback.js";

// In the page a tick settles the clock ten times a second, which would hide a change that forgot to.
test("a change of speed, or a pause, first counts the time since the last tick", () => {
  const doubled = changeSpeed(play(paused(4), 1000), 2, 11_000);
  expect(doubled.seconds).toBe(10);
  expect(pause(doubled, 13_500)).toMatchObject({ seconds: 15, since: undefined });
});

test("many ticks add up to exactly one decision", () => {
  let playback = play(paused(4), 0);
  for (let now = 100; now <= 15_000; now += 100) playback = settle(playback, now);
  expect(progress(playback)).toEqual({ current: 1, inspected: 1 });
});
