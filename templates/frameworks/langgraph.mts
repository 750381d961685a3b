// Runs routecheck's fleets on LangGraph's swarm. Change it to match how you build and run your agents.
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createHandoffTool, createSwarm } from "@langchain/langgraph-swarm";
import { ChatOpenAI } from "@langchain/openai";
import type { HandoffFleet, ModelAccess } from "routecheck";

for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
  process.env[`${prefix}_TRACING`] = process.env[`${prefix}_TRACING_V2`] = "false";
}

export default async function run({ agents, start, max_turns, input }: HandoffFleet, { url, key }: ModelAccess) {
  const llm = new ChatOpenAI({ model: "stand-in", apiKey: key, configuration: { baseURL: url } });
  const toolFor = (to: string) =>
    createHandoffTool({ agentName: to, description: agents.find(({ id }) => id === to)?.description });
  const built = agents.map(({ id, prompt, handoffs }) =>
    createReactAgent({ llm, name: id, prompt, tools: handoffs.map(toolFor) }),
  );
  const swarm = createSwarm({ agents: built, defaultActiveAgent: start }).compile();
  await swarm.invoke({ messages: [{ role: "user", content: input }] }, { recursionLimit: max_turns });
}
