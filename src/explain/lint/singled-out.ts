import { normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { firstFew, named } from "../../wording/names.js";
import { groupBy } from "../group.js";
import type { Finding, Subject } from "./finding.js";

/** The agents that declare one same set of tags. */
interface Kind {
  tags: Set<string>;
  ids: string[];
}

/** An agent can be singled out only if no other declares all that it does. */
export function notSingledOut({ fleet }: Subject): Finding[] {
  const spelling = new Map(fleet.flatMap((agent) => agent.capabilities.map((tag) => [normaliseTag(tag), tag])));
  const kinds = [...groupBy(fleet, (agent) => JSON.stringify(normalTags(agent)))].map(
    ([tags, agents]): Kind => ({ tags: new Set(JSON.parse(tags)), ids: agents.map((agent) => agent.id) }),
  );
  const holders = groupBy(
    kinds.flatMap((kind) => [...kind.tags].map((tag) => ({ tag, kind }))),
    ({ tag }) => tag,
  );

  return kinds.flatMap((kind) => {
    const tags = [...kind.tags];
    // A wider agent declares this one's rarest tag, so few need be tried.
    const [rarest] = tags.map((tag) => holders.get(tag) ?? []).sort((a, b) => a.length - b.length);
    const wider = (rarest?.map((holder) => holder.kind) ?? kinds).find(
      (other) => other.tags.size > tags.length && tags.every((tag) => other.tags.has(tag)),
    );
    if (!wider && kind.ids.length === 1) return [];
    const spelt = tags.map((tag) => spelling.get(tag) ?? tag);
    const message = `${firstFew(kind.ids)} cannot be singled out by any set of tags: ${why(kind, spelt, wider)}.`;
    return [{ rule: "not-singled-out", message, agents: kind.ids, tags: spelt }];
  });
}

function normalTags({ capabilities }: Agent): string[] {
  return [...new Set(capabilities.map(normaliseTag))].filter((tag) => tag !== "").sort();
}

function why({ ids }: Kind, tags: string[], wider: Kind | undefined): string {
  if (tags.length === 0) return `${ids.length > 1 ? "they declare" : "it declares"} none`;
  if (!wider) return `they declare the same ones (${firstFew(tags)})`;
  return `${named(wider.ids[0] ?? "")} also declares all of ${ids.length > 1 ? "theirs" : "its own"} (${firstFew(tags)})`;
}
