import type { Contract } from "../contract/contract.js";
import { builtIn } from "../routers/built-in.js";
import type { Decision } from "../scenario/decision.js";
import type { Scenario, Step } from "../scenario/types.js";
import { now } from "../stand-ins/agents/protocol.js";
import { type Life, startAgents, type Witness } from "../stand-ins/agents/witness.js";
import { recorded } from "../stand-ins/stand-in.js";
import { chooserOf } from "./choosers.js";
import { type Crew, hireCrew } from "./crew.js";
import { liveStep, type Observation, type Timings, workersOf } from "./observation.js";

interface Played {
  step: Step;
  decision: Decision;
  /** The processes that the witness saw start while the step was in hand. */
  started: Life[];
  times: Timings;
}

/** The embedded kernel: routes with a built-in router, and starts and talks to real agent processes. */
export async function runKernel(
  name: string,
  scenario: Scenario,
  signal?: AbortSignal,
  contract?: Contract,
): Promise<Observation> {
  const witness = await startAgents(scenario.agents);
  const crew = hireCrew(witness, signal);
  const [played, lives] = await recorded(witness, () =>
    play(name, scenario, crew, witness, contract).finally(crew.dismiss),
  );
  if (!Array.isArray(played)) return { answer: played, steps: [] };

  const messages = lives.flatMap((life) => life.messages);
  const steps = played.map(({ step: { id }, decision, started, times }) => {
    const heard = messages.filter(({ step }) => step === id);
    return liveStep(id, decision, started, heard, times);
  });
  return { answer: { decisions: played.map(({ decision }) => decision) }, steps };
}

async function play(
  name: string,
  scenario: Scenario,
  crew: Crew,
  witness: Witness,
  contract?: Contract,
): Promise<Played[] | Observation["answer"]> {
  const chooser = await chooserOf(name, scenario, crew, contract);
  if (!("choices" in chooser)) return chooser;
  const { standing = [], choices, spent = 0 } = chooser;
  const warm = scenario.agents.filter((agent) => agent.warm).map(({ id }) => id);
  await crew.start([...new Set([...warm, ...standing])]);
  const onlyAwards = builtIn(name).contract === "market" || (name === "contract" && contract?.prices);

  const played: Played[] = [];
  for (const [index, choose] of choices.entries()) {
    const step = scenario.steps[index] as Step;
    const earlier = witness.lives().length;
    const began = now();
    const decision = await choose();
    const chosen = now();
    // The boot stage is the router's order to start processes. An auction has carried its own out by now.
    if (name !== "auction") await crew.start(decision.boots ?? []);
    for (const id of onlyAwards ? [] : workersOf(decision)) {
      await crew.ensure([id]);
      await crew.ask(id, { ask: "work", step: step.id, query: step.query });
    }
    const times = { selection_ms: spent + chosen - began, work_ms: now() - chosen };
    played.push({ step, decision, started: witness.lives().slice(earlier), times });
  }
  return played;
}
