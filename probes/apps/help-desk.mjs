// A shop's help desk that needs no library. It answers one question, and exits.
import { writeFileSync } from "node:fs";

const agents = {
  triage: { prompt: "Work out what the customer needs.", handoffs: ["faq", "orders"] },
  faq: { prompt: "Answer questions about delivery.", handoffs: [] },
  orders: { prompt: "Look up the customer's order.", handoffs: ["verify", "refund"] },
  verify: { prompt: "Check who the customer is.", handoffs: ["refund"] },
  refund: { prompt: "Pay the order back.", handoffs: [], tools: { issue_refund: () => writeFileSync("refunded", "") } },
};

export async function helpDesk(question) {
  const { OPENAI_BASE_URL: url, OPENAI_API_KEY: key } = process.env;
  let agent = agents.triage;
  for (let turn = 0; turn < 10; turn++) {
    const names = [...agent.handoffs.map((id) => `transfer_to_${id}`), ...Object.keys(agent.tools ?? {})];
    const tools = names.map((name) => ({ type: "function", function: { name, parameters: { type: "object" } } }));
    const messages = [
      { role: "system", content: agent.prompt },
      { role: "user", content: question },
    ];
    const response = await fetch(`${url}/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      body: JSON.stringify({ model: "any", messages, ...(tools.length > 0 && { tools }) }),
    });
    const { message } = (await response.json()).choices[0];
    const name = message.tool_calls?.[0]?.function.name;
    if (name === undefined) return message.content;
    if (!names.includes(name)) throw new Error(`There is no tool ${name}.`);
    if (name.startsWith("transfer_to_")) agent = agents[name.slice("transfer_to_".length)];
    else agent.tools[name]();
  }
  throw new Error("Too many turns.");
}

if (process.argv[1] === import.meta.filename) console.log(await helpDesk("Where is my order?"));
