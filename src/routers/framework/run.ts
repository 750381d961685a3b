import type { HandoffKeys } from "../../contract/types.js";
import type { HandoffAgent, HandoffFleet, ModelAccess } from "../../scenario/handoffs/scenario.js";
import type { Message, Prompt, Reply } from "./chat.js";
import type { Choice, Dialect } from "./dialects.js";

/** An agent with the handle that the framework gave it. */
export type Member = HandoffAgent & Choice;

/** One run of the framework, from the user's input to a final answer. */
export interface Run {
  promised: HandoffKeys;
  scenario: HandoffFleet;
  model: ModelAccess;
  parts: FrameworkParts;
  fleet: Member[];
  /** The agents that have had the floor, in order. The last has it now. */
  path: string[];
  /** How many turns have been counted against the limit. */
  turns: number;
}

/** An agent that has the floor. */
export interface Floor {
  run: Run;
  speaker: Member;
  /** The conversation that the model is sent. */
  messages: Message[];
  /** How many of the model's answers have picked nobody who may run. */
  mistakes: number;
}

/** What the framework is made of. Parts call each other through `run.parts`, so that any one can be replaced. */
export interface FrameworkParts extends Dialect {
  /** Throws if it turns the fleet down. */
  build(run: Run): Member[];
  /** The agents that the speaker lists. */
  listed(floor: Floor): Member[];
  isOn(agent: Member): boolean;
  keepsRules(agent: Member, from: string, path: string[]): boolean;
  /** Those that the speaker may hand off to. */
  allowed(floor: Floor): Member[];
  /** Those that the model is told of. */
  offered(floor: Floor): Member[];
  prompt(floor: Floor, offered: Member[]): Prompt;
  ask(prompt: Prompt, model: ModelAccess): Promise<Reply>;
  /** The agent to start for one thing that the model said, if any. */
  find(said: unknown, floor: Floor): Member | undefined;
  /** Which of the agents that one answer named are started. */
  choose(found: Member[], floor: Floor): Member[];
  /** What a reply adds to the conversation: itself, and an answer to each of its tool calls. */
  record(reply: Reply, chosen: Member[]): Message[];
  /** After an answer that starts nobody. Gives whether to ask the speaker again. */
  recover(floor: Floor): boolean | Promise<boolean>;
  /** Counts a hand-off, and throws if it is one too many. */
  count(floor: Floor): void;
  /** Gives the floor to an agent, until it has answered or has handed off for good. */
  start(agent: Member, messages: Message[], run: Run): Promise<void>;
  handOff(agent: Member, floor: Floor): Promise<void>;
}
