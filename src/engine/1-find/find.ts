import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import { exhaustiveScenarios } from "../../generate/exhaustive.js";
import { type Given, type Numbered, randomScenarios } from "../../generate/scenario.js";
import { judge } from "../../judge/judge.js";
import { attribute } from "../4-cause/attribute.js";
import { MOST_OUTCOMES, type Outcomes, outcomeOf } from "../6-waive/record.js";
import { type Ask, type Client, unlessStopped } from "../client.js";
import { type Examination, examineAnswer, variantRota } from "../examine.js";
import { emptyTally, type Tally } from "../tally.js";
import { Copies, CopiesDisagree, type OpenCopy } from "./copies.js";
import { examineAll, range } from "./examine-all.js";

/** Which scenarios a check generates. It is plain data, so that a worker thread can be sent it. */
export interface Search {
  contract: Contract;
  seed: number;
  given: Given;
  exhaustive?: boolean;
  /** The first scenario's number, and one past the last's. */
  from: number;
  to: number;
}

export interface Found {
  tally: Tally;
  /** How each of the first few thousand scenarios ended, for the stages that group and waive. */
  outcomes: Outcomes;
  /** Why the search ended early, other than for `--time`. */
  gaveUp?: string;
  warnings: string[];
}

interface FindOptions {
  /** This thread's part of the search, if it has only a part. */
  indexes?: Iterator<number>;
  /** Lets it start more copies of a target that is slower than routecheck. */
  openCopy?: OpenCopy;
  onProgress?(done: number): void;
}

/** A built-in router is restarted, and a worker thread takes more work, after this many scenarios. */
export const BLOCK = 250;

export function scenariosOf({ contract, seed, given, exhaustive }: Omit<Search, "from" | "to">): Numbered {
  return exhaustive ? exhaustiveScenarios(suiteOf(contract)).at : randomScenarios(suiteOf(contract), seed, given);
}

/** Makes, through `ask`, every request that a search makes for the scenario with this number. */
export type ExamineAt = (index: number, ask: Ask) => Promise<Examination>;

export function examinerOf(search: Search): ExamineAt {
  const { contract } = search;
  const [scenarioAt, variantsAt] = [scenariosOf(search), variantRota(contract)];
  return async (index, ask) => {
    const scenario = scenarioAt(index);
    return examineAnswer(judge(scenario, await ask(scenario), suiteOf(contract)), {
      ask,
      contract,
      variants: variantsAt(index),
      // If the run ends while a failure's cause is being sought, the failure still counts.
      caused: async (failure) => (await unlessStopped(attribute(failure, ask))) ?? failure,
    });
  };
}

/** Stage 1: puts each scenario to the target, and keeps the counts and the first failure under each defect id. */
export async function find(search: Search, client: Client, options: FindOptions = {}): Promise<Found> {
  const { target, budget } = client;
  const { indexes = range(search.from, search.to), openCopy, onProgress } = options;
  const [tally, outcomes]: [Tally, Outcomes] = [emptyTally(), new Map()];
  const examineAt = examinerOf(search);
  const isBuiltIn = target.window === 1;
  const copies =
    openCopy && target.restartable && !isBuiltIn
      ? new Copies(client, openCopy, examineAt, search.to - search.from)
      : undefined;
  try {
    const gaveUp = await examineAll({
      indexes,
      async examineAt(index) {
        // A restart is free here, and lets even a router that leaks state give one result on any number of threads.
        if (isBuiltIn && index % BLOCK === 0) await target.restart();
        return copies ? copies.examine(index) : examineAt(index, client.ask);
      },
      window: () => target.window * (copies?.count ?? 1),
      timeout: target.timeout,
      budget,
      tally,
      onCounted(examination, index) {
        if (index < search.from + MOST_OUTCOMES) outcomes.set(index, outcomeOf(examination));
        onProgress?.(tally.runs);
      },
    }).finally(() => copies?.close());
    return { tally, outcomes, gaveUp, warnings: [...target.warnings] };
  } catch (error) {
    if (!(error instanceof CopiesDisagree)) throw error;
    await target.restart();
    return find(search, client, { onProgress });
  }
}
