import type { Fact } from "../summary/table.js";
import { counted } from "../text.js";
import type { ScenarioPage } from "./data.js";
import { Inspector } from "./inspector/inspector.js";
import { Notes } from "./parts/facts.js";
import { Shell } from "./parts/shell.js";

export function ScenarioView({ specimen, violations, version, inputs }: ScenarioPage) {
  const { title, scenario, routers, contract } = specimen;
  const target = routers[0]?.name ?? "";
  return (
    <Shell
      kind="explain"
      headline={`${counted(scenario.steps?.length ?? 0, "step")} for ${counted(scenario.agents?.length ?? 0, "agent")}, decision by decision.`}
      subject={[
        ["scenario", title],
        ["target", target],
        ["contract", contract],
      ]}
      provenance={[["version", version], ...inputs.map(({ path, sha256 }): Fact => ["input", `${sha256}  ${path}`])]}
      sections={[{ id: "inspector", title: "Inspector", body: <Inspector specimen={specimen} /> }]}
    >
      <Notes
        title={`What ${target} breaks on this scenario`}
        tone="bad"
        notes={violations.map(({ invariant, message }) => `${invariant}: ${message}`)}
      />
    </Shell>
  );
}
