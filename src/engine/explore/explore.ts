import type { Contract } from "../../contract/contract.js";
import { type Conversation, conversationOf, handoffsByCode, type Turn } from "../../judge/handoffs/conversation.js";
import type { Exploration } from "../../result/exploration.js";
import type { Answer } from "../../scenario/decision.js";
import { withDefaults } from "../../scenario/defaults.js";
import { errorIn, isCrash } from "../../scenario/handoffs/outcome.js";
import type { HandoffScenario } from "../../scenario/handoffs/scenario.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import { type Ask, unlessStopped } from "../client.js";
import { findingsIn } from "./findings.js";
import { Frontier } from "./frontier.js";
import { refuseHiddenHandoffs } from "./hidden.js";

export interface Explored {
  /** Those to judge. */
  scenarios: Scenario[];
  /** Answers each of them from memory the first time, so that none is played twice. */
  ask: Ask;
  exploration: Exploration;
  warnings: string[];
}

interface Expedition {
  fleet: Agent[];
  contract: Contract;
  /** The most runs to make. */
  runs: number;
  onProgress?(done: number, total: number, note: string): void;
}

/** Each costs a whole timeout, and one is enough to fail the check. */
const MOST_HANGS = 3;

/** Finds what the model can make a user's own app do: it takes the hand-offs that are offered, breadth first, and then probes. */
export async function explore(ask: Ask, { fleet, contract, runs: most, onProgress }: Expedition): Promise<Explored> {
  const frontier = new Frontier(fleet, contract);
  const base = { ...withDefaults({}), agents: fleet, start: fleet[0]?.id ?? "" };
  const [answers, runs] = [new Map<Scenario, Answer>(), [] as Conversation[]];
  let [hangs, left] = [0, frontier.left];
  while (answers.size < most && hangs < MOST_HANGS) {
    const moves = frontier.next();
    const scenario = moves && ({ ...base, moves } satisfies HandoffScenario);
    const answer = scenario && (await unlessStopped(ask(scenario)));
    if (!answer) break;
    answers.set(scenario, answer);
    const transcript = "decisions" in answer ? answer.transcript : undefined;
    if (transcript) {
      const run = conversationOf(scenario, transcript, contract);
      refuseHiddenHandoffs(run, fleet);
      runs.push(run);
      frontier.extend(run);
      if (transcript.outcome.outcome === "hung") hangs++;
    }
    left = frontier.left;
    onProgress?.(answers.size, Math.min(most, answers.size + left), "exploring");
  }

  const exploration = { ...findingsIn(runs, fleet, contract), left };
  const limited = endedByLimit(runs, exploration);
  for (const { scenario } of [...limited, ...carriedOnByCode(runs)]) answers.delete(scenario);
  const warnings = limited.slice(0, 1).map(({ turns, transcript: { outcome } }) => {
    const how = outcome.outcome === "threw" ? ` (${errorIn(outcome)})` : "";
    return `The app ends every run by turn ${turns.length}${how}. That is taken for its own limit, so ${counted(limited.length, "longer path")} went unjudged.`;
  });
  const recall: Ask = async (scenario, delivery) => {
    const known = answers.get(scenario);
    answers.delete(scenario);
    return known ?? ask(scenario, delivery);
  };
  return { scenarios: [...answers.keys()], ask: recall, exploration, warnings };
}

/**
 * The runs in which a pick was lost only because the app's own limit on turns, which we are not told, had been reached.
 * No run got any further, and either the error names a limit or the same hand-off works earlier in a run.
 */
function endedByLimit(runs: Conversation[], { handoffs }: Exploration): Conversation[] {
  const furthest = runs.reduce((most, { turns }) => Math.max(most, turns.length), 2);
  return runs.filter(({ turns, transcript: { outcome } }) => {
    const last = turns.at(-1);
    const picked = last?.replies.find((reply) => reply.picked)?.picked;
    if (turns.length < furthest || !picked || outcome.outcome === "hung" || isCrash(outcome)) return false;
    const namesLimit = outcome.outcome === "threw" && /max|limit|too many|recursion/i.test(errorIn(outcome));
    return namesLimit || handoffs.some(({ from, to, real }) => real && from === last?.agent && to === picked);
  });
}

/** The runs in which a bad answer was followed by the agent that the app's code also runs after a final one, and by no harm. */
function carriedOnByCode(runs: Conversation[]): Conversation[] {
  const byCode = new Set(handoffsByCode(runs).map(({ from, to }) => JSON.stringify([from, to])));
  function isCarriedOn({ how, agent, after }: Turn): boolean {
    const tried = after?.turn.replies.findLast(({ call }) => call.said.kind !== "final");
    return (
      how === "stray" && tried !== undefined && !tried.picked && byCode.has(JSON.stringify([tried.turn.agent, agent]))
    );
  }
  return runs.filter(
    ({ turns, transcript: { calls, outcome } }) =>
      outcome.outcome === "done" && calls.every(({ flaws }) => !flaws) && turns.some(isCarriedOn),
  );
}
