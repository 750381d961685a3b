import type { Frequency } from "../../scenario/case.js";
import type { Scenario } from "../../scenario/types.js";
import type { Ask } from "../client.js";
import type { Reproduce } from "./reproduce.js";

/** A coin comes down the same way this often less than once in 4,000 times. */
const TRIES = 12;
const MOST_TRIES = 200;
const ASKS_TO_MEASURE = 40;
const ASKS_TO_SEE_CHANCE = 4;

/** How many times to ask, before believing that a failure which comes by chance is not there. */
export function triesFor(frequency?: Frequency): number {
  return frequency
    ? Math.min(MOST_TRIES, Math.max(TRIES, Math.ceil((10 * frequency.asked) / frequency.failed)))
    : TRIES;
}

/** Asks again until the failure shows, or the tries run out. */
export function persistent(reproduce: Reproduce, tries: number = TRIES): Reproduce {
  return async (scenario) => {
    for (let left = tries; left > 0; left--) {
      const found = await reproduce(scenario);
      if (found) return found;
    }
    return undefined;
  };
}

/** Believes a failure only if it shows every time. */
export function unfailing(reproduce: Reproduce): Reproduce {
  return async (scenario) => {
    let found = await reproduce(scenario);
    for (let left = TRIES - 1; found && left > 0; left--) found = await reproduce(scenario);
    return found;
  };
}

/** How often a scenario that has just failed does so. Undefined if it fails every time. */
export async function frequencyOf(scenario: Scenario, reproduce: Reproduce): Promise<Frequency | undefined> {
  let failed = 1;
  for (let asked = 1; asked < ASKS_TO_MEASURE; asked++) if (await reproduce(scenario)) failed++;
  return failed < ASKS_TO_MEASURE ? { failed, asked: ASKS_TO_MEASURE } : undefined;
}

/** Whether the target gives one scenario more than one answer. */
export async function varies(scenario: Scenario, ask: Ask, asks: number = ASKS_TO_SEE_CHANCE): Promise<boolean> {
  const answers = new Set<string>();
  for (let asked = 0; asked < asks && answers.size < 2; asked++) {
    const answer = await ask(scenario);
    if ("outage" in answer) break;
    answers.add(JSON.stringify(answer));
  }
  return answers.size > 1;
}
