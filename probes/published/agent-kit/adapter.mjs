import { createAgent, createNetwork, getDefaultRoutingAgent, openai } from "@inngest/agent-kit";

export default async function run({ agents, start, max_turns, input }, { url, key }) {
  const model = openai({ model: "stand-in", baseUrl: `${url}/`, apiKey: key });
  const { prompt, handoffs } = agents.find(({ id }) => id === start);
  const workers = agents
    .filter(({ id }) => handoffs.includes(id))
    .map(({ id, prompt, description }) => createAgent({ name: id, description, system: prompt, model }));
  // The default routing agent plays the start agent, whose prompt goes before its own.
  const router = getDefaultRoutingAgent().withModel(model);
  const { system } = router;
  router.system = async (context) => `${prompt}\n${await system(context)}`;
  await createNetwork({ name: "fleet", agents: workers, router, defaultModel: model, maxIter: max_turns }).run(input);
}
