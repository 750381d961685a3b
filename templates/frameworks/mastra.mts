// Runs routecheck's fleets on Mastra's subagents. Change it to match how you build and run your agents.
import { Agent } from "@mastra/core/agent";
import type { HandoffAgent, HandoffFleet, ModelAccess } from "routecheck";

process.env.MASTRA_TELEMETRY_DISABLED = "true";

export default async function run({ agents, start, max_turns, input }: HandoffFleet, { url, key }: ModelAccess) {
  const build = (name: string): Agent => {
    const { prompt, description, handoffs } = agents.find(({ id }) => id === name) as HandoffAgent;
    return new Agent({
      id: name,
      name,
      description,
      instructions: prompt,
      model: { id: "routecheck/stand-in", url, apiKey: key },
      agents: Object.fromEntries(handoffs.map((to) => [to, build(to)])),
    });
  };
  const { error } = await build(start).generate(input, { maxSteps: max_turns });
  if (error) throw error;
}
