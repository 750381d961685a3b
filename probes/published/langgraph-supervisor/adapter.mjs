import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createSupervisor } from "@langchain/langgraph-supervisor";
import { ChatOpenAI } from "@langchain/openai";

for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
  process.env[`${prefix}_TRACING`] = process.env[`${prefix}_TRACING_V2`] = "false";
}

export default async function run({ agents, start, max_turns, input }, { url, key }) {
  const llm = new ChatOpenAI({ model: "stand-in", apiKey: key, configuration: { baseURL: url } });
  const { prompt, handoffs } = agents.find(({ id }) => id === start);
  const workers = agents
    .filter(({ id }) => handoffs.includes(id))
    .map(({ id, prompt, description }) => createReactAgent({ llm, name: id, description, prompt, tools: [] }));
  const team = createSupervisor({ agents: workers, llm, prompt, supervisorName: start }).compile();
  await team.invoke({ messages: [{ role: "user", content: input }] }, { recursionLimit: max_turns });
}
