import type { Agent } from "../../scenario/types.js";
import type { Fault } from "./fault.js";

/** For `stages`: the resolver and the gate agree on a wrong test of whether an agent covers the tags. */
export function covering(covers: (agent: Agent, tags: string[]) => boolean): NonNullable<Fault["stages"]> {
  return () => ({
    covered: (tags, { fleet }) => fleet.some((agent) => covers(agent, tags)),
    gate: (tags, { fleet }) => fleet.filter((agent) => covers(agent, tags)),
  });
}

/** For `stages`: every layer agrees on a wrong test of whether a declared tag is the one asked for. */
export function matching(matches: (declared: string, asked: string) => boolean): NonNullable<Fault["stages"]> {
  const declares = ({ capabilities }: Agent, tag: string): boolean => capabilities.some((own) => matches(own, tag));
  return (sound) => ({
    ...covering((agent, tags) => tags.every((tag) => declares(agent, tag)))(sound),
    lookUp: (tag, { vocabulary }) => ([...vocabulary.values()].some((own) => matches(own, tag)) ? tag : undefined),
  });
}
