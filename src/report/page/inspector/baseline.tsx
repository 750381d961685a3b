import { DataTable } from "../parts/table.js";
import { ownerChanges, totalChanges } from "./changes.js";
import { type Experiment, settingOf } from "./experiment.js";

interface BaselineProps {
  baseline?: Experiment;
  experiment: Experiment;
  keep(baseline: Experiment | undefined): void;
}

export function Baseline({ baseline, experiment, keep }: BaselineProps) {
  const owners = baseline && ownerChanges(baseline, experiment);
  const isAnswered = [baseline, experiment].every((each) => each?.isAnswered);
  return (
    <section class="card stack" aria-label="Baseline">
      <h3>Baseline</h3>
      {baseline && owners ? (
        <>
          <p>
            <strong>{settingOf(baseline)}</strong> against <strong>{settingOf(experiment)}</strong> now.
          </p>
          <DataTable {...totalChanges(baseline, experiment)} />
          {owners.rows.length > 0 ? (
            <DataTable {...owners} size={10} />
          ) : (
            <p class="muted">{isAnswered ? "No step changed owner." : "One of the two gave no answer to compare."}</p>
          )}
        </>
      ) : (
        <p class="muted">
          Keep these outcomes, then change an input or the router to see which totals and owners move.
        </p>
      )}
      <div class="actions">
        <button type="button" onClick={() => keep(experiment)}>
          {baseline ? "Replace" : "Capture"} baseline
        </button>
        <button type="button" disabled={!baseline} onClick={() => keep(undefined)}>
          Clear baseline
        </button>
      </div>
    </section>
  );
}
