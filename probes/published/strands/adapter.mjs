import { Agent, Swarm } from "@strands-agents/sdk";
import { OpenAIModel } from "@strands-agents/sdk/models/openai";

export default async function run({ agents, start, max_turns, input }, { url, key }) {
  const model = new OpenAIModel({ api: "chat", modelId: "stand-in", apiKey: key, clientConfig: { baseURL: url } });
  const nodes = agents.map(
    ({ id, prompt, description }) => new Agent({ id, description, systemPrompt: prompt, model, printer: false }),
  );
  const result = await new Swarm({ nodes, start, maxSteps: max_turns }).invoke(input);
  const error = result.error ?? result.results.find((node) => node.error)?.error;
  if (error) throw error;
}
