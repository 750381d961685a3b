import { nameOf } from "../../../contract/contract.js";
import { outsideWarnings } from "../../summary/funnel.js";
import { Sentence } from "../parts/abridged.js";
import { Log, Notes } from "../parts/facts.js";
import { inFull } from "../parts/in-full.js";
import type { Experiment } from "./experiment.js";

/** What the judge says of the router on show. */
export function Verdict({ experiment }: { experiment: Experiment }) {
  const { target, contract, decisions, scenario, inputs, violations } = experiment;
  const broken = violations.map(({ invariant, message, log = [] }) => (
    <>
      {invariant}: <Sentence text={inFull(message, scenario, { decisions }, inputs.router.contract)} />
      {log.length > 0 && <Log lines={log} />}
    </>
  ));
  return (
    <>
      <Notes title={`What ${target} breaks on this scenario`} tone="bad" notes={broken} />
      {broken.length === 0 && (
        <p class="muted verdict-line">
          The judge finds nothing wrong in this answer of {target}, under the contract {nameOf(contract)}.
        </p>
      )}
      <Notes title="Not judged" notes={outsideWarnings(experiment)} />
    </>
  );
}
