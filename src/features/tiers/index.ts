import { compileExpression } from "../../contract/expression.js";
import type { Contract, TimelineKeys } from "../../contract/types.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import type { Feature, Suggestion } from "../feature.js";
import { numericFields } from "../fields/numeric.js";
import { tierAdmissions } from "./admission.js";
import type { Tiers } from "./key.js";
import { script } from "./script.js";
import { BACKUP_SPARED, BACKUP_USED, noteBackupUse, tierOrder } from "./tier-order.js";

/** Some agents are backups, which get a step only when those before them cannot. */
export const tiers: Feature = (contract) => {
  const always = {
    invariants: [tierOrder],
    symptoms: { gate: { "backup-too-soon": "A step went to a backup while an earlier tier should have had it." } },
    suggestions: suggestions(contract),
  };
  const { timeline } = contract;
  if (!timeline?.tiers) return always;
  const mustSee = sightsFor(timeline.tiers, timeline);
  return {
    ...always,
    admissionsOver: tierAdmissions,
    states: [...mustSee.keys()],
    mustSee: [...mustSee.values()],
    follow: { decision: noteBackupUse },
    generate: script(compileExpression(timeline.tiers.by, contract, "tier"), contract),
  };
};

/** By state. Each is asked for only if the rest of the contract can bring it about. */
function sightsFor({ when }: Tiers, { slots, rate, heartbeat, breaker, on_fail }: TimelineKeys): Map<string, MustSee> {
  const [canBeBusy, canBeDown] = [Boolean(slots || rate), Boolean(heartbeat || breaker)];
  const sights = new Map<string, MustSee>();
  const add = (state: string, id: string, never: string): unknown =>
    sights.set(state, {
      id,
      rare: true,
      cause: `the contract has \`tiers\`, and ${never}`,
      mend: "Check that agents with the same tags can be in different tiers, or run more scenarios.",
      seenIn: inState(state),
    });
  if (canBeDown || (when === "busy" && canBeBusy) || (when === "failed" && on_fail === "retry"))
    add(BACKUP_USED, "timeline.tiers", "no step ever went to a backup in place of an earlier tier");
  if (when !== "busy" && canBeBusy)
    add(BACKUP_SPARED, "timeline.tiers.when", "no step ever came while its primaries were busy and a backup was free");
  return sights;
}

const WHEN: Record<Tiers["when"], string> = {
  down: "only when the lower ones are down",
  busy: "when the lower ones are busy or down",
  failed: "when the lower ones are down or have failed the step",
  retried: "when the lower ones are down, and for any retry",
};

function suggestions(contract: Contract): Suggestion[] {
  const { timeline } = contract;
  if (!timeline) return [];
  const whens = (Object.keys(WHEN) as Tiers["when"][]).filter(
    (when) => when !== timeline.tiers?.when && (when === "down" || when === "busy" || timeline.on_fail === "retry"),
  );
  return (timeline.tiers ? [timeline.tiers.by] : numericFields(contract, "agent")).flatMap((by) =>
    whens.map((when) => ({
      add: { timeline: { tiers: { by, when } } },
      meaning: `use agents with a higher \`${by}\` as backups, ${WHEN[when]}`,
    })),
  );
}
