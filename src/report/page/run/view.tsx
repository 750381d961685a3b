import { useMemo, useState } from "preact/hooks";
import { unitOf } from "../../../result/outcome.js";
import { problemsOf } from "../../../result/problems.js";
import type { Defect, RunResult } from "../../../result/run.js";
import { byContract, coverageOf, warningsOf } from "../../summary/run.js";
import { witnessTable } from "../../summary/witness.js";
import { number } from "../../text.js";
import type { ProblemRows } from "../data.js";
import { Inspector } from "../inspector/inspector.js";
import { contractSection } from "../parts/contract.js";
import { Notes, type Tile, Tiles } from "../parts/facts.js";
import { ResultShell } from "../parts/shell.js";
import { DataTable } from "../parts/table.js";
import { Invariants, Reached, standingOf } from "./coverage.js";
import type { HandoffViews } from "./defect.js";
import { moveSections, moveTiles } from "./moves.js";
import { OverTime, seriesOf } from "./over-time.js";
import { Problems } from "./problems.js";
import { specimenOf } from "./specimen.js";

export function RunView({ run, rows, handoffs }: { run: RunResult; rows?: ProblemRows[]; handoffs?: HandoffViews }) {
  const { cases, exploration } = run;
  const { invariants } = byContract(run);
  const all = useMemo(() => problemsOf(run), [run]);
  const [problems, ties] = [all.filter(({ status }) => status !== "tie"), all.filter(({ status }) => status === "tie")];
  // The inspector steps through decisions, and hand-offs have none.
  const [inspected, setInspected] = useState(all.find(({ lead }) => !lead.scenario.moves)?.lead);
  const inspect = (defect: Defect): void => {
    setInspected(defect);
    const section = document.getElementById("inspector");
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  };
  const context = { run, inspect, handoffs };
  const isDiff = run.kind === "diff";
  const count = (verdict: string): string =>
    number(invariants.filter((each) => standingOf(each, run) === verdict).length);
  const open = number(problems.filter(({ status }) => status === "open").length);

  const sections = [
    ...moveSections(run),
    handoffs &&
      exploration && {
        id: "graph",
        title: "Hand-offs",
        lead: "What the model can make your app do, drawn over what you intend.",
        body: <handoffs.Explored run={run} exploration={exploration} />,
      },
    problems.length > 0 && {
      id: "problems",
      title: isDiff ? "Differences" : "Problems",
      body: <Problems problems={problems} opens={problems[0]} rows={rows} {...context} />,
    },
    seriesOf(run).length > 0 && {
      id: "over-time",
      title: "Over time",
      lead: "When each problem struck, across the whole log.",
      body: <OverTime run={run} />,
    },
    ties.length > 0 && {
      id: "ties",
      title: "Tie-breaking",
      lead: "Here the routers differ only in how they break a tie. That does not fail the run.",
      body: <Problems problems={ties} {...context} />,
    },
    Boolean(run.live?.steps.length) && {
      id: "witnessed",
      title: "Witnessed",
      lead: "Boots and messages as the agents themselves reported them.",
      body: (
        <div class="card">
          <DataTable {...witnessTable(run)} />
        </div>
      ),
    },
    invariants.length > 0 && {
      id: "invariants",
      title: "Invariants",
      lead: `How many ${unitOf(run)}s each invariant was judged on. Not judged is never a pass.`,
      body: <Invariants run={run} />,
    },
    !run.moves &&
      Object.values(run.reached).some((counts) => Object.keys(counts).length > 0) && {
        id: "reached",
        title: "Reached",
        lead: "What the scenarios exercised. Each bar counts the times that its value came up.",
        body: <Reached run={run} />,
      },
    contractSection(run.contract),
    cases.length > 0 && { id: "cases", title: "Saved cases", body: <SavedCases run={run} /> },
    inspected && {
      id: "inspector",
      title: "Inspector",
      lead: `The minimal scenario of ${inspected.id}, to step through.`,
      body: <Inspector key={inspected.id} specimen={specimenOf(inspected, run)} />,
    },
  ];
  return (
    <ResultShell result={run} sections={sections}>
      <Tiles
        tiles={
          run.moves
            ? moveTiles(run)
            : isDiff
              ? [
                  ["scenarios", number(run.runs)],
                  ["ways they differ", open, "bad"],
                  ["in tie-breaking alone", number(ties.length), "info"],
                ]
              : [
                  [`${unitOf(run)}s`, number(run.runs)],
                  ["problems", open, "bad"],
                  ["invariants held", count("held"), "good"],
                  ["invariants failed", count("failed"), "bad"],
                  ...(count("waived") === "0" ? [] : [["invariants waived", count("waived"), "warn"] satisfies Tile]),
                  ["never judged", count("not judged"), "warn"],
                ]
        }
      />
      <Notes title="Covered" tone="info" notes={coverageOf(run)} />
      <Notes title="Take note" notes={warningsOf(run)} />
    </ResultShell>
  );
}

function SavedCases({ run }: { run: RunResult }) {
  const rows = run.cases.map(({ file, outcome, waiver }) => [
    file,
    outcome,
    waiver ? `${waiver.status}: ${waiver.reason}` : "",
  ]);
  return (
    <div class="card">
      <DataTable head={["case", "outcome", "waiver"]} rows={rows} />
    </div>
  );
}
