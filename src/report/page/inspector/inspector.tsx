import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { withDefaults } from "../../../scenario/defaults.js";
import type { Specimen } from "../data.js";
import { Fold } from "../parts/on-demand.js";
import { Baseline } from "./baseline.js";
import { Cards } from "./cards.js";
import { Controls } from "./controls.js";
import { Detail } from "./detail.js";
import { type Experiment, experimentOf, type Inputs, routersFor } from "./experiment.js";
import { Limits } from "./limits.js";
import { Notebook } from "./notebook.js";
import { paused, progress, SECONDS_A_DECISION, seek } from "./playback.js";
import { Totals } from "./totals.js";
import { observations, traceText } from "./transcript.js";
import { Transport } from "./transport.js";

/** Steps through a scenario's decisions, running the built-in routers in the browser. */
export function Inspector({ specimen }: { specimen: Specimen }) {
  const [base] = useState(() => withDefaults(specimen.scenario));
  const [routers] = useState(() => routersFor(specimen, base));
  const [experiment, setExperiment] = useState(() =>
    experimentOf(base, { router: routers[0] ?? { name: "reference" }, cap: base.policy.budget_per_task }),
  );
  const [playback, setPlayback] = useState(paused(base.steps.length));
  const [baseline, setBaseline] = useState<Experiment>();
  const frame = useRef<HTMLDivElement>(null);
  const { current, inspected } = progress(playback);

  // The clock ticks ten times a second, and these may be large, so they are drawn only when they change.
  const controls = useMemo(() => {
    const change = (inputs: Inputs): void => {
      setExperiment(experimentOf(base, inputs));
      setPlayback((state) => seek(state, 0));
    };
    return <Controls base={base} routers={routers} inputs={experiment.inputs} change={change} />;
  }, [experiment]);
  const board = useMemo(() => {
    const jump = (at: number): void => setPlayback((state) => seek(state, at * SECONDS_A_DECISION));
    return (
      <>
        <Totals experiment={experiment} inspected={inspected} />
        <Cards funnels={experiment.funnels} current={current} inspected={inspected} jump={jump} />
        <Detail experiment={experiment} at={current} contract={specimen.contract} />
      </>
    );
  }, [experiment, current, inspected]);
  const record = useMemo(
    () => (
      <>
        <div class="pair">
          <Baseline baseline={baseline} experiment={experiment} keep={setBaseline} />
          <Notebook observations={() => observations(specimen.title, experiment, baseline)} />
        </div>
        <Fold class="entry" open={base.steps.length <= 8} summary={<strong class="title">Text trace</strong>}>
          {() => <pre class="trace">{traceText(experiment)}</pre>}
        </Fold>
        <Limits router={experiment.inputs.router} />
      </>
    ),
    [experiment, baseline],
  );

  if (base.steps.length === 0) return <p class="muted">This scenario has no step to inspect.</p>;
  return (
    <div class="inspector" ref={frame}>
      <div class="card">
        <div class="controls">
          {controls}
          <FullScreen enter={() => frame.current?.requestFullscreen()} />
        </div>
        <Transport playback={playback} update={setPlayback} />
      </div>
      {board}
      {record}
    </div>
  );
}

function FullScreen({ enter }: { enter(): void }) {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const follow = (): void => setFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  return (
    <button type="button" class="expand" onClick={() => (full ? document.exitFullscreen() : enter())}>
      {full ? "Exit full screen" : "Expand experiment"}
    </button>
  );
}
