import { isDeepStrictEqual } from "node:util";
import type { Case } from "../contract/case.js";
import type { Contract } from "../contract/contract.js";
import { groupBy } from "../explain/group.js";
import { invariantFor, suiteOf } from "../features/index.js";
import type { Variant } from "../judge/experiments.js";
import { inContract } from "../judge/invariant.js";
import { judge } from "../judge/judge.js";
import { wellFormed } from "../judge/well-formed.js";
import type { CaseOutcome, Defect } from "../result/run.js";
import type { Answer } from "../scenario/decision.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Agent, Scenario, Step } from "../scenario/types.js";
import { asksFor, confirm } from "./2-confirm/confirm.js";
import { asLeak } from "./4-cause/name-causes.js";
import { optionsAllowing } from "./5-group/hints.js";
import { isItsDefect } from "./6-waive/waivers.js";
import { type Ask, type Client, unlessStopped } from "./client.js";
import { defectOf } from "./counterexample.js";
import { type Examination, examine, examineAnswer } from "./examine.js";
import { keepingToFleet } from "./given-fleet.js";
import { isMet, unmetExpectation } from "./minimise/expected-agent.js";

/** A case file, or a plain scenario with nothing `saved` about it. */
export interface SavedScenario {
  file: string;
  scenario: Scenario;
  saved?: Case;
  contract?: Contract;
}

export interface Replayed extends SavedScenario {
  examination: Examination;
  outcome: CaseOutcome;
  defects: Defect[];
}

/** Replays cases in turn, for `check` and for `replay`. If the run is stopped, it gives those that were done. */
export async function replayEach(
  cases: SavedScenario[],
  client: Client,
  contract: Contract,
  onProgress?: (done: number) => void,
): Promise<Replayed[]> {
  const all: Replayed[] = [];
  for (const saved of cases) {
    onProgress?.(all.length);
    const replayed = await unlessStopped(replayCase(saved, client, contract));
    if (!replayed) break;
    all.push(replayed);
  }
  return all;
}

/** Several cases may show one defect id. The first of them is the one that is reported. */
export function defectsIn(replayed: Replayed[]): Defect[] {
  const all = replayed.flatMap(({ defects }) => defects);
  return [...groupBy(all, ({ id }) => id).values()].map(([first]) => first);
}

/** One case, on a fresh target. */
async function replayCase(given: SavedScenario, client: Client, contract: Contract): Promise<Replayed> {
  const { file, scenario, saved } = given;
  const { ask, target } = client;
  const history = saved?.preceded_by ?? [];

  await target.restart();
  for (const earlier of history) await ask(withDefaults(earlier));
  const examination = await examineCase(given, client, contract);
  const { judgement } = examination;

  let leaks = false;
  if (history.length > 0 && examination.counterexamples.length > 0 && target.restartable) {
    await target.restart();
    leaks = (await examine(scenario, ask, contract)).counterexamples.length === 0;
    if (leaks) examination.counterexamples = examination.counterexamples.map(asLeak);
  }
  if (history.length > 0 && (leaks || (judgement.decisions && examination.counterexamples.length === 0)))
    judgement.verdicts.record(invariantFor("leak"), leaks);
  const unmet = saved?.expect && unmetExpectation(judgement, saved.expect);
  if (unmet) examination.counterexamples.push(unmet);

  const recurs = leaks ? "after-history" : target.restartable ? "always" : "unconfirmed";
  const needsHistory = leaks || (history.length > 0 && !target.restartable);
  const defects = examination.counterexamples.map(
    (counterexample): Defect => ({
      ...defectOf(counterexample, recurs),
      contract: contract.written,
      // A shrunk case has often lost its tags, and would wrongly get the hint `untagged: free`. So only plain scenarios
      // get hints.
      ...(!saved?.id && !scenario.moves && { lawful_with: optionsAllowing(counterexample, contract) }),
      ...(saved?.frequency && saved.id === counterexample.id && { recurs: "flaky", frequency: saved.frequency }),
      ...(needsHistory && { preceded_by: history }),
    }),
  );
  const ids = [...new Set(defects.map(({ id }) => id))];
  const outcome = ids.length > 0 ? "fails" : isSettled(examination, saved, contract) ? "passes" : "not-judged";
  return {
    ...given,
    examination,
    defects,
    outcome: { file, id: saved?.id, invariant: saved?.invariant, outcome, defects: ids },
  };
}

