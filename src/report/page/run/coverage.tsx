import { unitOf } from "../../../result/outcome.js";
import type { InvariantCount, RunResult } from "../../../result/run.js";
import { byContract, remarkOn, verdictOf } from "../../summary/run.js";
import { number } from "../../text.js";
import { ruleSummary } from "../parts/contract.js";
import { Legend, Meter } from "../parts/meter.js";
import { Prose } from "../parts/prose.js";

const MARKS = { held: ["good", "✓"], failed: ["bad", "✕"], waived: ["warn", "~"], "not judged": ["plain", "–"] };

/** An invariant is waived if all its defects are. One whose failures are reported under others goes by the whole run. */
export function standingOf(count: InvariantCount, { defects }: RunResult): keyof typeof MARKS {
  const own = defects.filter(({ invariant }) => invariant === count.id);
  const causes = own.length > 0 ? own : defects;
  return count.failed > 0 && causes.length > 0 && causes.every(({ waiver }) => waiver) ? "waived" : verdictOf(count);
}

export function Invariants({ run }: { run: RunResult }) {
  const { invariants, outside } = byContract(run);
  const hasWaived = invariants.some((count) => standingOf(count, run) === "waived");
  return (
    <div class="card">
      <Legend
        keys={[
          ["bad", "failed"],
          ...(hasWaived ? [["warn", "waived"] as [string, string]] : []),
          ["good", "held"],
          ["unjudged", "not judged"],
        ]}
      />
      <table class="data invariants">
        <thead>
          <tr>
            <th scope="col">invariant</th>
            <th scope="col">share of {unitOf(run)}s</th>
            {["failed", "held", "not judged"].map((title) => (
              <th key={title} scope="col" class="figure">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {invariants.map((count) => {
            const { id, judged, failed, not_judged } = count;
            const standing = standingOf(count, run);
            const [tone, mark] = MARKS[standing];
            const parts: [string, number][] = [
              [standing === "waived" ? "warn" : "bad", failed],
              ["good", judged - failed],
              ["unjudged", not_judged],
            ];
            return (
              <tr key={id}>
                <th scope="row">
                  <i class={`mark ${tone}`} role="img" aria-label={standing}>
                    {mark}
                  </i>
                  <code>{id}</code>
                  <small>{ruleSummary(id, run.contract)}</small>
                  <small>
                    <Prose text={remarkOn(count, run)} />
                  </small>
                </th>
                <td>
                  <Meter parts={parts} total={judged + not_judged} />
                </td>
                {parts.map(([style, value]) => (
                  <td key={style} class={`figure ${value === 0 ? "muted" : style === tone && failed > 0 ? tone : ""}`}>
                    {number(value)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {outside.length > 0 && (
        <p class="outside">
          <small>Outside the contract, and so not judged: {outside.map(({ id }) => id).join(", ")}.</small>
        </p>
      )}
    </div>
  );
}

const AXES: Record<string, string> = {
  fleet: "Scenarios, by their number of agents",
  situation: "Steps, by how the fleet covers their tags",
  tier: "Steps, by how their tags should resolve",
  refusal: "Refused steps, by the kind of refusal",
  reason: "Served steps, by the reason that the router gave",
  move: "Scenarios, by the kinds of answer that the model gave",
  state: "Timelines, by the states that they reached",
};

export function Reached({ run }: { run: RunResult }) {
  const dimensions = Object.entries(run.reached).filter(([, counts]) => Object.keys(counts).length > 0);
  return (
    <div class="cards">
      {dimensions.map(([dimension, counts]) => (
        <div key={dimension} class={dimension === "state" ? "card wide" : "card"}>
          <h3>{dimension}</h3>
          <small>{AXES[dimension]}</small>
          <dl class="tally">
            {Object.entries(counts)
              .sort(([, a], [, b]) => b - a)
              .map(([value, count]) => (
                <div key={value}>
                  <dt>{value}</dt>
                  <dd>
                    <Meter parts={[["info", count]]} total={Math.max(...Object.values(counts))} />
                    <span class="figure">{number(count)}</span>
                  </dd>
                </div>
              ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
