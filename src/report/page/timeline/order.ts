import type { ExplainedTimeline, Frame } from "../../../explain/timeline.js";
import type { Decision } from "../../../scenario/decision.js";
import { agentIn, registrations } from "../../../scenario/events.js";
import type { Scenario } from "../../../scenario/types.js";
import { named } from "../../../wording/names.js";

/** An event to point at, and what to call it. */
export interface Mark {
  event: number;
  step?: string;
  title: string;
  /** False where two routers only differ: this one may be right. */
  isFault: boolean;
}

/** How many agents' lanes are drawn at first. */
export const LANES = 8;

/**
 * The agents in the order of their lanes, which is the same at every event. If they do not all fit, those that the
 * marked event is about come first, and then those that took part, starting from that event.
 */
export function laneOrder(
  timeline: ExplainedTimeline,
  scenario: Scenario,
  decisions: Decision[],
  mark: Mark | undefined,
): string[] {
  const events = scenario.events?.slice(0, timeline.length) ?? [];
  const parts = [
    ...decisions.map(({ agent, event = 0 }) => ({ agent, event })),
    ...events.map((event, at) => ({ agent: agentIn(event), event: at })),
  ].filter(({ event }) => event < timeline.length);
  const distance = ({ event }: { event: number }): number => Math.abs(event - (mark?.event ?? 0));
  const active = parts.sort((a, b) => distance(a) - distance(b)).flatMap(({ agent }) => agent ?? []);
  const all = new Set([...registrations({ ...scenario, events }).map(({ id }) => id), ...active]);
  if (all.size <= LANES) return [...all];
  return [...new Set([...(mark && mark.event < timeline.length ? concerned(timeline, mark) : []), ...active, ...all])];
}

/** The agent that got the marked step, and a few that could have taken it: first those that the verdict names. */
function concerned({ at, unlawful }: ExplainedTimeline, { event, step }: Mark): string[] {
  const { turns, waiting, standingsFor } = at(event);
  const turn = turns.findLast((one) => one.step === step);
  const standings = turn?.standings ?? (waiting.some((one) => one.step === step) ? standingsFor(step as string) : []);
  const able = standings.flatMap(({ agent, status }) => (status === "able" ? agent : []));
  const words = ` ${unlawful?.message.replace(/[,.](?= |$)/g, "")} `;
  const isNamed = (id: string): number => Number(words.includes(` ${named(id)} `));
  return [...(turn?.agent ? [turn.agent] : []), ...able.sort((a, b) => isNamed(b) - isNamed(a)).slice(0, 3)];
}

/** The agents that one event is about, or that were given a step at it. */
export function agentsAt({ event, turns }: Frame): string[] {
  return [agentIn(event), ...turns.map(({ agent }) => agent)].flatMap((agent) => agent ?? []);
}
