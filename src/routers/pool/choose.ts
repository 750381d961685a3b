import type { Agent, Step } from "../../scenario/types.js";
import type { Admitted } from "../contract/admit.js";
import { pick } from "../contract/pick.js";
import type { Request } from "../contract/request.js";
import { isAble, type Member, type Pool } from "./pool.js";

export function choose({ by, agents, tags }: Admitted, request: Request, pool: Pool): Member | undefined {
  const { parts, members, timeline } = pool;
  const able = parts.shun(ableAmong(agents, request.step, pool), request.step, pool);
  const best = (): Agent | undefined => {
    if (timeline.spread !== undefined) return parts.draw(able, request, pool);
    return by === "tags" ? pick(request.parts.rank(able, tags, request), request).order[0]?.agent : able[0];
  };
  const agent = parts.familiar(able, request.step, pool) ?? best();
  return agent && members.get(agent.id);
}

function ableAmong(agents: Agent[], step: Step, pool: Pool): Agent[] {
  const { parts, members, timeline, tierOf } = pool;
  const memberOf = ({ id }: Agent): Member => members.get(id) as Member;
  const able = agents.filter((agent) => isAble(memberOf(agent), pool) && parts.fits(memberOf(agent), step, pool));
  if (!timeline.tiers || able.length === 0) return able;
  const last = parts.lastTier(agents.map(memberOf), step, pool);
  return able.filter((agent) => tierOf(agent, step) <= last);
}

/** The able agent that had this session most recently. That choice is lawful whatever `sessions` says. */
export function familiar(agents: Agent[], { session }: Step, { sessions }: Pool): Agent | undefined {
  const had = (session !== undefined && sessions.get(session)) || [];
  return had.flatMap((id) => agents.filter((agent) => agent.id === id))[0];
}

export function remember({ session }: Step, { agent }: Member, { sessions, timeline }: Pool): void {
  if (session === undefined || timeline.sessions === "none") return;
  sessions.set(session, [...new Set([agent.id, ...(sessions.get(session) ?? [])])]);
}

/** An agent with no weight is the last resort. */
export function draw(agents: Agent[], { random }: Request, { weightOf }: Pool): Agent | undefined {
  const weights = agents.map(weightOf);
  let ticket = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [at, weight] of weights.entries()) {
    ticket -= weight;
    if (ticket < 0) return agents[at];
  }
  return agents[weights.findIndex((weight) => weight > 0)] ?? agents[0];
}
