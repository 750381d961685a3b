import { vocabulary } from "../../routers/stages/resolve.js";
import { normaliseTag } from "../../scenario/tags.js";
import { named } from "../../wording/names.js";
import type { Finding, Subject } from "./finding.js";

/** Aliases that can never take a step to their target. */
export function brokenAliases({ fleet, policy }: Subject): Finding[] {
  const declared = vocabulary(fleet);
  const aliases = Object.entries(policy.capability_aliases);
  const onward = new Map(aliases.map(([from, to]) => [normaliseTag(from), to]));

  return aliases.flatMap(([from, to]) => {
    const finding = (rule: Finding["rule"], cause: string): Finding[] => [
      { rule, message: `The alias from ${named(from)} to ${named(to)} ${cause}.`, agents: [], tags: [from, to] },
    ];
    const [key, target] = [normaliseTag(from), normaliseTag(to)];
    if (declared.has(key)) {
      return key === target ? [] : finding("shadowed-alias", `is never used, since an agent declares ${named(from)}`);
    }
    if (declared.has(target)) return [];
    const next = key === target ? undefined : onward.get(target);
    return next === undefined
      ? finding("dangling-alias", `leads nowhere: no routable agent declares ${named(to)}`)
      : finding("chained-alias", `leads to another alias (to ${named(next)}), and only one hop is followed`);
  });
}
