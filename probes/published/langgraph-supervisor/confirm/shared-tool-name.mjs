// Two agents whose names differ only in case get one tool name, so one of them cannot be reached.
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createSupervisor } from "@langchain/langgraph-supervisor";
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

const { requests, llm } = scripted(({ tools }) => [tools[1].function.name]);
const agents = ["Billing", "billing"].map((name) => createReactAgent({ llm, name, prompt: name, tools: [] }));
await createSupervisor({ agents, llm })
  .compile()
  .invoke({ messages: [{ role: "user", content: "Hi" }] });

const names = requests[0].tools.map((tool) => tool.function.name);
console.log(`The tools for Billing and billing are ${names.join(" and ")}.`);
console.log(`The model calls the second, and ${requests[1].messages[0].content} runs.`);
console.log(names[0] === names[1] && requests[1].messages[0].content === "Billing" ? "reproduced" : "not reproduced");
