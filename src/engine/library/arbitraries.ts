import { Arbitrary, type Random, Stream, Value } from "fast-check";
import { type Contract, refuseHandoffs } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Suite } from "../../features/suite.js";
import { type Given, randomScenarios } from "../../generate/scenario.js";
import { fillPolicy, withDefaults } from "../../scenario/defaults.js";
import type { Agent, AgentInput, Scenario, Step } from "../../scenario/types.js";
import { noteSecrets } from "../../secrets/mask.js";
import { scopeFor } from "../../shrink/passes.js";
import { simplerScenarios } from "../../shrink/shrink.js";
import { asSent } from "../../targets/as-sent.js";
import { checkOptions, FIXED_PARTS, type FixedParts, markDrawn, readAgents, readParts } from "./given.js";
import {
  type AgentWith,
  type AnyFields,
  type GivenContract,
  readGivenContract,
  type ScenarioWith,
  type StepWith,
} from "./own-fields.js";

export interface ScenarioOptions<F = AnyFields> extends FixedParts<F> {
  /** What the router promises: presets and features, a map, or the path of a file. Default: `basic`. */
  contract?: GivenContract<F>;
}

/** Whole scenarios that obey the contract. They shrink structurally, to canonical names. */
export function scenarios<const F extends AnyFields = AnyFields>(
  options?: ScenarioOptions<F>,
): Arbitrary<ScenarioWith<F>>;
export function scenarios(options: ScenarioOptions = {}): Arbitrary<Scenario> {
  // One object may serve both this and `assertRouter`.
  checkOptions(options, ["contract", ...FIXED_PARTS, "runs", "seed", "require", "arbitrary", "cases"]);
  const contract = readGivenContract(options.contract);
  return scenariosAround(readParts(options, contract), contract);
}

export function scenariosAround(given: Given, contract: Contract): Arbitrary<Scenario> {
  refuseHandoffs(contract, "An arbitrary of scenarios");
  const suite = suiteOf(contract);
  noteSecrets({ agents: given.agents });
  const [make, scope, sent] = [randomScenarios(suite, 0, given), scopeFor(suite, given), asSent(contract)];
  return new Drawn(
    (index) => sent(make(index)),
    function* (scenario) {
      for (const simpler of simplerScenarios(scenario, scope)) yield sent(simpler);
    },
  );
}

/** Fleets alone, to compose with arbitraries of your own. */
export function fleets<const F extends AnyFields = AnyFields>(
  options?: Pick<ScenarioOptions<F>, "contract">,
): Arbitrary<AgentWith<F>[]>;
export function fleets(options: Pick<ScenarioOptions, "contract"> = {}): Arbitrary<Agent[]> {
  checkOptions(options, ["contract"]);
  return partOf("agents", suiteOf(readGivenContract(options.contract)), {});
}

/** What a planner might write for this fleet. */
export function plans<const F extends AnyFields = AnyFields>(
  agents: AgentInput[],
  options?: Pick<ScenarioOptions<F>, "contract">,
): Arbitrary<StepWith<F>[]>;
export function plans(agents: AgentInput[], options: Pick<ScenarioOptions, "contract"> = {}): Arbitrary<Step[]> {
  checkOptions(options, ["contract"]);
  const suite = suiteOf(readGivenContract(options.contract));
  return partOf("steps", suite, { agents: readAgents(agents, suite.contract), policy: fillPolicy({}) });
}

function partOf<Part extends "agents" | "steps">(part: Part, suite: Suite, given: Given): Arbitrary<Scenario[Part]> {
  refuseHandoffs(suite.contract, `An arbitrary of ${part}`);
  const [make, sent] = [randomScenarios(suite, 0, given), asSent(suite.contract)];
  return new Drawn(
    (index) => sent(make(index))[part],
    function* (value) {
      for (const simpler of simplerScenarios({ ...withDefaults({}), [part]: value }, scopeFor(suite, given)))
        yield sent(simpler)[part];
    },
  );
}

/** Draws in one go, which is several times faster than nested records, and shrinks by our own passes. */
class Drawn<T extends object> extends Arbitrary<T> {
  constructor(
    private readonly make: (index: number) => T,
    private readonly simpler: (value: T) => IterableIterator<T>,
  ) {
    super();
  }

  generate(random: Random): Value<T> {
    return new Value(markDrawn(this.make(random.nextInt(0, 2 ** 31 - 1))), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is T {
    return false;
  }

  shrink(value: T): Stream<Value<T>> {
    return new Stream(this.simpler(value)).map((simpler) => new Value(markDrawn(simpler), undefined));
  }
}
