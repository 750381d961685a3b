import type { Fields } from "../inputs/declared/fields.js";
import { loadFleet } from "../inputs/fleet.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { loadPolicy } from "../inputs/policy.js";
import type { KeyMap } from "../inputs/records/key-map.js";
import { atRevision } from "../inputs/revision.js";
import { defaults } from "../scenario/defaults.js";
import type { Agent, Policy } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";

export interface SetupOptions {
  fleet: string[] | Agent[];
  policy?: string | Policy;
  againstFleet?: string[] | Agent[];
  againstPolicy?: string | Policy;
  againstRev?: string;
}

/** A fleet and its policy. */
type Setup = Loaded<{ agents: Agent[]; policy: Policy }>;

type Before = Setup & { origin: { name: string; commit?: string } };

export function isPaths(given: unknown[]): given is string[] {
  return typeof given[0] === "string";
}

/** Today's setup and, in a gate, the one before the change. A part that has no earlier form is the same in both. */
export async function loadSetups(
  { fleet, policy, againstFleet, againstPolicy, againstRev }: SetupOptions,
  fields: Fields,
  map: KeyMap,
): Promise<{ now: Setup; before?: Before }> {
  const load = (agents: string[] | Agent[], settings: string | Policy = defaults.policy()): Setup => {
    const ofFleet = isPaths(agents) ? loadFleet(agents, fields, { map }) : joined(agents, []);
    const ofPolicy = typeof settings === "string" ? loadPolicy(settings) : joined(settings, []);
    return joined({ agents: ofFleet.value, policy: ofPolicy.value }, [ofFleet, ofPolicy]);
  };
  const now = load(fleet, policy);

  if (againstFleet || againstPolicy) {
    if (againstRev !== undefined)
      throw new UsageError("Give --against-rev, or else --against-fleet and --against-policy, not both.");
    const paths = [againstFleet ?? [], againstPolicy].flat().filter((part) => typeof part === "string");
    const before = load(againstFleet ?? now.value.agents, againstPolicy ?? now.value.policy);
    return { now, before: { ...before, origin: { name: paths.join(", ") || "the earlier fleet and policy" } } };
  }
  if (againstRev === undefined) return { now };
  if (!isPaths(fleet) || typeof policy === "object")
    throw new UsageError("To read the fleet and the policy at a revision, give them as paths.");
  const before = await atRevision(
    againstRev,
    ({ pathOf, named, commit }): Before => {
      const { value, inputs, warnings } = load(fleet.map(pathOf), policy && pathOf(policy));
      return {
        value,
        inputs: inputs.map((input) => ({ ...input, path: named(input.path) })),
        warnings: warnings.map(named),
        origin: { name: againstRev, commit },
      };
    },
    { only: [...fleet, ...(policy ? [policy] : [])] },
  );
  return { now, before };
}
