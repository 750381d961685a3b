import { conditionsIn } from "../../contract/contract.js";
import { compileExpression, stepReader } from "../../contract/expression.js";
import type { Contract, TimelineKeys } from "../../contract/types.js";
import type { Router } from "../../scenario/decision.js";
import { bySubject } from "../../scenario/event-table.js";
import { eventsOf } from "../../scenario/events.js";
import { seededRandom } from "../../scenario/random.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Step, TimelineEvent } from "../../scenario/types.js";
import { admit, stagesFor } from "../contract/admit.js";
import type { Parts } from "../contract/request.js";
import * as attempts from "./attempts.js";
import * as choosing from "./choose.js";
import { dependantsIn, isReady, unblock } from "./dependencies.js";
import * as events from "./events.js";
import { failed, isAlive, isTrusted, succeeded } from "./health.js";
import * as limits from "./limits.js";
import { everyone, type Member, newMember, type Pool, type PoolParts } from "./pool.js";
import { defer, give, lineUp, rank, release, requeue, wake } from "./queue.js";
import { holdsTier, lastTier } from "./tiers.js";
import * as timers from "./timers.js";

export const poolParts: PoolParts = {
  ...events,
  ...choosing,
  ...limits,
  ...{ holdsTier, lastTier },
  ...attempts,
  ...{ isReady, unblock },
  ...timers,
  ...{ isAlive, isTrusted, succeeded, failed },
  ...{ give, release, defer, requeue, wake, lineUp, rank },
};

/**
 * The reference router for a contract with a timeline. `parts` say who is eligible and best, and `assemble` gives fresh
 * event handlers for each scenario.
 */
export function poolRouter(
  contract: Contract,
  timeline: TimelineKeys,
  parts: Parts,
  assemble: () => PoolParts,
): Router {
  const stages = stagesFor(contract);
  const weight = compileExpression(timeline.spread ?? "1", contract, "weight");
  const tier = compileExpression(timeline.tiers?.by ?? "1", contract, "tier");
  const limit = compileExpression(timeline.rate?.limit ?? "null", contract, "limit");
  const sizeOf = timeline.size === undefined ? () => 1 : stepReader(timeline.size, contract, "size");
  const priorityOf = timeline.priority === undefined ? () => 0 : stepReader(timeline.priority, contract, "priority");
  const readsLoad = conditionsIn(contract).some((source) => compileExpression(source, contract, "rule").readsLoad);
  const reads = contract.expressions.flatMap(({ source, kind }) => compileExpression(source, contract, kind).reads);
  const kindOf = ({ id, query, after: _, ...rest }: Step): string =>
    JSON.stringify([reads.includes("step.id") && id, reads.includes("step.query") ? query : query === "", rest]);
  return (scenario) => {
    const { agents, steps, policy } = scenario;
    const [vocabulary, running, random] = [new Map(), new Set<string>(), seededRandom(policy.seed)];
    const loadOf = ({ id }: Agent): number => pool.members.get(id)?.load ?? 0;
    // The steps that each agent is known not to be eligible for. An update brings a new `Agent`, which starts afresh.
    const misfits = new Map<Agent, Set<Step>>();
    const examples = new Map<string, Step>();
    const pool: Pool = {
      contract,
      timeline,
      parts: assemble(),
      now: 0,
      event: 0,
      members: new Map(agents.map((agent) => [agent.id, newMember(agent, 0)])),
      waiting: [],
      held: new Set(),
      finished: new Set(),
      dependants: dependantsIn(steps),
      records: new Map(),
      running: new Map(),
      sessions: new Map(),
      decisions: [],
      requestFor(step, among = everyone(pool)) {
        const fleet = among.map(({ agent }) => agent).filter((agent) => agent.routable);
        return { contract, parts, policy, stages, vocabulary, running, random, loadOf, step, fleet };
      },
      mayTake(member, step) {
        const known = misfits.get(member.agent);
        if (known?.has(step)) return false;
        const fits = admit(pool.requestFor(step, [member])).agents.length > 0;
        if (!fits && !readsLoad) misfits.set(member.agent, (known ?? new Set<Step>()).add(step));
        return fits;
      },
      firstLike: rememberedFor((step: Step) => {
        const kind = kindOf(step);
        if (!examples.has(kind)) examples.set(kind, step);
        return examples.get(kind) as Step;
      }),
      weightOf: (agent) => weight.evaluate(agent, undefined, 0),
      tierOf: (agent, step) => tier.evaluate(agent, step, 0),
      limitOf: (agent) => limit.evaluate(agent, undefined, 0),
      sizeOf,
      priorityOf,
    };
    const byId = new Map(steps.map((step) => [step.id, step]));
    for (const event of eventsOf(scenario)) {
      pool.happening = event;
      handle(event, (id) => byId.get(id) as Step, pool);
      pool.event++;
    }
    return pool.decisions;
  };
}

function handle(event: TimelineEvent, stepNamed: (id: string) => Step, pool: Pool): void {
  const { parts, members } = pool;
  const withMember = (id: string, act: (member: Member) => void): void => {
    // A faulty pool may have lost a member that the timeline still has.
    const member = members.get(id);
    if (member) act(member);
  };
  bySubject(event, {
    step: ({ type, step }) => parts[type](stepNamed(step), pool),
    steps: ({ type, steps }) => parts[type](steps.map(stepNamed), pool),
    registration: ({ type, agent }) =>
      type === "join" ? parts.join(agent, pool) : withMember(agent.id, (member) => parts[type](agent, member, pool)),
    member: ({ type, agent }) => withMember(agent, (member) => parts[type](member, pool)),
    time: ({ type, ms }) => parts[type](ms, pool),
    router: ({ type }) => (parts[type] as (pool: Pool) => void)(pool),
  });
}
