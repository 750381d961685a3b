import { useState } from "preact/hooks";
import type { Fact } from "../summary/table.js";
import { sizesOf } from "../terminal/scenario.js";
import type { ScenarioPage } from "./data.js";
import { Inspector } from "./inspector/inspector.js";
import { contractSection } from "./parts/contract.js";
import { Notes } from "./parts/facts.js";
import { Shell } from "./parts/shell.js";
import type { HandoffViews } from "./run/defect.js";

export function ScenarioView({
  specimen,
  warnings,
  version,
  inputs,
  handoffs,
}: ScenarioPage & { handoffs?: HandoffViews }) {
  const { title, scenario } = specimen;
  const [judged, setJudged] = useState<Fact[]>([]);
  const [fleet, work] = sizesOf(scenario);
  const unit = scenario.moves ? "call" : scenario.events ? "event" : "decision";
  return (
    <Shell
      kind="explain"
      headline={`${work} for ${fleet}, ${unit} by ${unit}.`}
      subject={[["scenario", title], ...judged]}
      provenance={[["version", version], ...inputs.map(({ path, sha256 }): Fact => ["input", `${sha256}  ${path}`])]}
      sections={[
        handoffs
          ? { id: "run", title: "The run", body: <handoffs.Explained specimen={specimen} /> }
          : { id: "inspector", title: "Inspector", body: <Inspector specimen={specimen} onShow={setJudged} /> },
        contractSection(specimen.contract),
      ]}
    >
      <Notes title="Take note" notes={warnings} />
    </Shell>
  );
}
