import type { Ask } from "../engine/client.js";
import { readAnswer } from "../judge/well-formed.js";
import type { Answer, Decision } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { now } from "../stand-ins/agents/protocol.js";
import { type Life, type Message, startAgents, type Witness } from "../stand-ins/agents/witness.js";
import { recorded } from "../stand-ins/stand-in.js";
import { attribute, type WatchFirst } from "./attribute.js";
import { liveStep, type Observation, type Timings, workersOf } from "./observation.js";

/** A target may start an agent and answer at once, so the witness stays this long after the last thing it saw. */
const QUIET_MS = 200;

/**
 * Sends a scenario whose agents each carry a `command`, and witnesses what the target starts. A start that
 * its answer implies is waited for until `linger` milliseconds after that answer.
 */
export async function watchTarget(ask: Ask, scenario: Scenario, linger: number): Promise<Sighting> {
  const witness = await startAgents(scenario.agents);
  const [exchanged, lives] = await recorded(witness, () => exchange(ask, scenario, witness, linger));
  return { ...exchanged, lives, socket: witness.socket };
}

/** A sighting, step by step. `watchFirst` runs the plan's first steps again, to learn which of them causes a start. */
export async function observe(scenario: Scenario, sighting: Sighting, watchFirst?: WatchFirst): Promise<Observation> {
  const { answer, decisions, asked, answered, lives } = sighting;
  if (!decisions) return { answer, steps: [] };

  const places = await attribute(lives, scenario.steps, decisions, watchFirst);
  const ids = scenario.steps.map(({ id }) => id);
  let began = asked;
  const steps = decisions.map((decision, at) => {
    const id = ids[at] as string;
    const started = lives.filter((_, life) => places[life] === at);
    // A message that names no step goes with its process.
    const heard = lives.flatMap((life) =>
      life.messages.filter(({ step = "" }) => (ids.includes(step) ? step === id : started.includes(life))),
    );
    const work = heard.filter((message) => message.ask === "work").sort((a, b) => a.at - b.at);
    const times = timings(began, work, ids.length === 1 ? answered : undefined);
    began = work.at(-1)?.doneAt ?? began;
    return liveStep(id, decision, started, heard, times);
  });
  const stray = lives.filter((_, life) => places[life] === undefined).map(({ agent }) => agent);
  return { answer, steps, ...(stray.length > 0 && { stray }) };
}

/** One request to a target, and every process that it started. */
export interface Sighting extends Exchange {
  lives: Life[];
  /** Where the stand-ins reached the witness. */
  socket: string;
}

interface Exchange {
  answer: Answer;
  /** Absent if the answer is not well formed. */
  decisions?: Decision[];
  asked: number;
  answered: number;
}

async function exchange(ask: Ask, scenario: Scenario, witness: Witness, linger: number): Promise<Exchange> {
  const agents = scenario.agents.map((agent) => ({ ...agent, command: witness.command(agent.id) }));
  const asked = now();
  const answer = await ask({ ...scenario, agents });
  const answered = now();
  const decisions = readAnswer(answer, scenario);
  if (!Array.isArray(decisions)) return { answer, asked, answered };

  const warm = new Set(scenario.agents.filter((agent) => agent.warm).map(({ id }) => id));
  const due = decisions.flatMap((decision) => decision.boots ?? workersOf(decision).filter((id) => !warm.has(id)));
  const allSeen = (lives: Life[]): boolean => due.every((id) => lives.some(({ agent }) => agent === id));
  do await witness.settle(QUIET_MS, linger);
  while (!allSeen(witness.lives()) && now() - answered < linger);
  return { answer, decisions, asked, answered };
}

/** From outside, a choice shows only once its agent hears of the work or, in a plan of one step, the answer comes. */
function timings(began: number, work: Message[], answered: number | undefined): Timings {
  const [first] = work;
  const chosen = Math.min(first?.at ?? Infinity, answered ?? Infinity);
  const done = work.at(-1)?.doneAt;
  return {
    ...(chosen < Infinity && chosen >= began && { selection_ms: chosen - began }),
    ...(done !== undefined && { work_ms: done - chosen }),
  };
}
