import type { Attributes, Scenario } from "../types.js";
import { descriptionOf, promptOf } from "./markers.js";
import type { Move } from "./moves.js";

/** The limit on turns that a framework is given, unless a `loop` is there to test a small one. */
export const AMPLE_TURNS = 50;
export const DEFAULT_INPUT = "Please help me.";

export const NEEDS_HANDOFFS =
  "If it is the adapter of a framework whose model picks the agent, give it a contract with `handoffs`: see docs/guides/test-hand-offs.md.";

/** A `Scenario` in which a model hands off. It has no steps, and of each agent only the fields of `HandoffAgent` count. */
export type HandoffScenario = Scenario & { start: string; moves: Move[] };

export function isHandoffs<S extends { moves?: Move[] }>(
  scenario: S,
): scenario is S & { start: string; moves: Move[] } {
  return scenario.moves !== undefined;
}

/** Whether the agents are a user's own, which are told apart by their real prompts, and never changed. */
export function isOwnApp({ agents }: { agents: { prompt_has?: string }[] }): boolean {
  return agents.some(({ prompt_has }) => prompt_has !== undefined);
}

/** What an adapter is sent as `scenario`, and builds. */
export interface HandoffFleet {
  agents: HandoffAgent[];
  start: string;
  max_turns: number;
  input: string;
}

export interface HandoffAgent {
  id: string;
  prompt: string;
  description: string;
  handoffs: string[];
  routable: boolean;
  /** Under `topology: tree`. The root's is null. */
  parent?: string | null;
  attributes?: Attributes;
  /** In a user's own fleet: a piece of its real instructions, which stands in for the prompt's marker. */
  prompt_has?: string;
  /** In a user's own fleet: the tool that hands off to it, if that has no known framework's form. */
  handle?: string;
  /** In a user's own fleet: the whole answer that hands off to it, if the app reads text and not a tool's call. */
  answer?: string;
  /** In a user's own fleet: tools that look like hand-offs, and are none. They are never called, whoever has them. */
  not_handoffs?: string[];
}

/** What an adapter is sent as `model`. */
export interface ModelAccess {
  url: string;
  key: string;
}

/** A framework's adapter as a function. It returns or throws when the run ends. */
export type Framework = (scenario: HandoffFleet, model: ModelAccess) => unknown;

/** All that the stand-in model needs to play one run. */
export interface Script extends HandoffFleet {
  moves: Move[];
  /** The agents that the speaker may hand off to. `path` has the agents that have run so far, and ends with the speaker. */
  allowed(path: string[]): string[];
}

/** The fleet as it is sent: with prompts and descriptions, and without the moves. */
export function fleetToSend(scenario: HandoffScenario, isTree = false): HandoffFleet {
  const { start, max_turns = AMPLE_TURNS, input = DEFAULT_INPUT } = scenario;
  const agents = scenario.agents.map(({ id, handoffs = [], routable, parent, attributes, ...own }, at) => ({
    id,
    prompt: promptOf(at),
    description: descriptionOf(at),
    handoffs,
    routable,
    ...(isTree && { parent: parent ?? null }),
    ...(attributes && { attributes }),
    ...(own.prompt_has !== undefined && { prompt_has: own.prompt_has }),
    ...(own.handle !== undefined && { handle: own.handle }),
    ...(own.answer !== undefined && { answer: own.answer }),
    ...(own.not_handoffs && { not_handoffs: own.not_handoffs }),
  }));
  return { agents, start, max_turns, input };
}
