import type { Contract } from "../../../contract/types.js";
import { suiteOf } from "../../../features/index.js";
import { judge } from "../../../judge/judge.js";
import type { Answer } from "../../../scenario/decision.js";
import type { Scenario } from "../../../scenario/types.js";
import { type Abridged, abridged } from "./abridged.js";

/** A stored sentence has lost the ends of its lists. Judging the answer again, with no limits, brings them back. */
export function inFull(text: string, scenario: Scenario, answer: Answer, contract: Contract): Abridged<string> {
  const whole = (): string => {
    const phrases = abridged(() =>
      judge(scenario, answer, suiteOf(contract)).failures.flatMap(({ seen, expected }) => [seen, expected]),
    );
    return phrases.value.reduce((all, short, at) => all.replace(short, () => phrases.whole()[at] ?? short), text);
  };
  return { value: text, whole };
}
