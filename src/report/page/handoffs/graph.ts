import type { Conversation } from "../../../judge/handoffs/conversation.js";
import type { Exploration } from "../../../result/exploration.js";

/** The hand-offs that are intended and those that are real, before they are given a place. */
export interface Graph {
  /** The first is where a run starts. */
  agents: AgentBox[];
  arrows: Arrow[];
}

export interface AgentBox {
  id: string;
  ran: boolean;
  /** A few words under its name. */
  notes: string[];
  /** What went wrong in its turn. */
  wrong?: string;
}

export interface Arrow {
  from: string;
  to: string;
  intended: boolean;
  real: boolean;
  /** Where it stands on the marked path, counted from 1. A loop may pass it several times. */
  places: number[];
  /** What is wrong with it. */
  wrong?: string;
}

const NOT_INTENDED = "not intended";

/** Arrows by their two ends. Ids may be any text, `__proto__` too, so they are never an object's keys. */
class Arrows extends Map<string, Arrow> {
  between(from: string, to: string): Arrow {
    const key = JSON.stringify([from, to]);
    if (!this.has(key)) this.set(key, { from, to, intended: false, real: false, places: [] });
    return this.get(key) as Arrow;
  }
}

/** One run over what its agents list. The path is numbered by calls, as the conversation is, and ends at the `wrong` one. */
export function runGraph({ scenario: { agents, start }, turns }: Conversation, wrong?: number): Graph {
  const arrows = new Arrows();
  for (const { id, handoffs = [] } of agents) for (const to of handoffs) arrows.between(id, to).intended = true;
  for (const { agent, how, after } of turns) {
    if (!after || how === "return" || how === "again") continue;
    const arrow = Object.assign(arrows.between(after.turn.agent, agent), { real: true });
    if (after.index <= (wrong ?? after.index)) arrow.places.push(after.index + 1);
    if (!arrow.intended) arrow.wrong = NOT_INTENDED;
    // If it is the request that is flawed, the hand-off that follows may be right.
    else if (after.index === wrong && !after.call.flaws) arrow.wrong = "went wrong";
  }
  const culprit = turns.flatMap(({ replies }) => replies).find(({ index }) => index === wrong);
  if (culprit?.picked !== undefined && culprit.started.length === 0)
    arrows.between(culprit.turn.agent, culprit.picked).wrong = "picked, and never ran";
  const isShown = [...arrows.values()].some((arrow) => arrow.wrong);
  const boxes = agents.map(({ id, routable }) => ({
    id,
    ran: turns.some(({ agent }) => agent === id),
    notes: [...(id === start ? ["start"] : []), ...(routable ? [] : ["switched off"])],
    wrong: !isShown && id === culprit?.turn.agent ? `went wrong at call ${culprit.index + 1}` : undefined,
  }));
  return {
    agents: boxes.sort((a, b) => Number(b.id === start) - Number(a.id === start)),
    arrows: [...arrows.values()],
  };
}

/** All that the model can make an app do, over what its owner intends, with the path that breaks one rule. */
export function appGraph(
  { agents, handoffs, unreached }: Exploration,
  broken?: Exploration["broken_rules"][number],
): Graph {
  const arrows = new Arrows();
  for (const { from, to, intended, real } of handoffs)
    Object.assign(arrows.between(from, to), { intended, real, wrong: intended ? undefined : NOT_INTENDED });
  const path = broken?.path ?? [];
  for (let place = 1; place < path.length; place++) {
    // Under `return`, a path also goes back to callers, which is no hand-off.
    const arrow = arrows.get(JSON.stringify(path.slice(place - 1, place + 1)));
    arrow?.places.push(place);
    if (arrow && place === path.length - 1)
      arrow.wrong = [arrow.wrong, `breaks ${broken?.rule}`].filter(Boolean).join(", and ");
  }
  const boxes = agents.map((id, at) => {
    const ran = !unreached.includes(id);
    return { id, ran, notes: [...(at === 0 ? ["start"] : []), ...(ran ? [] : ["never reached"])] };
  });
  return { agents: boxes, arrows: [...arrows.values()] };
}
