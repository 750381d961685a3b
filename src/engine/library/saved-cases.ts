import { isDeepStrictEqual } from "node:util";
import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Given } from "../../generate/scenario.js";
import { CASES_FOLDER, type LoadedCase, loadCases, savedCases } from "../../inputs/cases.js";
import { viewAlone } from "../../judge/view.js";
import { hasFleet } from "../../scenario/fleet.js";
import type { Step } from "../../scenario/types.js";
import { firstFew } from "../../wording/names.js";
import { warn } from "./given.js";

/**
 * The saved cases and waivers for one `assertRouter`. A folder that it names is all for this router. The default folder is
 * the whole project's, which may test several routers, so only the cases that this test could have generated are taken.
 */
export function casesFor(folder: string | false | undefined, contract: Contract, given: Given): LoadedCase[] {
  if (folder === false) return [];
  const { value: all, warnings } = folder === undefined ? savedCases(CASES_FOLDER) : loadCases([folder]);
  const others = folder === undefined ? all.filter((saved) => !couldBeGenerated(saved, contract, given)) : [];
  warn(warnings);
  if (others.length > 0) {
    const files = firstFew(
      others.map(({ file }) => file),
      3,
    );
    const advice = `Give cases: "${CASES_FOLDER}" to replay every case, or cases: false to replay none.`;
    warn([`Passed over ${files}, which may be for another router, contract or fleet. ${advice}`]);
  }
  return all.filter((saved) => !others.includes(saved));
}

function couldBeGenerated({ scenario, saved, contract: own }: LoadedCase, contract: Contract, given: Given): boolean {
  // That a step should go to one particular agent is true of one router, and no contract promises it.
  if (saved?.expect) return false;
  if (own && !isDeepStrictEqual(promisesOf(own), promisesOf(contract))) return false;
  // A waiver may leave its case out.
  if (saved?.waiver && scenario.steps.length === 0 && !scenario.moves) return true;
  if (given.agents && !hasFleet(scenario, given.agents)) return false;
  if (given.policy && !isDeepStrictEqual(scenario.policy, given.policy)) return false;
  if (given.plans && !asksOnlyFor(given.plans.flat(), scenario.steps)) return false;
  if (own) return true;
  if (scenario.moves || contract.handoffs) return Boolean(scenario.moves && contract.handoffs);
  const isOutside = scenario.steps.some((step) => viewAlone(scenario, step, suiteOf(contract)).obstacle?.lacks);
  return !isOutside && (!scenario.events || contract.timeline !== undefined);
}

/** A case's steps were shrunk, so they need not equal the planned ones, but they ask for no other tag. */
function asksOnlyFor(planned: Step[], steps: Step[]): boolean {
  const tags = new Set(planned.flatMap((step) => step.required_capabilities));
  return steps.every((step) => step.required_capabilities.every((tag) => tags.has(tag)));
}

/** A contract without how and where it was written, so that `basic,pins` equals `{ extends: "basic,pins" }`. */
function promisesOf({ name: _, written: __, file: ___, expressions: ____, ...promises }: Contract): object {
  return promises;
}
