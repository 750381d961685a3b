import { useState } from "preact/hooks";
import type { Problem } from "../../../result/problems.js";
import type { Defect, RunResult } from "../../../result/run.js";
import { struck } from "../../summary/defect.js";
import { extentOf, problemNotes } from "../../summary/problem.js";
import type { Fact } from "../../summary/table.js";
import { counted } from "../../text.js";
import type { ProblemRows } from "../data.js";
import { ruleSummary } from "../parts/contract.js";
import { Badge, Facts } from "../parts/facts.js";
import { Guarded } from "../parts/guarded.js";
import { Meter } from "../parts/meter.js";
import { Fold, useFirst } from "../parts/on-demand.js";
import { Prose } from "../parts/prose.js";
import { type Context, DefectView } from "./defect.js";
import { Rows } from "./rows.js";

const PAGE = 20;

/** An entry a problem. The one that `opens` is the first thing that a reader sees. */
export function Problems({
  problems,
  opens,
  rows,
  ...context
}: Context & { problems: Problem[]; opens?: Problem; rows?: ProblemRows[] }) {
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const matches = ({ id, message }: Defect): boolean => `${id} ${message}`.toLowerCase().includes(sought);
  const found = problems.filter(({ defects }) => defects.some(matches));
  const [some, more] = useFirst(found, PAGE, "problems");
  return (
    <>
      {problems.length > PAGE / 2 && (
        <label class="field search">
          <span aria-live="polite">
            Filter: {found.length} of {problems.length}
          </span>
          <input
            type="search"
            autocomplete="off"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
      )}
      <div class="stack">
        {some.map((problem) => (
          <Fold
            key={problem.name}
            class="entry problem"
            open={problem.name === opens?.name}
            summary={<Title problem={problem} run={context.run} />}
          >
            {() => (
              <>
                <Advice facts={problemNotes(problem, context.run)} />
                <Guarded>
                  <DefectView defect={problem.lead} standsFor={problem.defects} {...context} />
                </Guarded>
                {context.run.log && (
                  <Rows found={rows?.find((own) => own.problem === problem.name)} log={context.run.log} />
                )}
                <Others defects={problem.defects.slice(1)} {...context} />
              </>
            )}
          </Fold>
        ))}
      </div>
      {more}
    </>
  );
}

function Advice({ facts }: { facts: Fact[] }) {
  if (facts.length === 0) return null;
  return (
    <div class="notes info advice">
      <Facts facts={facts} prose />
    </div>
  );
}

function Title({ problem, run }: { problem: Problem; run: RunResult }) {
  const { lead, defects, status } = problem;
  const summary = ruleSummary(lead.invariant, lead.contract ?? run.contract);
  const tone = status === "open" ? "bad" : "warn";
  return (
    <>
      <i class={`mark ${tone}`} aria-hidden="true">
        {status === "open" ? "✕" : "~"}
      </i>
      <span class="title">
        <strong>{lead.against_decisions ? lead.symptom : lead.invariant}</strong>{" "}
        {!lead.against_decisions && <span class="muted">{lead.symptom}</span>}
        {summary && <small>{summary}</small>}
        <small class="gist">
          <Prose text={lead.message} />
        </small>
      </span>
      <Standing defect={lead} extent={extentOf(problem, run)} />
      <Meter parts={[[tone, Math.max(...defects.map(({ count }) => count))]]} total={run.runs} />
    </>
  );
}

function Standing({ defect, extent }: { defect: Defect; extent: string }) {
  return (
    <>
      {defect.waiver && <Badge tone="warn">waived</Badge>}
      {defect.recurs === "flaky" && <Badge tone="warn">flaky</Badge>}
      <span class="aside">{extent}</span>
    </>
  );
}

/** The other ids under which the same bug showed. */
function Others({ defects, ...context }: Context & { defects: Defect[] }) {
  const [some, more] = useFirst(defects, PAGE, "ids");
  if (defects.length === 0) return null;
  return (
    <div class="stack others">
      <h3>The same problem has {counted(defects.length, "more id")}</h3>
      {some.map((defect) => (
        <Fold
          key={defect.id}
          class="entry"
          summary={
            <>
              <code class="title">{defect.id}</code>
              <Standing defect={defect} extent={struck(defect, context.run)} />
            </>
          }
        >
          {() => (
            <Guarded>
              <DefectView defect={defect} {...context} />
            </Guarded>
          )}
        </Fold>
      ))}
      {more}
    </div>
  );
}
