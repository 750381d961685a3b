import { render } from "preact";
import { AuditView } from "./audit.js";
import { ComparisonView } from "./comparison/view.js";
import { CoverageView } from "./coverage/view.js";
import type { PageData } from "./data.js";
import { escapeAllText } from "./parts/escape.js";
import { keepFocus } from "./parts/focus.js";
import { Printable } from "./parts/printing.js";
import type { HandoffViews } from "./run/defect.js";
import { RunView } from "./run/view.js";
import { ScenarioView } from "./scenario.js";

function Page({ data, handoffs }: { data: PageData; handoffs?: HandoffViews }) {
  if ("specimen" in data) return <ScenarioView {...data} handoffs={handoffs} />;
  const { result, example, rows } = data;
  if (result.kind === "coverage") return <CoverageView coverage={result} />;
  if (result.kind === "audit") return <AuditView audit={result} example={example} />;
  return result.kind === "comparison" ? (
    <ComparisonView comparison={result} />
  ) : (
    <RunView run={result} rows={rows} handoffs={handoffs} />
  );
}

/** Draws the page from the data that it holds. */
export function draw(handoffs?: HandoffViews): void {
  const root = document.getElementById("page") as HTMLElement;
  escapeAllText();
  keepFocus(root);
  render(
    <Printable>
      <Page data={JSON.parse(document.getElementById("data")?.textContent ?? "")} handoffs={handoffs} />
    </Printable>,
    root,
  );
}
