import { figure } from "../../../wording/numbers.js";
import { counted } from "../../text.js";
import { type Experiment, totalsOf } from "./experiment.js";

export function Totals({ experiment, inspected }: { experiment: Experiment; inspected: number }) {
  const seen = totalsOf(experiment, inspected);
  return (
    <div>
      <dl class="tiles totals" aria-label="Totals">
        {[...totalsOf(experiment)].map(([name, total]) => (
          <div key={name} class={name === "unassigned" && total > 0 ? "warn" : "plain"}>
            <dt>{name}</dt>
            <dd>
              {figure(total)} <small>{figure(seen.get(name) ?? 0)} inspected</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted" role="status">
        {counted(experiment.funnels.length, "decision")} computed at once, {figure(inspected)} inspected so far.
      </p>
    </div>
  );
}
