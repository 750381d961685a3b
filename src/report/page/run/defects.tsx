import { useState } from "preact/hooks";
import type { Defect, RunResult } from "../../../result/run.js";
import { recurrence, struck, waiverText } from "../../summary/defect.js";
import { present } from "../../summary/table.js";
import { Command } from "../parts/command.js";
import { Badge, Facts } from "../parts/facts.js";
import { Meter } from "../parts/meter.js";
import { Fold, useFirst } from "../parts/on-demand.js";
import { Diagnosis } from "./diagnosis.js";
import { Listings } from "./listings.js";

interface Context {
  run: RunResult;
  inspect(defect: Defect): void;
}

const PAGE = 20;

export function Defects({ defects, ...context }: Context & { defects: Defect[] }) {
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const found = defects.filter(({ id, symptom, message }) =>
    `${id} ${symptom} ${message}`.toLowerCase().includes(sought),
  );
  const [some, more] = useFirst(found, PAGE, "defects");
  return (
    <>
      {defects.length > PAGE / 2 && (
        <label class="field search">
          <span aria-live="polite">
            Filter: {found.length} of {defects.length}
          </span>
          <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        </label>
      )}
      <div class="stack">
        {some.map((defect) => (
          <Fold
            key={defect.id}
            class="entry"
            open={defect === context.run.defects[0]}
            summary={<Title defect={defect} {...context} />}
          >
            {() => <Detail defect={defect} {...context} />}
          </Fold>
        ))}
      </div>
      {more}
    </>
  );
}

function Title({ defect, run }: Context & { defect: Defect }) {
  const harmless = defect.waiver || run.ties?.includes(defect);
  const parts = [...(run.kind === "diff" ? [] : [defect.invariant]), defect.symptom, defect.situation];
  const [title, ...rest] = parts.filter((part) => part !== "any");
  return (
    <>
      <i class={`mark ${harmless ? "warn" : "bad"}`} aria-hidden="true">
        {harmless ? "~" : "✕"}
      </i>
      <span class="title">
        <strong>{title}</strong> <span class="muted">{rest.join(" · ")}</span>
      </span>
      {defect.waiver && <Badge tone="warn">waived</Badge>}
      {defect.recurs === "flaky" && <Badge tone="warn">flaky</Badge>}
      <span class="aside">{struck(defect, run)}</span>
      <Meter parts={[[harmless ? "warn" : "bad", defect.count]]} total={run.runs} />
    </>
  );
}

function Detail({ defect, run, inspect }: Context & { defect: Defect }) {
  const { id, log = [] } = defect;
  // In a diff neither router is known to be the right one.
  const sides =
    run.against === undefined
      ? [
          ["good", "Expected", defect.expected],
          ["bad", "Seen", defect.seen],
        ]
      : [
          ["info", run.target, defect.seen],
          ["info", run.against, defect.expected],
        ];
  const notes = present([
    ["id", id],
    ["waiver", defect.waiver && waiverText(defect.waiver)],
    ["note", recurrence(defect, run)],
  ]);
  return (
    <>
      <p class="message">{defect.message}</p>
      <dl class="versus">
        {sides.map(([tone, title, text], at) => (
          <div key={at} class={tone}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <Diagnosis defect={defect} run={run} />
      {log.length > 0 && (
        <div>
          <h3>The target's last output</h3>
          <pre>{log.join("\n")}</pre>
        </div>
      )}
      <div class="actions">
        {defect.replay && <Command text={defect.replay} />}
        <button type="button" onClick={() => inspect(defect)}>
          Open in the inspector
        </button>
      </div>
      <Facts facts={notes} />
      <Listings defect={defect} />
    </>
  );
}
