import type { Defect } from "../../../result/run.js";
import type { ScenarioInput } from "../../../scenario/types.js";
import { scenarioFacts } from "../../terminal/scenario.js";
import { counted, jsonText } from "../../text.js";
import { download } from "../parts/download.js";
import { Facts } from "../parts/facts.js";
import { Fold } from "../parts/on-demand.js";

/** Each scenario that a defect holds, to read or to download. */
export function Listings({ defect }: { defect: Defect }) {
  const { id, preceded_by = [] } = defect;
  return (
    <div>
      {preceded_by.map((request, at) => (
        <Listing key={at} title={`Earlier request ${at + 1}`} file={`${id}.earlier-${at + 1}`} scenario={request} />
      ))}
      <Listing
        title="Minimal scenario"
        file={`${id}.minimal`}
        scenario={defect.scenario}
        open={!fitsGrid(defect.scenario)}
      />
      <Listing title="Original scenario" file={`${id}.original`} scenario={defect.original} />
    </div>
  );
}

/** Whether the grid shows all that there is to it: one step, and nothing but tags. */
function fitsGrid({ agents = [], steps = [], policy }: ScenarioInput): boolean {
  const fields = [...agents, ...steps].flatMap(Object.keys);
  return !policy && steps.length <= 1 && fields.every((field) => field === "id" || field.endsWith("capabilities"));
}

interface ListingProps {
  title: string;
  file: string;
  scenario: ScenarioInput;
  open?: boolean;
}

function Listing({ title, file, scenario, open }: ListingProps) {
  const size = `${counted(scenario.agents?.length ?? 0, "agent")}, ${counted(scenario.steps?.length ?? 0, "step")}`;
  return (
    <Fold open={open} summary={`${title}: ${size}`}>
      {() => (
        <>
          <div class="listing">
            <Facts facts={scenarioFacts(scenario)} />
          </div>
          <button type="button" class="quiet" onClick={() => download(`${file}.json`, jsonText(scenario))}>
            Download as JSON
          </button>
        </>
      )}
    </Fold>
  );
}
