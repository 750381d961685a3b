import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { nameOf, skippedBy } from "../../../contract/contract.js";
import { withDefaults } from "../../../scenario/defaults.js";
import { type Fact, present } from "../../summary/table.js";
import type { Specimen } from "../data.js";
import { type Abridged, abridged, partOf, useWhole } from "../parts/abridged.js";
import { Log } from "../parts/facts.js";
import { Fold } from "../parts/on-demand.js";
import { TimelineView } from "../timeline/view.js";
import { Baseline } from "./baseline.js";
import { Controls } from "./controls.js";
import { type Experiment, experimentOf, type Inputs } from "./experiment.js";
import { FullScreen } from "./full-screen.js";
import { Limits } from "./limits.js";
import { Notebook } from "./notebook.js";
import { type RouterChoice, routersFor } from "./routers.js";
import { Sequence } from "./sequence.js";
import { observations, traceText } from "./transcript.js";
import { Verdict } from "./verdict.js";

interface InspectorProps {
  specimen: Specimen;
  /** Hears which router is on show, and under which contract. */
  onShow?(facts: Fact[]): void;
}

/** Steps through a scenario's decisions, running the built-in routers in the browser. */
export function Inspector({ specimen, onShow }: InspectorProps) {
  const [base] = useState(() => withDefaults(specimen.scenario));
  const [routers] = useState(() => routersFor(specimen, base));
  const [inputs, setInputs] = useState<Inputs>({
    router: routers[0] as RouterChoice,
    cap: base.policy.budget_per_task,
  });
  const experiment = useMemo(() => abridged(() => experimentOf(base, inputs)), [inputs]);
  const [baseline, setBaseline] = useState<Experiment>();
  const frame = useRef<HTMLDivElement>(null);
  const value = useAttributed(experiment.value);
  useLayoutEffect(() => {
    onShow?.([
      ["target", value.target],
      ["contract", nameOf(value.contract)],
      ...present([["skipped", skippedBy(value.contract).join(", ")]]),
    ]);
  }, [value]);

  return (
    <div class="inspector" ref={frame}>
      <div class="card controls">
        <Controls base={base} routers={routers} inputs={inputs} change={setInputs} />
        <FullScreen enter={() => frame.current?.requestFullscreen()} />
      </div>
      <Verdict experiment={value} />
      {base.steps.length === 0 && <p class="muted">This scenario has no step to inspect.</p>}
      {base.events && value.isAnswered && (
        <div class="card">
          <TimelineView
            key={routers.indexOf(inputs.router)}
            scenario={base}
            decisions={value.decisions}
            contract={inputs.router.contract}
          />
        </div>
      )}
      {!base.events && <Sequence experiment={experiment} violations={value.violations} />}
      <div class="pair">
        <Baseline baseline={baseline} experiment={value} keep={setBaseline} />
        <Notebook observations={() => observations(specimen.title, value, baseline)} />
      </div>
      <Fold class="entry" open={base.steps.length <= 8} summary={<strong class="title">Text trace</strong>}>
        {() => <Trace text={partOf(experiment, (own) => traceText({ ...own, violations: value.violations }))} />}
      </Fold>
      <Limits router={inputs.router} isTimeline={base.events !== undefined} />
    </div>
  );
}

/** The experiment, with its violations named as the command line names them as soon as that is worked out. */
function useAttributed(experiment: Experiment): Experiment {
  const [known, setKnown] = useState<{ of: Experiment; attributed: Experiment }>();
  useLayoutEffect(() => {
    experiment
      .attributed()
      .then((violations) => setKnown({ of: experiment, attributed: { ...experiment, violations } }));
  }, [experiment]);
  return known?.of === experiment ? known.attributed : experiment;
}

function Trace({ text }: { text: Abridged<string> }) {
  const [lines, button] = useWhole(text);
  return (
    <div>
      <Log lines={lines.split("\n")} class="trace" />
      {button}
    </div>
  );
}
