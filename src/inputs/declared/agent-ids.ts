import type { Step } from "../../scenario/types.js";
import { quote, refuse, remark } from "../wording.js";
import { didYouMean, Names } from "./names.js";

/**
 * Reads the agents' ids that steps hold. A pin to `Billing` where the fleet has `billing` would otherwise test a pin to nobody.
 * An id that is like none in the fleet stays, since a pin to an absent agent is a fair test.
 */
export class AgentIds {
  private readonly ids: Names;
  private readonly said = new Set<string>();

  constructor(
    agents: readonly { id: string }[],
    private readonly warnings: string[],
  ) {
    this.ids = new Names(agents.map(({ id }) => id));
  }

  /** The step with its ids spelt as in the fleet. A slip of one is refused, at `place`. */
  respelt<S extends Partial<Step>>(step: S, place: () => string): S {
    const { preferred_agent, rejects, gold, similarity } = step;
    if (!preferred_agent && !rejects?.length && !gold && !similarity) return step;
    const read = (field: string) => (text: string) => this.read(text, field, place);
    const scores = Object.entries(similarity ?? {}).map(([id, score]) => [read("similarity")(id), score]);
    const respelt = {
      ...step,
      ...(preferred_agent && { preferred_agent: read("preferred_agent")(preferred_agent) }),
      ...(rejects && { rejects: rejects.map(read("rejects")) }),
      ...(gold && { gold: gold.map(read("gold")) }),
      ...(similarity && { similarity: Object.fromEntries(scores) }),
    };
    if (Object.keys(respelt.similarity ?? {}).length < scores.length) {
      refuse(place(), undefined, "similarity: an agent is given twice, in two spellings.");
    }
    return respelt;
  }

  private read(text: string, field: string, place: () => string): string {
    const near = this.ids.near(text);
    if (near !== undefined) refuse(place(), undefined, `${field}: ${didYouMean(text, "an agent of the fleet", near)}`);
    const id = this.ids.find(text) ?? text;
    if (id !== text && !this.said.has(text)) {
      this.said.add(text);
      this.warnings.push(remark(place(), undefined, `${field}: ${quote(text)} is read as the fleet's ${quote(id)}.`));
    }
    return id;
  }
}
