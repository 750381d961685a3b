import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import type { Contract } from "../contract/contract.js";
import { withFirstValues } from "../contract/first-values.js";
import { type Fields, fieldsToRead } from "../inputs/declared/fields.js";
import { loadFleet } from "../inputs/fleet.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { loadPolicy } from "../inputs/policy.js";
import { KeyMap } from "../inputs/records/key-map.js";

import { loadTasks, type Task } from "../inputs/tasks.js";
import { loadRoster } from "../live/sample.js";
import { shipped } from "../live/shipped.js";
import { fillPolicy } from "../scenario/defaults.js";
import { byBytes } from "../scenario/order.js";
import type { Agent, Policy } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { listed, named } from "../wording/names.js";

export interface Roster {
  name: string;
  /** Its part of a score's id. A user's fleet is always `fleet`, so that renaming the file does not break a baseline. */
  key: string;
  agents: Agent[];
}

/** What routers are scored on. The rosters are Cambrian's two fleets. If the user gives a fleet, both are that one. */
export interface Setup {
  name: string;
  embedded: boolean;
  tasks: Task[];
  auctionEra: Roster;
  dispatchEra: Roster;
  policy: Policy;
}

export interface SetupPaths {
  tasks?: string;
  fleet?: string[];
  policy?: string;
  map?: Record<string, string>;
  mapIsShared?: boolean;
}

export function loadSetup(paths: SetupPaths, contract?: Contract): Loaded<Setup> {
  const fields = fieldsToRead(contract);
  const ofTasks = paths.tasks === undefined ? [] : ["tags", ...Object.keys(fields.step)];
  const map = new KeyMap(paths.map, { isShared: paths.mapIsShared, stepNames: ofTasks });
  const tasks =
    paths.tasks === undefined
      ? shipped("fixtures/tasks/embedded.jsonl", loadTasks)
      : loadTasks(paths.tasks, fields, map);
  const policy = paths.policy === undefined ? undefined : loadPolicy(paths.policy);
  const fleet = paths.fleet && ownRoster(paths.fleet, fields, map);
  map.refuseUnmatched();
  const auctionEra = fleet ?? referenceRoster("auction-era", contract?.fields);
  const dispatchEra = fleet ?? referenceRoster("dispatch-era", contract?.fields);
  const setup = {
    name: paths.tasks ?? "the embedded set",
    embedded: paths.tasks === undefined,
    tasks: paths.tasks === undefined ? withFirstValues(tasks.value, contract?.fields.step) : tasks.value,
    auctionEra: auctionEra.value,
    dispatchEra: dispatchEra.value,
    policy: policy?.value ?? fillPolicy({}),
  };
  refuseUnknownLabels(setup);
  return joined(setup, [tasks, auctionEra, dispatchEra, policy]);
}

function referenceRoster(name: "auction-era" | "dispatch-era", fields?: Fields): Loaded<Roster> {
  const loaded = loadRoster(name);
  return { ...loaded, value: { name, key: name, agents: withFirstValues(loaded.value, fields?.agent) } };
}

function ownRoster(paths: string[], fields: Fields, map: KeyMap): Loaded<Roster> {
  const loaded = loadFleet(paths, fields, { map });
  const name = paths.map((path) => basename(resolve(path))).join(", ");
  return { ...loaded, value: { name, key: "fleet", agents: loaded.value } };
}

/** A label that names no agent would count as a miss for every router. */
function refuseUnknownLabels({ name, embedded, tasks, dispatchEra: roster }: Setup): void {
  const ids = new Set(roster.agents.map(({ id }) => id));
  for (const [index, { gold }] of tasks.entries()) {
    const unknown = gold.find((id) => !ids.has(id));
    if (unknown === undefined) continue;
    const advice = embedded
      ? "Give your own tasks with --tasks."
      : "Correct the label, or give its fleet with --fleet.";
    throw new UsageError(
      `Task ${index + 1} of ${name} is labelled ${named(unknown)}, which is not in ${roster.name} (${listed(ids)}). ${advice}`,
    );
  }
}

export type Hashes = Record<"tasks" | "rosters" | "policy", string>;

/** A baseline applies only to the inputs with these hashes. They are of the data as read, so a file's name, format and line endings do not matter. */
export function hashesOf({ tasks, auctionEra, dispatchEra, policy }: Setup): Hashes {
  return { tasks: sha256(tasks), rosters: sha256([auctionEra.agents, dispatchEra.agents]), policy: sha256(policy) };
}

function sha256(data: unknown): string {
  const text = JSON.stringify(data, (_, value) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => byBytes(a, b))
      : value,
  );
  return createHash("sha256").update(text).digest("hex");
}
