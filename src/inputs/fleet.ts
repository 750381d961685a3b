import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { fillAgent } from "../scenario/defaults.js";
import type { Agent } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { number } from "../wording/numbers.js";
import { loadAppFleet } from "./app-fleet.js";
import { type Fields, NO_FIELDS } from "./declared/fields.js";
import { expandPaths } from "./expand-paths.js";
import { AgentReader } from "./fleet/agent-reader.js";
import { refuseRepeatedIds, withDistinctIds } from "./fleet/distinct.js";
import { loadFleetFile } from "./fleet/file.js";
import { overridingManifest } from "./fleet/manifest.js";
import { PACKAGE_MARK } from "./fleet/stem.js";
import { type Listed, listFiles } from "./folder.js";
import { LIMITS } from "./limits.js";
import { joined, type Loaded } from "./loaded.js";
import { KeyMap, NO_KEY } from "./records/key-map.js";
import { has } from "./syntax/source.js";
import { quoteSome, refuse, remark } from "./wording.js";

export interface FleetOptions {
  map?: KeyMap;
  /** A log names its agents, so a name that two of them have is refused. Otherwise the later one is renamed. */
  forLog?: boolean;
}

/** One fleet from files, folders and globs, in any mix of the formats in docs/reference/inputs.md. */
export function loadFleet(paths: string[], fields: Fields = NO_FIELDS, options: FleetOptions = {}): Loaded<Agent[]> {
  if (fields.isApp) return loadAppFleet(paths, fields);
  const warnings: string[] = [];
  const reader = new AgentReader(fields.agent, options.map ?? new KeyMap());
  const files = withoutOverridden(
    listFiles(paths.flatMap((path) => (existsSync(path) ? path : expandPaths([path])))),
    warnings,
  );
  const parts = files.map((file) => loadFleetFile(file, reader, fields));
  reader.profiles.refuseBlankRates();
  const filed = parts.flatMap((part) => part?.value ?? []);
  for (const folder of paths) {
    const names = files.flatMap((file, at) =>
      file.folder === folder && !parts[at] && basename(file.path) !== PACKAGE_MARK ? relative(folder, file.path) : [],
    );
    if (names.length > 0) warnings.push(remark(folder, undefined, `passed over, as no agent: ${quoteSome(names)}.`));
  }
  const given = paths.join(", ");
  if (filed.length > LIMITS.agents) {
    refuse(given, undefined, `${number(filed.length)} agents are past the limit of ${number(LIMITS.agents)}.`);
  }
  if (filed.length > 0 && !filed.some(({ listsTags }) => listsTags)) {
    const flag = (path: string): string => reader.keys.flagFor("tags", path);
    const advice = `Give each agent a "capabilities" list, or name the key that has its tags with ${flag("KEY")}.`;
    const ids = quoteSome(filed.map(({ agent }) => agent.id));
    refuse(
      given,
      undefined,
      `this declares no capabilities for ${ids}. ${advice} If they have none, give ${flag(NO_KEY)}.`,
    );
  }
  if (options.forLog) refuseRepeatedIds(filed);
  const agents = withDistinctIds(filed, warnings).map(fillAgent);
  const unseen = Object.keys(fields.agent).filter((name) => !agents.some(({ attributes }) => has(attributes, name)));
  if (unseen[0] !== undefined && agents.length > 0) {
    const advice = `If a key of another name holds one, give ${reader.keys.flagFor(unseen[0], "KEY")}.`;
    warnings.push(
      remark(given, undefined, `no agent has the contract's ${quoteSome(unseen)}, which rules see as null. ${advice}`),
    );
  }
  const fleet = joined(agents, [...parts, { value: agents, inputs: [], warnings }]);
  if (agents.length > 0) return fleet;
  throw new UsageError(
    [...fleet.warnings.slice(0, 3), remark(given, undefined, "there are no agents to load.")].join(" "),
  );
}

/** Swaps an agent's source for the JSON manifest beside it, unless that is listed too. */
function withoutOverridden(files: Listed[], warnings: string[]): Listed[] {
  const listed = new Set(files.map(({ path }) => resolve(path)));
  return files.flatMap((file) => {
    const manifest = overridingManifest(file.path);
    if (manifest === undefined) return [file];
    warnings.push(remark(file.path, undefined, `${manifest} is read in its place.`));
    return listed.has(resolve(manifest)) ? [] : [{ ...file, path: manifest }];
  });
}
