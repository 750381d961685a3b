import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import { exhaustiveScenarios } from "../../generate/exhaustive.js";
import { type Given, type Numbered, randomScenarios } from "../../generate/scenario.js";
import { isBuiltIn } from "../../routers/built-in.js";
import type { TargetSpec } from "../../targets/target.js";
import { type Client, withClient } from "../client.js";
import { examine, variantRota } from "../examine.js";
import { emptyTally, type Tally } from "../tally.js";
import { type Marked, note } from "../waivers/marks.js";
import { sweep } from "./examine-all.js";
import { outageLimit } from "./outage-limit.js";

/** The generated part of a check. Plain data: each thread gets a copy, and takes blocks until none is left. */
export interface Survey {
  spec: TargetSpec;
  timeout?: number;
  contract: Contract;
  seed: number;
  given: Given;
  exhaustive?: boolean;
  from: number;
  to: number;
  /** When to start no more scenarios, as `Date.now()`. */
  deadline?: number;
  /** Shared between threads: see `BOARD`. */
  board: Int32Array;
}

export const BOARD = { blocksTaken: 0, scenariosDone: 1, stop: 2, interrupted: 3, size: 4 } as const;

export interface Surveyed {
  tally: Tally;
  marked: Marked;
  gaveUp?: string;
  warnings: string[];
}

const BLOCK = 250;

export function scenariosOf({
  contract,
  seed,
  given,
  exhaustive,
}: Pick<Survey, "contract" | "seed" | "given" | "exhaustive">): Numbered {
  return exhaustive ? exhaustiveScenarios(suiteOf(contract)).at : randomScenarios(suiteOf(contract), seed, given);
}

export async function survey(plan: Survey, client: Client): Promise<Surveyed> {
  const { spec, contract, board, from, to, deadline = Number.POSITIVE_INFINITY } = plan;
  const { target, ask } = client;
  target.deadline ??= plan.deadline;
  const [scenarioAt, variantsAt] = [scenariosOf(plan), variantRota(contract)];
  const marked: Marked = { marks: [], samples: [] };
  const job = {
    async examineAt(index: number) {
      const examination = await examine(scenarioAt(index), ask, contract, variantsAt(index));
      note(marked, examination.judgement, index);
      return examination;
    },
    window: target.window,
    outageLimit: outageLimit(target.timeout),
    timeout: target.timeout,
    shouldStop: () => board[BOARD.stop] === 1 || Date.now() >= deadline,
    onScenario: () => Atomics.add(board, BOARD.scenariosDone, 1),
    tally: emptyTally(),
  };
  let gaveUp: string | undefined;
  while (!gaveUp && !job.shouldStop()) {
    const start = (Math.floor(from / BLOCK) + Atomics.add(board, BOARD.blocksTaken, 1)) * BLOCK;
    if (start >= to) break;
    // Where a restart is free, even a router that leaks state gives the same result on any number of threads.
    if ("target" in spec && isBuiltIn(spec.target)) await target.restart();
    gaveUp = await sweep(Math.max(start, from), Math.min(start + BLOCK, to), job);
  }
  if (gaveUp) board[BOARD.stop] = 1;
  return { tally: job.tally, marked, gaveUp, warnings: [...target.warnings] };
}

const POLL_MS = 50;

/** What a worker thread runs. It closes its own target, which ending the thread would not. */
export default async function surveyInWorker(plan: Survey): Promise<Surveyed> {
  const interrupt = new AbortController();
  const poll = setInterval(() => plan.board[BOARD.interrupted] === 1 && interrupt.abort(), POLL_MS);
  try {
    return await withClient({ ...plan, signal: interrupt.signal }, (client) => survey(plan, client));
  } finally {
    clearInterval(poll);
  }
}
