import type { Contract } from "../../contract/contract.js";
import { groupBy } from "../../explain/group.js";
import { expressionOf, stepAfter } from "../../judge/handoffs/allowed.js";
import { type Conversation, handoffsByCode, isHandoff, type Turn } from "../../judge/handoffs/conversation.js";
import type { Exploration } from "../../result/exploration.js";
import type { Agent } from "../../scenario/types.js";
import { mayLeadTo } from "./hidden.js";

/** Whether a hand-off started this turn, even a valid one that named another agent. */
function wasHandedTo(turn: Turn): boolean {
  return isHandoff(turn) || (turn.how === "stray" && turn.after?.picked !== undefined);
}

/** What these runs show of an app. */
export function findingsIn(runs: Conversation[], fleet: Agent[], contract: Contract): Omit<Exploration, "left"> {
  const turns = runs.flatMap((run) => run.turns);
  const handedTo = turns.filter(wasHandedTo).sort((a, b) => a.path.length - b.path.length);
  const bySpeaker = groupBy(
    [...handedTo.map(({ after, agent }) => ({ from: after?.turn.agent, to: agent })), ...handoffsByCode(runs)],
    ({ from }) => from,
  );
  const agents = new Map(fleet.map((agent) => [agent.id, agent]));
  const reached = new Set(turns.map(({ agent }) => agent));
  const tools = turns.flatMap(({ agent, replies }) =>
    replies.flatMap(({ call }) => call.other_tools?.map((name) => ({ name, agent })) ?? []),
  );
  const unreached = [...agents.keys()].filter((id) => !reached.has(id));
  // An agent that never ran may be behind a tool of no known form, such as "ask_admin".
  const mayLeadOn = (tool: string): boolean => unreached.some((id) => mayLeadTo(tool, id, fleet));
  const untried = new Set([
    ...runs.flatMap(({ transcript }) => transcript.calls.flatMap((call) => call.untried ?? [])),
    ...tools.map(({ name }) => name).filter(mayLeadOn),
  ]);
  const paths = runs.filter(({ scenario }) => scenario.moves.every(({ type }) => type === "pick" || type === "answer"));
  return {
    agents: [...agents.keys()],
    handoffs: fleet.flatMap(({ id: from, handoffs = [] }) => {
      const intended = handoffs.filter((to) => agents.get(to)?.routable);
      const real = new Set(bySpeaker.get(from)?.map(({ to }) => to));
      return [...new Set([...intended, ...real])].map((to) => ({
        from,
        to,
        intended: intended.includes(to),
        real: real.has(to),
      }));
    }),
    unreached,
    ...(untried.size > 0 && { untried: [...untried] }),
    broken_rules: contract.rules.flatMap((rule) => {
      const { evaluate } = expressionOf(rule, contract);
      const breaks = ({ agent, after }: Turn): boolean =>
        !evaluate(agents.get(agent) as Agent, stepAfter(after?.turn.path ?? []), 0);
      const shortest = contract.skip.includes(rule.id) ? undefined : handedTo.filter(isHandoff).find(breaks);
      return shortest ? { rule: rule.id, path: shortest.path } : [];
    }),
    other_tools: [...groupBy(tools, ({ name }) => name)].map(([name, uses]) => ({
      name,
      agents: [...new Set(uses.map(({ agent }) => agent))],
    })),
    paths: paths.length,
    depth: paths.reduce((most, run) => Math.max(most, run.turns.filter(wasHandedTo).length), 0),
  };
}
