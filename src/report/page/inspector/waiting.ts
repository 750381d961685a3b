import { explainTimeline } from "../../../explain/timeline.js";
import { arrivals } from "../../../scenario/events.js";
import type { Experiment } from "./experiment.js";

/** The steps of a timeline that still wait at its end. */
export function waitingAtEnd({ scenario, decisions, inputs }: Experiment): Set<string> {
  const { length, at } = explainTimeline(scenario, decisions, inputs.router.contract);
  const owed = length > 0 ? at(length - 1).waiting.filter(({ again }) => again !== "retry") : [];
  const waiting = new Set(owed.map(({ step }) => step));
  // Judging stops at the first unlawful event. From there on, a step waits until it is decided or cancelled.
  const later = (scenario.events ?? []).slice(length);
  for (const step of later.flatMap(arrivals)) waiting.add(step);
  for (const event of later) if (event.type === "cancel") waiting.delete(event.step);
  for (const { step = "", event = 0 } of decisions) if (event >= length) waiting.delete(step);
  return waiting;
}
