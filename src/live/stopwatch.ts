import { createInterface } from "node:readline";
import { withClient } from "../engine/client.js";
import { readAnswer } from "../judge/well-formed.js";
import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { now } from "../stand-ins/agents/protocol.js";
import { startChild } from "../targets/child.js";
import { type LiveOptions, runLive, warmUp } from "./run.js";

/** In milliseconds. */
export interface Round {
  /** One for each choice. */
  times: number[];
  /** One beside each choice: how long the same request took to come back from a process that only echoes it. */
  trips: number[];
}

/** Times at least `fewest` choices, if that can be done in half a minute. */
type TimeRound = (fewest: number) => Promise<Round | { failure: string }>;

const CHOICES = 200;
const ENOUGH_MS = 2000;
const MOST_MS = 30_000;

/** Times a router's choices, by asking it for each step of a plan alone, over and over. */
export async function withStopwatch<T>(
  scenario: Scenario,
  options: LiveOptions,
  use: (timeRound: TimeRound) => Promise<T>,
): Promise<T> {
  const alone = scenario.steps.map((step) => ({ ...scenario, steps: [step] }));
  // A router that consults its agents, as an auction does, would look fast without them.
  const { steps } = await runLive(scenario, { ...options, linger: 1000, countsOnly: true });
  const consultsAgents = steps.some((step) => step.messages_before_work > 0);
  const echo = startChild(["cat"]);
  const echoed = createInterface(echo.stdout)[Symbol.asyncIterator]();

  async function trip(asked: Scenario): Promise<number> {
    const began = now();
    echo.stdin.write(`${JSON.stringify(asked)}\n`);
    await echoed.next();
    return now() - began;
  }

  return withClient(options, async ({ ask }) => {
    async function choose(asked: Scenario): Promise<{ answer: Answer; time?: number }> {
      if (consultsAgents) {
        const { answer, steps } = await runLive(asked, { ...options, countsOnly: true });
        return { answer, time: steps[0]?.selection_ms };
      }
      const began = now();
      return { answer: await ask(asked), time: now() - began };
    }

    await Promise.all([warmUp(ask, scenario, options), trip(scenario)]);
    return use(async (fewest) => {
      const round: Round = { times: [], trips: [] };
      const began = now();
      // Whole passes over the plan, so that each step has the same weight.
      const isDone = (): boolean => {
        const [timed, spent] = [round.times.length, now() - began];
        return timed >= CHOICES || spent > (timed >= fewest ? ENOUGH_MS : MOST_MS);
      };
      while (!isDone()) {
        for (const asked of alone) {
          const { answer, time } = await choose(asked);
          const decisions = readAnswer(answer, asked);
          if (!Array.isArray(decisions)) return { failure: `the target ${decisions.seen}` };
          if (time !== undefined) round.times.push(time);
          round.trips.push(await trip(asked));
        }
      }
      return round;
    });
  }).finally(echo.stop);
}
