import { createOpenAI } from "@ai-sdk/openai";

// Outside production, VoltAgent fetches a list of models as it loads. With these keys, it sends traces to its makers.
Object.assign(process.env, { NODE_ENV: "production", VOLTAGENT_PUBLIC_KEY: "", VOLTAGENT_SECRET_KEY: "" });
globalThis.AI_SDK_LOG_WARNINGS = false;
const { Agent } = await import("@voltagent/core");

export default async function run({ agents, start, input }, { url, key }) {
  const model = createOpenAI({ baseURL: url, apiKey: key })("stand-in");
  const build = (name) => {
    const { prompt, description, handoffs } = agents.find(({ id }) => id === name);
    return new Agent({ name, instructions: prompt, purpose: description, model, subAgents: handoffs.map(build) });
  };
  await build(start).generateText(input);
}
