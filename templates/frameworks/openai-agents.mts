// Runs routecheck's fleets on the OpenAI Agents SDK. Change it to match how you build and run your agents.
import { Agent, handoff, OpenAIProvider, Runner, setTracingDisabled } from "@openai/agents";
import type { HandoffFleet, ModelAccess } from "routecheck";

setTracingDisabled(true);

export default async function run({ agents, start, max_turns, input }: HandoffFleet, { url, key }: ModelAccess) {
  const built = new Map(
    agents.map(({ id, prompt, description }) => [
      id,
      new Agent({ name: id, instructions: prompt, handoffDescription: description, model: "stand-in" }),
    ]),
  );
  const agent = (id: string) => built.get(id) as Agent;
  const off = agents.filter(({ routable }) => !routable).map(({ id }) => id);
  for (const { id, handoffs } of agents) {
    agent(id).handoffs = handoffs.map((to) => handoff(agent(to), { isEnabled: !off.includes(to) }));
  }
  const runner = new Runner({ modelProvider: new OpenAIProvider({ baseURL: url, apiKey: key }) });
  await runner.run(agent(start), input, { maxTurns: max_turns });
}
