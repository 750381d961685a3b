import { isDeepStrictEqual } from "node:util";
import { suiteOf } from "../../features/index.js";
import { agreesEnough, type Move } from "../../result/moves.js";
import type { Defect } from "../../result/run.js";
import { named } from "../../wording/names.js";
import { counted } from "../../wording/numbers.js";
import { examineAll, range } from "../1-find/examine-all.js";
import { type Counterexample, defectOf } from "../counterexample.js";
import type { Extent } from "../extent.js";
import { withAgentsInvolved } from "../given-fleet.js";
import { investigate } from "../investigate.js";
import { count, emptyTally, type FirstSeen, withCounts } from "../tally.js";
import { differenceReproducer } from "./differences.js";
import { type Comparison, MOVED, MoveFinder, moveReproducer, type OwnPlan } from "./moves.js";
import type { OwnOptions, PlanSource } from "./plan-source.js";
import type { Found, Routers } from "./search.js";

type Options = Pick<OwnOptions, "minAgreement"> & Pick<Extent, "onProgress">;

/** Lists every step of the user's plans that moves. Each kind of move that fails the run is also a defect, with a case. */
export async function compareOwnPlans(source: PlanSource, routers: Routers, options: Options): Promise<Found> {
  const finder = new MoveFinder(routers.pair);
  const tally = emptyTally();
  const [moves, random_picks]: [Move[], Move[]] = [[], []];
  const steps = { all: 0, compared: 0 };
  /** The plans in which some defect was first seen, by their number. */
  const origins = new Map<number, OwnPlan>();
  let partial: string | undefined;

  for await (const plans of source.batches) {
    const onProgress = (done: number): void => options.onProgress?.(tally.runs + done, source.total);
    const batch = await compareBatch(plans, finder, routers, onProgress);
    for (const [plan, comparison] of batch.compared) {
      if (comparison.counterexamples.some(({ id }) => !tally.firstSeen.has(id))) origins.set(tally.runs, plan);
      count(tally, comparison, tally.runs);
      steps.all += plan.scenario.steps.length;
      if (!comparison.moves) continue;
      steps.compared += plan.scenario.steps.length - comparison.randomPicks.length;
      moves.push(...comparison.moves);
      random_picks.push(...comparison.randomPicks);
    }
    const isWhole = batch.compared.length === plans.length;
    partial = batch.gaveUp ?? (isWhole ? undefined : `The time ran out after ${counted(tally.runs, "plan")}.`);
    if (partial) break;
  }

  const figures = {
    ...(steps.compared > 0 && { agreement: (steps.compared - moves.length) / steps.compared }),
    ...(options.minAgreement !== undefined && { min_agreement: options.minAgreement }),
    steps,
  };
  const isAllowed = ({ counterexample: { situation, symptom } }: FirstSeen): boolean =>
    situation === MOVED && symptom !== "target-refuses" && agreesEnough(figures);
  const failing = [...tally.firstSeen.values()].filter((first) => !isAllowed(first));
  const againstLog = [...origins.values()].some(({ logged }) => logged);
  const cases = againstLog ? asFound(failing, source, routers) : await shrunk(failing, source, routers, options);
  const defects = cases.map(({ defect, firstSeen }) => {
    const whole = withCounts(defect, firstSeen, tally);
    const origin = named(origins.get(firstSeen[0]?.index ?? 0)?.name ?? "");
    return labelled(whole, `the ${source.total === undefined ? "row" : "plan"} ${origin}`);
  });
  return { tally, ...(partial && { partial }), ...figures, moves, random_picks, defects: asProblems(defects) };
}

/** The plans that were compared, in their order. That is all of them, unless the run was stopped. */
async function compareBatch(
  plans: OwnPlan[],
  finder: MoveFinder,
  { clients, pair, budget }: Routers,
  onProgress: (done: number) => void,
): Promise<{ compared: [OwnPlan, Comparison][]; gaveUp?: string }> {
  const comparisons = new Map<number, Comparison>();
  const compareAll = (indexes: Iterator<number>): Promise<string | undefined> =>
    examineAll({
      indexes,
      // Only outages are told to the loop. It would set time aside for every move, as for a failure that must be shrunk.
      async examineAt(index) {
        const comparison = await finder.compare(plans[index] as OwnPlan);
        comparisons.set(index, comparison);
        onProgress(comparisons.size);
        return comparison.moves ? { ...comparison, counterexamples: [] } : comparison;
      },
      window: () => Math.max(...clients.map(({ target }) => target.window)),
      timeout: clients[0].target.timeout,
      budget,
      tally: emptyTally(),
    });

  const wasRandom = pair.isRandom;
  let gaveUp = await compareAll(range(0, plans.length));
  // Now that a router is known to pick at random, the plans that were taken at their word may have agreed by chance.
  if (pair.isRandom && !wasRandom && !gaveUp) {
    const doubted = [...comparisons].filter(([, { moves, onTrust }]) => moves && onTrust);
    gaveUp = await compareAll(doubted.map(([index]) => index).values());
  }
  const compared = plans.flatMap((plan, index): [OwnPlan, Comparison][] => {
    const comparison = comparisons.get(index);
    return comparison ? [[plan, comparison]] : [];
  });
  return { compared, gaveUp };
}

type Cases = { defect: Defect; firstSeen: FirstSeen[] }[];

/** A log cannot be asked about a smaller plan, so the case is the row. */
function asFound(failing: FirstSeen[], { fleet }: PlanSource, { pair }: Routers): Cases {
  return failing.map((first) => {
    const defect = defectOf(first.counterexample, "unconfirmed");
    return { defect: fleet ? withAgentsInvolved(defect, pair.contract) : defect, firstSeen: [first] };
  });
}

function shrunk(failing: FirstSeen[], { fleet }: PlanSource, routers: Routers, options: Options): Promise<Cases> {
  const { clients, pair, budget } = routers;
  const isMove = ({ situation }: Counterexample): boolean => [MOVED, "unlawful"].includes(situation);
  return investigate(failing, {
    clients,
    budget: budget.part({ share: 0.8 }),
    contract: pair.contract,
    scope: { suite: suiteOf(pair.contract), faithful: true, fixedFleet: fleet !== undefined, fixedPolicy: true },
    reproducer: (sought) => (isMove(sought) ? moveReproducer : differenceReproducer)(sought, pair),
    onProgress: (done, all) => options.onProgress?.(done, all, "shrinking"),
  });
}

/** Each kind of move is a problem of its own, with the lawful ones last, so that they cannot hide an unlawful one. */
function asProblems(defects: Defect[]): Defect[] {
  return defects
    .map((defect) => {
      const { invariant, symptom, situation } = defect;
      return { ...defect, problem: `${invariant}.${symptom}${situation === MOVED ? "" : `-${situation}`}` };
    })
    .sort((a, b) => Number(a.situation === MOVED) - Number(b.situation === MOVED));
}

/** A reader would otherwise take a shrunk case for one of their plans, and look for it in vain. */
function labelled(defect: Defect, origin: string): Defect {
  const label = isDeepStrictEqual(defect.scenario, defect.original)
    ? `This case is ${origin}, as it is.`
    : `This is a shrunk case, cut down from ${origin}.`;
  return { ...defect, message: `${label} ${defect.message}` };
}
