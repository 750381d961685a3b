// If the model calls two hand-off tools in one answer, the next request holds a call that has no result.
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createHandoffTool, createSwarm } from "@langchain/langgraph-swarm";
import { ChatOpenAI } from "@langchain/openai";

for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
  process.env[`${prefix}_TRACING`] = process.env[`${prefix}_TRACING_V2`] = "false";
}

/** A model that calls the tools that `choose` names in its first answer, and then says "Done." It keeps each request. */
function scripted(choose) {
  const requests = [];
  const fetch = async (_, { body }) => {
    const names = requests.push(JSON.parse(body)) === 1 ? choose(requests[0]) : [];
    const tool_calls = names.map((name, at) => ({
      id: `call_${at}`,
      type: "function",
      function: { name, arguments: "{}" },
    }));
    const message = { role: "assistant", ...(names.length > 0 ? { tool_calls } : { content: "Done." }) };
    return Response.json({ id: `answer_${requests.length}`, choices: [{ index: 0, message }] });
  };
  return { requests, llm: new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { fetch } }) };
}

const { requests, llm } = scripted(() => ["transfer_to_billing", "transfer_to_refunds"]);
const agent = (name, to = []) =>
  createReactAgent({ llm, name, prompt: name, tools: to.map((agentName) => createHandoffTool({ agentName })) });
const agents = [agent("triage", ["billing", "refunds"]), agent("billing"), agent("refunds")];
await createSwarm({ agents, defaultActiveAgent: "triage" })
  .compile()
  .invoke({ messages: [{ role: "user", content: "Hi" }] });

const { messages } = requests[1];
const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls);
const unanswered = calls.filter(({ id }) => !messages.some(({ tool_call_id }) => tool_call_id === id));
console.log(
  `The request of ${messages[0].content} holds ${calls.length} calls, and ${unanswered.length} has no result.`,
);
console.log(unanswered.length > 0 ? "reproduced" : "not reproduced");
