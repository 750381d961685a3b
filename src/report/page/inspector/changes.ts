import { decimalSum, exact } from "../../../wording/numbers.js";
import type { Table } from "../../summary/table.js";
import { shown } from "../../text.js";
import type { Experiment } from "./experiment.js";
import { outcomeTotals } from "./sums.js";
import { waitingAtEnd } from "./waiting.js";

export function totalChanges(baseline: Experiment, now: Experiment): Table {
  const [before, after] = [outcomeTotals(baseline), outcomeTotals(now)];
  const rows = [...new Set([...before.keys(), ...after.keys()])].map((name) => {
    const [was, is] = [before.get(name), after.get(name)];
    const change =
      was === undefined || is === undefined ? "" : `${is > was ? "+" : ""}${exact(decimalSum([is, -was]))}`;
    return [name, ...[was, is].map((total) => (total === undefined ? "n/a" : exact(total))), change];
  });
  return { head: ["total", "baseline", "now", "change"], figures: [1, 2, 3], rows };
}

/** Equal totals can hide these. */
export function ownerChanges(baseline: Experiment, now: Experiment): Table {
  const [before, after] = [ownersOf(baseline), ownersOf(now)];
  const steps = now.scenario.steps.map(({ id }) => id);
  const changed = steps.filter((id) => baseline.isAnswered && now.isAnswered && before.get(id) !== after.get(id));
  const rows = changed.map((id) => [shown(id), ...[before, after].map((owners) => owners.get(id) ?? "(no decision)")]);
  return { head: ["step", "baseline owner", "owner now"], rows };
}

/** In a timeline a step may be given more than once, or never. */
function ownersOf(experiment: Experiment): Map<string, string> {
  const { scenario, decisions } = experiment;
  const owners = new Map<string, string>();
  const add = (id: string, owner: string) =>
    owners.set(id, owners.has(id) ? `${owners.get(id)}, then ${owner}` : owner);
  decisions.forEach(({ agent, step }, at) => {
    const id = (scenario.events ? step : scenario.steps[at]?.id) ?? "";
    add(id, agent === null ? "(unassigned)" : shown(agent));
  });
  if (scenario.events) for (const id of waitingAtEnd(experiment)) add(id, "(waiting)");
  return owners;
}
