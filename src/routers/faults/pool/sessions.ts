import { mix } from "../../../scenario/random.js";
import { admit } from "../../contract/admit.js";
import type { Member } from "../../pool/pool.js";
import { REGIONS } from "../contract/contracts.js";
import { type ContractFault, withoutRules } from "../contract/fault.js";
import { queued, using } from "./fault.js";

/** A router that takes the first able agent seldom has cause to move a session, so these take the least loaded. */
const BALANCED = queued({ events: ["join", "leave", "burst"], sessions: "sticky" }, { prefer: ["-agent.load"] });

/** For `pool`: the agent that a session last had gets its next step, whatever this part says of it. */
function favouring(check: "hasSlot" | "isTrusted"): ContractFault["pool"] {
  return (sound) => ({
    choose(admission, request, pool) {
      const usual = sound.familiar(admission.agents, request.step, pool);
      const passes = (member: Member): boolean => member.agent === usual || sound[check](member, pool);
      return using({ [check]: passes }, pool, () => sound.choose(admission, request, pool));
    },
  });
}

const LATEST = queued({ events: ["join", "leave"], sessions: "latest" });

export const sessionFaults: ContractFault[] = [
  {
    name: "session-ignored",
    summary: "A step's session plays no part.",
    invariant: "sticky-session",
    contract: "pool",
    pool: () => ({ familiar: () => undefined }),
  },
  {
    name: "session-ends-with-step",
    summary: "A session is forgotten when one of its steps finishes.",
    invariant: "sticky-session",
    contract: BALANCED,
    pool: (sound) => ({
      finish(step, pool) {
        if (pool.running.has(step) && step.session !== undefined) pool.sessions.delete(step.session);
        sound.finish(step, pool);
      },
    }),
  },
  {
    name: "one-session-remembered",
    summary: "Only the latest session is remembered.",
    invariant: "sticky-session",
    contract: BALANCED,
    pool: (sound) => ({
      remember(step, member, pool) {
        if (step.session !== undefined && !pool.sessions.has(step.session)) pool.sessions.clear();
        sound.remember(step, member, pool);
      },
    }),
  },
  {
    name: "join-clears-sessions",
    summary: "Every session is forgotten when an agent joins.",
    invariant: "sticky-session",
    contract: BALANCED,
    pool: (sound) => ({
      join(agent, pool) {
        pool.sessions.clear();
        sound.join(agent, pool);
      },
    }),
  },
  {
    name: "session-never-moves",
    summary: "A session whose agent has left is not tied to the agent that took over.",
    invariant: "sticky-session",
    contract: BALANCED,
    pool: (sound) => ({
      remember: (step, member, pool) => !pool.sessions.has(step.session ?? "") && sound.remember(step, member, pool),
    }),
  },
  {
    name: "burst-splits-session",
    summary: "Steps that arrive together all look their session up before any records it.",
    invariant: "sticky-session",
    contract: BALANCED,
    pool: (sound) => ({
      burst(steps, pool) {
        const before = { ...pool, sessions: new Map(pool.sessions) };
        using({ familiar: (agents, step) => sound.familiar(agents, step, before) }, pool, () =>
          sound.burst(steps, pool),
        );
      },
    }),
  },
  {
    name: "hash-takes-in-clock",
    summary: "The hash that picks a session's agent takes in the moment of the request.",
    invariant: "sticky-session",
    contract: { timeline: { sessions: "hashed" } },
    pool: () => ({ familiar: (agents, _, { event }) => agents[mix(event) % agents.length] }),
  },
  {
    name: "session-overfills",
    summary: "A session's agent gets its next step even when it is full.",
    invariant: "within-slots",
    contract: "pool",
    pool: favouring("hasSlot"),
  },
  {
    name: "session-passes-breaker",
    summary: "A session's agent gets its next step even through an open breaker.",
    invariant: "healthy-only",
    contract: "pool",
    pool: favouring("isTrusted"),
  },
  {
    name: "session-skips-rules",
    summary: "A session's agent gets its next step even when a rule shuts it out.",
    invariant: "stays-in-region",
    contract: { ...REGIONS, timeline: { sessions: "sticky" } },
    pool: (sound) => ({
      choose(admission, request, pool) {
        const usual = sound.familiar(admit(withoutRules(request)).agents, request.step, pool);
        return sound.choose(
          { ...admission, agents: usual ? [usual, ...admission.agents] : admission.agents },
          request,
          pool,
        );
      },
    }),
  },
  {
    name: "session-returns-to-first",
    summary: "A session goes back to its first agent as soon as that is able, though the last one was promised.",
    invariant: "sticky-session",
    contract: LATEST,
    pool: () => ({
      remember({ session }, { agent }, { sessions }) {
        if (session !== undefined) sessions.set(session, [...new Set([...(sessions.get(session) ?? []), agent.id])]);
      },
    }),
  },
  {
    name: "session-takes-any-past-agent",
    summary: "A step goes to the first able agent that has ever had its session.",
    invariant: "sticky-session",
    contract: LATEST,
    pool: () => ({
      familiar: (agents, { session }, { sessions }) =>
        agents.find(({ id }) => sessions.get(session ?? "")?.includes(id)),
    }),
  },
  {
    name: "session-follows-results",
    summary: "A session is with the agent that last finished one of its steps, not the one that last got one.",
    invariant: "sticky-session",
    contract: LATEST,
    pool: (sound) => ({
      finish(step, pool) {
        const member = pool.running.get(step);
        if (member) sound.remember(step, member, pool);
        sound.finish(step, pool);
      },
    }),
  },
];
