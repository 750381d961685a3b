import type { Answer } from "../../scenario/decision.js";
import type { Scenario } from "../../scenario/types.js";
import type { Ask, Client } from "../client.js";

/** A source of scenarios that depends on earlier answers. It gives those to judge, up to about `most`. */
export type Explore = (ask: Ask, most: number) => Promise<Scenario[]>;

/** Lets a source explore. The client that it gives back answers each scenario that was asked from memory, once. */
export async function explored(
  explore: Explore,
  client: Client,
  most: number,
): Promise<{ scenarios: Scenario[]; client: Client }> {
  const answers = new Map<Scenario, Answer>();
  const scenarios = await explore(async (scenario) => {
    const answer = await client.ask(scenario);
    answers.set(scenario, answer);
    return answer;
  }, most);
  const ask: Ask = async (scenario, delivery) => {
    const known = answers.get(scenario);
    answers.delete(scenario);
    return known ?? client.ask(scenario, delivery);
  };
  return { scenarios, client: { ...client, ask } };
}
