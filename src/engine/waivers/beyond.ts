import type { Defect } from "../../result/run.js";
import { applyWaivers, type KeptWaiver, waiversFor } from "../../result/waivers.js";
import { compact } from "../../scenario/compact.js";
import { firstFew } from "../../wording/names.js";
import { unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { hashOf } from "./marks.js";
import { newFailures, type Run, scenariosOf } from "./new-failures.js";

/** Masks what the waivers cover, unless the router now fails where it did not when they were made. */
export async function applyWaiversWithin(
  defects: Defect[],
  waivers: KeptWaiver[],
  run: Run,
): Promise<{ defects: Defect[]; warnings: string[] }> {
  const masking = waiversFor(defects, waivers);
  const keys = new Map(waivers.map((waiver) => [waiver, hashOf(waiver.saved.masks?.footprint ?? null)]));
  const keyOf = (id: string): string | undefined => keys.get(masking.get(id) as KeptWaiver);
  const beyond = new Map<string, Defect["beyond_waiver"]>();

  // Waivers that were made from one run share its footprint.
  for (const key of new Set(defects.map(({ id }) => keyOf(id)))) {
    const masked = defects.map(({ id }) => id).filter((id) => keyOf(id) === key);
    const footprint = masking.get(masked[0] ?? "")?.saved.masks?.footprint;
    if (!footprint) continue;
    // A defect that is open, or has a waiver from another run, accounts for the scenarios that it is in.
    const isOurs = (failures: Counterexample[]): boolean =>
      !failures.some(({ id }) => !masked.includes(id) && (masking.has(id) || defects.some((open) => open.id === id)));
    const failures = await unlessStopped(newFailures(footprint, run, isOurs));
    if (!failures) continue;

    const shown = masked.filter((id) => failures.some((failure) => failure.id === id));
    for (const id of shown.length > 0 ? shown : masked.slice(0, 1)) {
      const { message, scenario } = failures.find((failure) => failure.id === id) ?? (failures[0] as Counterexample);
      beyond.set(id, { waiver: masking.get(id)?.outcome.file ?? "", message, scenario: compact(scenario) });
    }
  }
  const judged = applyWaivers(defects, waivers).map((defect) => {
    const { waiver: _, ...open } = defect;
    return beyond.has(defect.id) ? { ...open, beyond_waiver: beyond.get(defect.id) } : defect;
  });
  return { defects: judged, warnings: blindSpots([...new Set(masking.values())], run) };
}

function blindSpots(inUse: KeptWaiver[], run: Run): string[] {
  const files = inUse
    .filter(({ saved }) => !saved.masks?.footprint || !scenariosOf(saved.masks.footprint, run))
    .map(({ outcome }) => outcome.file);
  const cause = "made by another version of routecheck, or with another contract or inputs, or not from a check";
  return files.length > 0
    ? [`Waive again, as a new bug with the same ids could pass a waiver that was ${cause}: ${firstFew(files, 3)}.`]
    : [];
}
