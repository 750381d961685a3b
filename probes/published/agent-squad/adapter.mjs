import { AgentSquad, OpenAIAgent, OpenAIClassifier } from "agent-squad";

export default async function run({ agents, start, input }, { url, key }) {
  const workers = agents.filter(({ id }) => id !== start);
  // The classifier takes no URL, but its client reads this.
  process.env.OPENAI_BASE_URL = url;
  const classifier = new OpenAIClassifier({ apiKey: key });
  classifier.setSystemPrompt(`${agents.find(({ id }) => id === start).prompt}\n${classifier.promptTemplate}`);
  const squad = new AgentSquad({ classifier });
  for (const { id, prompt, description } of workers) {
    squad.addAgent(new OpenAIAgent({ name: id, description, apiKey: key, customSystemPrompt: { template: prompt } }));
  }
  await squad.routeRequest(input, "user", "session");
}
