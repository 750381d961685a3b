import { useMemo } from "preact/hooks";
import { parseContract } from "../../../features/index.js";
import type { Defect, RunResult } from "../../../result/run.js";
import { withDefaults } from "../../../scenario/defaults.js";
import { recurrence, waiverText } from "../../summary/defect.js";
import { occurrenceFacts } from "../../summary/log.js";
import { present } from "../../summary/table.js";
import type * as handoffViews from "../handoffs/views.js";
import { Sentence } from "../parts/abridged.js";
import { Facts, Log } from "../parts/facts.js";
import { inFull } from "../parts/in-full.js";
import { Diagnosis } from "./diagnosis.js";
import { Listings } from "./listings.js";
import { Replay } from "./replay.js";
import { culpritOf } from "./specimen.js";
import { Timelines } from "./timelines.js";

/** Only the script of a page about hand-offs has these. */
export type HandoffViews = typeof handoffViews;

export interface Context {
  run: RunResult;
  handoffs?: HandoffViews;
  inspect(defect: Defect): void;
}

/** One defect in full: what happened, where it went wrong, and how to see it again. It gives the times and rows of all of `standsFor`. */
export function DefectView({
  defect,
  standsFor = [defect],
  run,
  inspect,
  handoffs,
}: Context & { defect: Defect; standsFor?: Defect[] }) {
  const { id, log = [], decisions = [], transcript } = defect;
  const culprit = culpritOf(defect, run);
  const scenario = useMemo(() => withDefaults(defect.scenario), [defect]);
  const contract = useMemo(() => parseContract(defect.contract ?? run.contract), [defect]);
  // Where two routers differ, neither is known to be the right one.
  const sides =
    culprit === undefined
      ? [
          ["info", run.target, defect.seen],
          ["info", run.against, defect.expected],
        ]
      : [
          ["good", "Expected", defect.expected],
          ["bad", run.against === undefined ? "Seen" : culprit, defect.seen],
        ];
  const Drawing = scenario.events ? Timelines : Diagnosis;
  const notes = present([
    ["id", id],
    ...occurrenceFacts(standsFor),
    ["waiver", defect.waiver && waiverText(defect.waiver)],
    ["note", recurrence(defect, run)],
  ]);
  return (
    <>
      <p class="message">
        <Sentence text={inFull(defect.message, scenario, { decisions, transcript }, contract)} />
      </p>
      <dl class="versus">
        {sides.map(([tone, title, text = ""], at) => (
          <div key={at} class={tone}>
            <dt>{title}</dt>
            <dd>
              <Sentence text={inFull(text, scenario, { decisions, transcript }, contract)} />
            </dd>
          </div>
        ))}
      </dl>
      {!scenario.moves && <Drawing defect={defect} run={run} scenario={scenario} contract={contract} />}
      {handoffs && <handoffs.Conversations defect={defect} run={run} scenario={scenario} contract={contract} />}
      {log.length > 0 && (
        <div class="log">
          <h3>The last output of {culprit}</h3>
          <Log lines={log} />
        </div>
      )}
      <Replay defect={defect} run={run} />
      <Facts facts={notes} prose />
      <Listings defect={defect} run={run} />
      {!scenario.moves && (
        <div class="actions">
          <button type="button" onClick={() => inspect(defect)}>
            Open in the inspector
          </button>
        </div>
      )}
    </>
  );
}
