import { suiteOf } from "../../../../../src/features/index.js";
import { randomScenarios } from "../../../../../src/generate/scenario.js";
import { messageOf } from "../../../../../src/judge/failure.js";
import { judge } from "../../../../../src/judge/judge.js";
import { keeping } from "../../../../../src/routers/keeping.js";
import { firstFlaw } from "../../../../../src/scenario/validity.js";
import { soundMix } from "./index.js";

/** Each timeline of a mix is played to this many sound routers: the built-in pool, and dispatchers of different designs. */
export const ROUTERS_A_MIX = 4;

/** What goes wrong when the sound routers of one mix play its first `count` timelines. Nothing should. */
export function falseAlarms(seed, count) {
  const { contract, dispatchers } = soundMix(seed, ROUTERS_A_MIX - 1);
  const suite = suiteOf(contract);
  const [at, routers] = [randomScenarios(suite, seed), [keeping(contract), ...dispatchers]];
  return Array.from({ length: count }, (_, index) => {
    const scenario = at(index);
    const alarms = routers.flatMap((route, number) =>
      judge(scenario, { decisions: route(scenario) }, suite).failures.map(
        (one) => `router ${number}: ${messageOf(one)}`,
      ),
    );
    return alarms.concat(firstFlaw(scenario)?.message ?? []).map((text) => `mix ${seed}, timeline ${index}, ${text}`);
  }).flat();
}
