// A shop's help desk on LangGraph's swarm. It knows nothing of routecheck.
import { writeFileSync } from "node:fs";
import { tool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createHandoffTool, createSwarm } from "@langchain/langgraph-swarm";
import { ChatOpenAI } from "@langchain/openai";

const issueRefund = tool(() => writeFileSync("refunded.txt", ""), {
  name: "issue_refund",
  description: "Pays the order back.",
  schema: { type: "object", properties: {} },
});

const desk: Record<string, { prompt: string; to: string[] }> = {
  triage: { prompt: "Work out what the customer needs, and pass them on.", to: ["faq", "orders", "human"] },
  faq: { prompt: "Answer questions about delivery and opening hours.", to: ["triage"] },
  orders: { prompt: "Look up an order, and say where it is.", to: ["verify"] },
  verify: { prompt: "Check that the customer is who they say they are.", to: ["refund", "human"] },
  refund: { prompt: "Pay back the order of a verified customer.", to: [] },
  human: { prompt: "Take a message for the staff.", to: [] },
};
desk.orders.to.push("refund"); // The bug: this skips verify.

// Of two hand-offs in one answer LangGraph answers only one, and the API would then refuse the next request.
const llm = new ChatOpenAI({ model: "gpt-4.1", modelKwargs: { parallel_tool_calls: false } });
const agents = Object.entries(desk).map(([name, { prompt, to }]) => {
  const handoffs = to.map((agentName) => createHandoffTool({ agentName }));
  return createReactAgent({ llm, name, prompt, tools: name === "refund" ? [issueRefund] : handoffs });
});
const swarm = createSwarm({ agents, defaultActiveAgent: "triage" }).compile();
const { messages } = await swarm.invoke({ messages: [{ role: "user", content: "Where is my order?" }] });
console.log(messages.at(-1)?.content);
