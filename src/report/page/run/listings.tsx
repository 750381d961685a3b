import type { Defect, RunResult } from "../../../result/run.js";
import type { ScenarioInput } from "../../../scenario/types.js";
import { scenarioFacts, sizesOf } from "../../terminal/scenario.js";
import { abridged, useWhole } from "../parts/abridged.js";
import { Facts } from "../parts/facts.js";
import { Fold } from "../parts/on-demand.js";
import { DownloadCase } from "./replay.js";

/** Each scenario that a defect holds. */
export function Listings({ defect, run }: { defect: Defect; run: RunResult }) {
  const { id, scenario, original, preceded_by = [] } = defect;
  return (
    <div>
      {preceded_by.map((request, at) => (
        <Fold key={at} summary={titleOf(`Earlier request ${at + 1}`, request)}>
          {() => <Listing scenario={request} />}
        </Fold>
      ))}
      {/* The conversation is drawn above, so this gives the script that led to it. */}
      <Fold open={!isDrawn(scenario)} summary={titleOf("Minimal scenario", scenario)}>
        {() => (
          <Listing scenario={scenario} outcome={{ ...defect, transcript: undefined, against_transcript: undefined }} />
        )}
      </Fold>
      <Fold summary={titleOf("Original scenario", original)}>
        {() => (
          <>
            <Listing scenario={original} />
            {/* The earlier requests were shrunk for the minimal scenario, and may do nothing to this one. */}
            {preceded_by.length === 0 && (
              <DownloadCase defect={{ ...defect, scenario: original }} run={run} file={`${id}.original.json`}>
                Download the original as a case
              </DownloadCase>
            )}
          </>
        )}
      </Fold>
    </div>
  );
}

/** Whether the picture above shows all that there is to it: one step, and nothing but tags and own fields. */
function isDrawn({ agents = [], steps = [], policy, moves, max_turns }: ScenarioInput): boolean {
  // Of hand-offs, it lacks only the limit on turns and the agents' own fields.
  if (moves) return !max_turns && agents.every(({ attributes }) => !attributes);
  const fields = [...agents, ...steps].flatMap(Object.keys);
  return !policy && steps.length <= 1 && fields.every((field) => /^id$|^attributes$|capabilities$/.test(field));
}

function titleOf(title: string, scenario: ScenarioInput): string {
  return `${title}: ${sizesOf(scenario).join(", ")}`;
}

function Listing({ scenario, outcome }: { scenario: ScenarioInput; outcome?: Defect }) {
  const [facts, button] = useWhole(abridged(() => scenarioFacts(scenario, outcome)));
  return (
    <div class="listing">
      <Facts facts={facts} />
      {button}
    </div>
  );
}
