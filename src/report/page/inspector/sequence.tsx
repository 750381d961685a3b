import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Violation } from "../../../explain/explanation.js";
import type { Abridged } from "../parts/abridged.js";
import { Cards } from "./cards.js";
import { Detail } from "./detail.js";
import type { Experiment } from "./experiment.js";
import { paused, progress, SECONDS_A_DECISION, seek } from "./playback.js";
import { Totals } from "./totals.js";
import { Transport } from "./transport.js";

/** The decisions of a scenario without events, highlighted in turn. */
export function Sequence({ experiment, violations }: { experiment: Abridged<Experiment>; violations: Violation[] }) {
  const { scenario, funnels, decisions } = experiment.value;
  const [playback, setPlayback] = useState(paused(scenario.steps.length));
  const { current, inspected } = progress(playback);
  const jump = (at: number): void => setPlayback((state) => seek(state, at * SECONDS_A_DECISION));
  useLayoutEffect(() => jump(0), [experiment]);

  // The clock ticks ten times a second, and these may be large, so they are drawn only when they change.
  const board = useMemo(
    () => (
      <>
        <Cards funnels={funnels} violations={violations} current={current} inspected={inspected} jump={jump} />
        <Totals decisions={decisions} inspected={inspected} />
        <Detail experiment={experiment} at={current} />
      </>
    ),
    [experiment, violations, current, inspected],
  );
  if (funnels.length === 0) return null;
  return (
    <>
      <Transport playback={playback} update={setPlayback} />
      {board}
    </>
  );
}