/** Examines a case, as often as it takes to believe that its own defect has gone. */
async function examineCase(given: SavedScenario, client: Client, contract: Contract): Promise<Examination> {
  const { scenario, saved } = given;
  const variants = variantsOf(saved, contract);
  const showsItsDefect = ({ counterexamples }: Examination): boolean =>
    counterexamples.some(({ id }) => saved && isItsDefect(id, saved));
  const inItsFleet = keepingToFleet(client, scenario.agents).ask;

  let kept: Examination | undefined;
  async function isConclusive(): Promise<boolean> {
    const answer = await answerTo(given, client, contract);
    const examineBy = (ask: Ask): Promise<Examination> =>
      examineAnswer(judge(scenario, answer, suiteOf(contract)), { ask, contract, variants });
    // A case from `check --fleet` got its id with no change to the fleet, and must get the same one now.
    const unchanged = saved?.id ? await examineBy(inItsFleet) : undefined;
    const now = unchanged?.counterexamples.some(({ id }) => id === saved?.id) ? unchanged : await examineBy(client.ask);
    if (!kept?.counterexamples.length || showsItsDefect(now)) kept = now;
    // If the target gave no answer, asking again would only cost another timeout or restart.
    return showsItsDefect(now) || !now.judgement.decisions;
  }
  // A flaky failure may pass once by luck. So it is asked several times, and so is a waiver before it is called stale.
  const mayBeChance = !saved?.preceded_by?.length && (saved?.frequency || saved?.waiver);
  await confirm(isConclusive, "ever", { asks: mayBeChance ? asksFor(saved.frequency) : 1 });
  return kept as Examination;
}

async function answerTo({ scenario, saved }: SavedScenario, { ask }: Client, contract: Contract): Promise<Answer> {
  if (saved?.covers && scenario.steps.length === 0 && !scenario.moves)
    return { unplayable: "the waiver holds no case" };
  if (scenario.moves && !contract.handoffs)
    return { unplayable: "the case has `moves`, and the contract no `handoffs`" };
  const answer = await ask(scenario);
  if (!("outage" in answer) || !saved) return answer;
  // An adapter may rely on the fields that its contract declares, and a case from before they were declared has none.
  // If the target fails with them filled in too, the failure is its own.
  const filled = withFields(scenario, contract);
  if (isDeepStrictEqual(filled, scenario) || "outage" in (await ask(filled))) return answer;
  return { unplayable: "the case lacks fields that the contract declares" };
}

/** The scenario with the first listed value in each declared field that an agent or a step lacks. */
function withFields(scenario: Scenario, { fields }: Contract): Scenario {
  const fill = <T extends Agent | Step>(one: T, declared: Contract["fields"]["agent"]): T => {
    const firsts = Object.entries(declared).map(([name, [first = null]]) => [name, first]);
    return firsts.length > 0 ? { ...one, attributes: { ...Object.fromEntries(firsts), ...one.attributes } } : one;
  };
  const { agents, steps, events } = scenario;
  return {
    ...scenario,
    agents: agents.map((agent) => fill(agent, fields.agent)),
    steps: steps.map((step) => fill(step, fields.step)),
    ...(events && {
      events: events.map((event) =>
        "agent" in event && typeof event.agent === "object"
          ? ({ ...event, agent: fill(event.agent, fields.agent) } as typeof event)
          : event,
      ),
    }),
  };
}

/** The variants to replay with a case. Only a case whose defect is a difference from a variant has any. */
export function variantsOf(saved: Case | undefined, contract: Contract): Variant[] {
  const compares = saved?.invariant === invariantFor("comparison") || saved?.id?.includes(".outcome-changed.");
  const own = compares ? suiteOf(contract).variants.filter(({ invariant }) => invariant === saved?.invariant) : [];
  // A case may be asked many times, so it pays for a pause or a second process only if it was found with one.
  const isFoundBy = ({ change }: Variant): boolean => saved?.message?.includes(change) === true;
  return own.some(isFoundBy) ? own.filter((variant) => !variant.sent || isFoundBy(variant)) : own;
}

/** Whether finding nothing wrong says that the case's own defect is gone. */
function isSettled({ judgement }: Examination, saved: Case | undefined, contract: Contract): boolean {
  const { views, verdicts, story, conversation, outside, unplayable } = judgement;
  // A framework that now turns the fleet down has mended whatever it did with that fleet.
  if (unplayable) return saved !== undefined && judgement.turnedDown === true;
  // A step of a timeline may rightly have no decision at all.
  const isWhole = story ? outside.length === 0 && story.turns.every(({ obstacle }) => !obstacle) : views.every(Boolean);
  if (!saved) return conversation !== undefined || views.some(Boolean) || (story !== undefined && isWhole);
  if (saved.expect) return isMet(judgement, saved.expect);
  const own = suiteOf(contract).catalogue.find(({ id }) => id === saved.invariant);
  if (!own || !inContract(own, contract)) return false;
  if (own === wellFormed || own.role === "boots") return verdicts.of(own.id) === "holds";
  // Some invariants speak only of wrong answers, so a case whose every step was judged, and passed, is fixed too.
  return verdicts.of(own.id) === "holds" || isWhole;
}
