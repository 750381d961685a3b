// An agent whose name has no Latin letter or digit is accepted with an empty id, and no answer of the model can pick it.
import { once } from "node:events";
import { createServer } from "node:http";
import { AgentSquad, OpenAIAgent, OpenAIClassifier } from "agent-squad";

let pick;
const server = createServer((_, response) => {
  const input = JSON.stringify({ userinput: "Hi", selected_agent: pick, confidence: 1 });
  const tool_calls = [{ id: "call", type: "function", function: { name: "analyzePrompt", arguments: input } }];
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message: { role: "assistant", tool_calls } }] }));
}).listen(0, "127.0.0.1");
await once(server, "listening");
process.env.OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;

const squad = new AgentSquad({ classifier: new OpenAIClassifier({ apiKey: "none" }) });
const agents = ["Refunds", "账单"].map((name) => new OpenAIAgent({ name, description: name, apiKey: "none" }));
for (const agent of agents) squad.addAgent(agent);

const picked = [];
for (pick of [agents[0].id, agents[1].id, agents[1].name]) {
  const { selectedAgent } = await squad.classifyRequest("Hi", "user", "session");
  console.log(`The model says "${pick}", and ${selectedAgent?.name ?? "nobody"} is picked.`);
  picked.push(selectedAgent);
}
server.close();
console.log(picked[0] && !picked[1] && !picked[2] ? "reproduced" : "not reproduced");
